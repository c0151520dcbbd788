/** Files as editors, spreadsheets and git leave them: the same sentences, and one error that names the cause. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readFile, sentencesOf } from '../../server/src/conllu/file';
import { renumber } from '../../server/src/edits/renumber';
import { fixOnDisk } from '../../server/src/workspace/files/fix-files';
import { decodeTreebank } from '../../server/src/workspace/files/treebank-file';
import { block, fixture } from '../support/documents';
import { folderWith } from '../support/folder';
import { cellsOf, changed, codesOf, conllu, fixAll, OWLS, problemsOf } from './support';

const QUOTES = conllu(`
  # sent_id = s2
  # text = "Öh", 𝔸 said
  1 "    "   PUNCT _ _            2 punct _ SpaceAfter=No
  2 Öh   öh  INTJ  _ _            6 ccomp _ SpaceAfter=No
  3 "    "   PUNCT _ _            2 punct _ SpaceAfter=No
  4 ,    ,   PUNCT _ _            2 punct _ _
  5 𝔸    𝔸   PROPN _ Case=Acc,Nom 6 nsubj _ _
  6 said say VERB  _ _            0 root  _ _`);
const LAST = block('cats/NOUN/2/nsubj purr/VERB/0/root', 's3');
const CLEAN = OWLS + QUOTES + LAST;
const HEADER = 'ID\tFORM\tLEMMA\tUPOS\tXPOS\tFEATS\tHEAD\tDEPREL\tDEPS\tMISC\n';

const crlf = (text: string) => text.replaceAll('\n', '\r\n');
const eachLine = (text: string, change: (cells: string[]) => string[]) =>
  text.replace(/(.*)\n/g, (_, line) => `${change(line.split('\t')).join('\t')}\n`);
const padded = (text: string, width = 10) =>
  eachLine(text, (cells) => Array.from({ length: width }, (_, index) => cells[index] ?? ''));
const quoted = (text: string, where = /[",]/) =>
  eachLine(text, (cells) =>
    cells.map((cell) => (where.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)),
  );
const conflict = (ours: string, theirs: string) => `<<<<<<< HEAD\n${ours}=======\n${theirs}>>>>>>> topic\n`;
const OTHER = block('dogs/NOUN/2/nsubj bark/VERB/0/root', 's2');

describe.each([
  ['a byte order mark', `\uFEFF${CLEAN}`, 'byte-order-mark'],
  ['a mark where two files were joined', `${OWLS}\uFEFF${QUOTES}${LAST}`, 'invalid-line'],
  ['CRLF', crlf(CLEAN), 'non-unix-newline'],
  ['CR', CLEAN.replaceAll('\n', '\r'), 'non-unix-newline'],
  ['mixed line ends', OWLS + crlf(QUOTES) + LAST, 'non-unix-newline'],
  ['UTF-16 from Notepad', Buffer.from(`\uFEFF${crlf(CLEAN)}`, 'utf16le'), 'not-utf8'],
  ['UTF-16, big-endian and unmarked', Buffer.from(CLEAN, 'utf16le').swap16(), 'not-utf8'],
  ['no last empty line', CLEAN.slice(0, -1), 'missing-empty-line'],
  ['no last line end', CLEAN.slice(0, -2), 'missing-empty-line'],
  ['no empty line between two sentences', OWLS.slice(0, -1) + QUOTES + LAST, 'missing-empty-line'],
  ['tabs on empty lines', CLEAN.replaceAll('\n\n', `\n${'\t'.repeat(9)}\n`), 'pseudo-empty-line'],
  ['padded lines', padded(CLEAN), 'spreadsheet-export'],
  ['lines padded past the last column', padded(CLEAN, 12), 'spreadsheet-export'],
  ['quoted cells', quoted(CLEAN), 'spreadsheet-export'],
  ['quotes on every cell', quoted(CLEAN, /./), 'spreadsheet-export'],
  ['a header row', HEADER + CLEAN, 'spreadsheet-export'],
  ['a header row and an empty line', `${HEADER}\n${CLEAN}`, 'spreadsheet-export'],
  ['all that a spreadsheet does', HEADER + padded(quoted(CLEAN)), 'spreadsheet-export'],
])('%s', (_, saved, code) => {
  it('gives the same sentences and one error', () => {
    expect(cellsOf(decodeTreebank(Buffer.from(saved), 'a').text)).toEqual(cellsOf(CLEAN));
    expect(codesOf(saved)).toEqual([code]);
  });

  it('is mended on disk, once', () => {
    const path = join(folderWith({ 'a.conllu': saved }), 'a.conllu');
    expect([fixOnDisk(path, {}), fixOnDisk(path, {})]).toEqual(['fixed', 'unchanged']);
    expect(readFileSync(path, 'utf8')).toBe(CLEAN);
  });
});

describe('a merge conflict', () => {
  const rows = QUOTES.split(/(?<=\n)/);
  it.each([
    ['in one line', changed(CLEAN, rows[3], conflict(rows[3], rows[4]))],
    [
      'with the common version',
      changed(CLEAN, rows[3], conflict(`${rows[3]}||||||| base\n${rows[5]}`, rows[4])),
    ],
    ['of whole sentences', OWLS + conflict(QUOTES, OTHER + OTHER) + LAST],
    ['up to the end', OWLS + QUOTES + conflict(LAST, OTHER)],
    [
      'across a sentence boundary',
      changed(
        CLEAN,
        `${rows[7]}\n# sent_id = s3\n`,
        conflict(`${rows[7]}\n# sent_id = s3\n`, `${rows[6]}\n# sent_id = s9\n`),
      ),
    ],
    ['of which one marker is left', `${OWLS}=======\n${QUOTES}${LAST}`],
  ])('%s gives our sentences and one error, and is left to its author', (_, text) => {
    expect(cellsOf(text)).toEqual(cellsOf(CLEAN));
    expect(codesOf(text)).toEqual(['merge-conflict']);
    expect(fixAll(text)).toBe(text);
  });
});

describe('quotes', () => {
  it('that belong to the words stay', () => {
    const text = block('""/PUNCT/2/punct "a,b"/X/0/root "so"/X/2/dep');
    expect(codesOf(text)).toEqual([]);
    expect(cellsOf(padded(text))).toEqual(cellsOf(text));
  });

  it('keep edits out of a sentence until they are gone, since its positions are not exact', () => {
    const text = quoted(changed(QUOTES, 'Acc,Nom', 'Nom,Acc'));
    const [{ sentence }] = sentencesOf(readFile(text));
    expect(renumber(sentence)).toHaveProperty('refusal');
    expect(problemsOf(text).find(({ code }) => code === 'unsorted-feature-values').fixes).toEqual([]);
    expect(fixAll(text)).toBe(QUOTES);
  });
});

describe('dialects', () => {
  const CONLL_X = fixture('field/conll-x.conllu');
  const EIGHT = CONLL_X.replace(/(\t[^\t\n]*){2}$/gm, '');
  const schemeOf = (text: string) => readFile(text).dialect.scheme;

  it.each([
    ['SUD', fixture('field/sud-relations.conllu'), 'sud'],
    ['Prague labels', block('canis/NOUN/2/Sb latrat/VERB/0/Pred ./PUNCT/0/AuxK'), 'other'],
    ['CoNLL-X', CONLL_X, 'other'],
    ['CoNLL-X in eight columns', EIGHT + EIGHT, 'other'],
    [
      'Stanford labels on Penn tags',
      conllu('1 dogs dog NNS NNS _ 2 nsubj _ _\n2 bark bark VBP VBP _ 0 root _ _'),
      'other',
    ],
    ['CoNLL-U Plus', fixture('field/conllu-plus.conllu'), 'ud'],
    [
      'CoNLL-U Plus with few columns',
      conllu('# global.columns = FORM HEAD DEPREL\ndogs 2 nsubj\nbark 0 root'),
      'ud',
    ],
  ])('%s is detected, and has no problem', (_, text, scheme) => {
    expect({ scheme: schemeOf(text), codes: codesOf(text) }).toEqual({ scheme, codes: [] });
  });

  it('keep the checks that apply to them', () => {
    expect(codesOf(changed(EIGHT, '2\tsubj', '7\tsubj'))).toEqual(['unknown-head']);
    expect(codesOf(changed(fixture('field/sud-relations.conllu'), 'NOUN', 'NOUM'))).toEqual(['unknown-upos']);
  });

  it('can be overruled', () => {
    expect(codesOf(fixture('field/sud-relations.conllu'), { scheme: 'ud' })).toHaveLength(4);
  });

  it.each(['x/X/0/ROOT', 'x/X/0/root y/X/1/Nsubj z/X/1/dobj', 'x/X/0/root y/X/1/subj'])(
    'are not seen in the slips of %s',
    (words) => {
      expect(schemeOf(block(words))).toBe('ud');
    },
  );

  it('tell sentences apart without comments or empty lines', () => {
    expect(cellsOf(CONLL_X.slice(0, -1) + CONLL_X)).toEqual(cellsOf(CONLL_X + CONLL_X));
  });
});

it.each(
  Object.entries({
    'space-in-form': [],
    'hash-form-odd-comments': [],
    'multiword-tokens': [],
    'non-projective': ['6 non-projective-arc', '13 punct-is-nonproj'],
    'range-as-head': ['3 invalid-head'],
    crlf: ['1 non-unix-newline'],
    'no-final-blank-line': ['11 missing-empty-line'],
    'spaces-for-tabs': [3, 9, 10, 11].map((line) => `${line} number-of-columns`),
    'not-nfc': [2, 3, 4].map((line) => `${line} unicode-normalization`),
    'head-underscore': ['3 unfinished-sentence'],
    'stale-deps-after-split': ['3 unconnected-egraph', '5 deps-self-loop', '7 deps-self-loop'],
  }),
)('the sample %s has just its own problems', (name, expected) => {
  expect(problemsOf(fixture(`field/${name}.conllu`)).map(({ line, code }) => `${line} ${code}`)).toEqual(
    expected,
  );
});
