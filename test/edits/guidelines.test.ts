import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { errorsOf, operationsOn, tryEdit } from '../../scripts/bench/edit-trial';
import { defaultContext } from '../../server/src/checks/context';
import { errorsInRows } from '../../server/src/checks/errors-in-rows';
import { perform } from '../../server/src/edits/catalogue';
import { applyEdits } from '../../server/src/edits/text-edit';
import { readFile } from '../../server/src/conllu/file';
import { countLexicon } from '../../server/src/lexicon/lexicon';
import { precedentsIn } from '../../server/src/lexicon/precedents';
import { block } from '../support/documents';
import { read } from './support';

const { dialect } = readFile('', 'ud');
const TREEBANK = [
  'owls/NOUN/4/nsubj can/AUX/4/aux not/PART/4/advmod/Polarity=Neg swim/VERB/0/root',
  'viene/VERB/0/root de/ADP/4/case el/DET/4/det/Definite=Def|PronType=Art mar/NOUN/1/obl',
  'Kim/PROPN/3/nmod:poss s/PART/1/case owl/NOUN/0/root',
];
const precedents = precedentsIn(countLexicon(TREEBANK.map((words) => read(block(words)))));

/** The words after an edit of word `id`, in the notation of `block`, with the edit's notes and errors. */
function after(words: string, id: number, operation, known = precedents) {
  const { blocks, notes, errors } = tryEdit(
    [block(words)],
    dialect,
    { block: 0, row: id - 1 },
    operation,
    known,
  );
  const rows = blocks.flatMap((text) => read(text).words);
  const short = rows.map(({ form, upos, head, deprel, feats }) =>
    [form, upos, head, deprel, ...(feats === '_' ? [] : [feats])].join('/'),
  );
  return { words: short.join(' '), lemmas: rows.map(({ lemma }) => lemma), notes, errors };
}
const split = (offset: number) => ({ kind: 'splitWord', offset });
const MERGE = { kind: 'mergeWithNext' };

describe('new words', () => {
  test('are annotated as the treebank has them elsewhere', () => {
    expect(after('cats/NOUN/3/nsubj cannot/AUX/3/aux fly/VERB/0/root', 2, split(3))).toEqual({
      words: 'cats/NOUN/4/nsubj can/AUX/4/aux not/PART/4/advmod/Polarity=Neg fly/VERB/0/root',
      lemmas: ['cats', 'can', 'not', 'fly'],
      notes: [],
      errors: [],
    });
    expect(after('Alis/PROPN/2/nmod:poss cat/NOUN/0/root', 1, split(3)).words).toBe(
      'Ali/PROPN/3/nmod:poss s/PART/1/case cat/NOUN/0/root',
    );
  });

  test('take over the features that are theirs, and the other features stay', () => {
    const del = 'sale/VERB/0/root del/ADP/3/case/AdpType=Prep|Definite=Def nido/NOUN/1/obl';
    expect(after(del, 2, { kind: 'expandToToken', forms: ['de', 'el'] }).words).toBe(
      'sale/VERB/0/root de/ADP/4/case/AdpType=Prep el/DET/4/det/Definite=Def|PronType=Art nido/NOUN/1/obl',
    );
  });

  test('come first where a later part is the one that has the whole’s tag, or the first is punctuation', () => {
    expect(after('sale/VERB/0/root denido/NOUN/1/obl', 2, split(2)).words).toBe(
      'sale/VERB/0/root de/ADP/3/case nido/NOUN/1/obl',
    );
    expect(after('(owls/NOUN/0/root', 1, split(1)).words).toBe('(/PUNCT/2/punct owls/NOUN/0/root');
  });

  test('give way before an arc of the annotator’s does', () => {
    const text = 'catsnot/NOUN/3/nsubj ,/PUNCT/1/punct fly/VERB/0/root';
    expect(after(text, 1, split(4)).words).toBe(
      'cats/NOUN/4/nsubj not/PART/1/dep/Polarity=Neg ,/PUNCT/1/punct fly/VERB/0/root',
    );
  });

  test('with no precedent hang on the content word, not on a function word', () => {
    expect(after('will/AUX/2/aux fly/VERB/0/root', 1, split(2)).words).toBe(
      'wi/AUX/3/aux ll/X/3/dep fly/VERB/0/root',
    );
  });
});

describe('merged words', () => {
  test('take the annotation of the content word', () => {
    expect(after('a/DET/4/det big/ADJ/4/amod red/ADJ/4/amod owl/NOUN/0/root', 1, MERGE).words).toBe(
      'a big/ADJ/3/amod red/ADJ/3/amod owl/NOUN/0/root',
    );
  });

  test('keep one object, and say which gave way', () => {
    const { words, notes } = after('it/PRON/2/obj let/VERB/0/root go/VERB/2/xcomp mice/NOUN/3/obj', 2, MERGE);
    expect(words).toBe('it/PRON/2/obj let go/VERB/0/root mice/NOUN/2/dep');
    expect(notes).toEqual(['To keep the tree valid, “mice” (3) is now dep, not obj, of “let go” (2).']);
  });

  test('leave alone a kind of error that the sentence had before', () => {
    const twice = 'a/NOUN/3/obj b/NOUN/3/obj see/VERB/0/root up/ADP/3/compound';
    expect(after(twice, 3, MERGE).words).toBe('a/NOUN/3/obj b/NOUN/3/obj see up/VERB/0/root');
  });
});

test('the second word of a name takes the place of a first that is deleted', () => {
  const name = 'old/ADJ/2/amod Kim/PROPN/4/nsubj Lee/PROPN/2/flat sleeps/VERB/0/root';
  expect(after(name, 2, { kind: 'deleteWord' }).words).toBe(
    'old/ADJ/2/amod Lee/PROPN/3/nsubj sleeps/VERB/0/root',
  );
});

test('a sentence split that cannot be valid names what is left to do', () => {
  const broken = 'see/VERB/0/root no/NOUN/1/obj/Typo=Yes th/X/2/goeswith ing/X/2/goeswith';
  const text = block(broken).replace(/^([34]\t\w+\t)\w+/gm, '$1_');
  expect(errorsOf(read(text), dialect)).toEqual([]);
  const sentence = read(text);
  const findErrors = (rows) => errorsInRows(rows, defaultContext(dialect));
  const site = { sentence, row: sentence.rows[2], scheme: 'ud', isTaken: () => false, findErrors };
  const { edits, notes, focusLine } = perform({ kind: 'splitSentence' }, site);
  expect(notes).toContain('Left to do: “th” (1) starts a broken word, so it needs Typo=Yes.');
  expect(applyEdits(text, edits).split('\n')[focusLine]).toMatch(/^1\tth\t/);
});

// A phrase is its words, each `[form, UPOS, relation, FEATS]` with its dependents before and after it.
const word = (form: string, upos: string, deprel: string, before = [], later = [], feats = '_') => ({
  cells: [form, upos, deprel, feats],
  before: before.filter(Boolean),
  later: later.filter(Boolean),
});
const maybe = (phrase) => fc.option(phrase, { freq: 2 });
const leaf = (...cells: Parameters<typeof word>) => maybe(fc.constant(word(...cells)));
const preposition = fc.constantFrom(
  word('de', 'ADP', 'case'),
  word('out', 'ADP', 'case', [], [word('of', 'ADP', 'fixed')], 'ExtPos=ADP'),
);
const nominal = (deprel: string, depth: number) =>
  fc
    .tuple(
      ['obl', 'nmod'].includes(deprel) ? preposition : fc.constant(null),
      leaf('el', 'DET', 'det'),
      leaf('old', 'ADJ', 'amod', [word('very', 'ADV', 'advmod')]),
      fc.constantFrom(null, word('Kim', 'PROPN', 'flat'), word('ing', 'X', 'goeswith')),
      depth > 0 ? maybe(nominal('nmod', depth - 1)) : fc.constant(null),
    )
    .map(([adposition, det, amod, part, nmod]) =>
      word(
        'owl',
        'NOUN',
        deprel,
        [adposition, det, amod],
        [part, nmod],
        part?.cells[1] === 'X' ? 'Typo=Yes' : '_',
      ),
    );
const clause = (deprel: string, depth: number) =>
  fc
    .tuple(
      leaf(',', 'PUNCT', 'punct'),
      deprel === 'conj' ? leaf('and', 'CCONJ', 'cc') : leaf('that', 'SCONJ', 'mark'),
      maybe(nominal('nsubj', 1)),
      leaf('cannot', 'AUX', 'aux'),
      maybe(nominal('obj', 1)),
      maybe(nominal('obl', 0)),
      depth > 0 ? maybe(fc.oneof(clause('ccomp', depth - 1), clause('conj', depth - 1))) : fc.constant(null),
      leaf('...', 'PUNCT', 'punct'),
    )
    .map((parts) => word('hunts', 'VERB', deprel, parts.slice(0, 4), parts.slice(4)));

function blockOf(root) {
  const inOrder = (phrase, head) => [
    ...phrase.before.flatMap((dependent) => inOrder({ ...dependent }, phrase)),
    { phrase, head },
    ...phrase.later.flatMap((dependent) => inOrder({ ...dependent }, phrase)),
  ];
  const words = inOrder(root, undefined);
  const short = words.map(({ phrase: { cells }, head }) =>
    [cells[0], cells[1], words.findIndex(({ phrase }) => phrase === head) + 1, cells[2], cells[3]].join('/'),
  );
  return block(short.join(' ')).replace(/\ting\tX/g, '\t_\tX');
}

test('through any sequence of word edits, a sentence that is valid at level 3 stays so', () => {
  const WORD_EDITS = ['splitWord', 'mergeWithNext', 'expandToToken', 'insertWord', 'deleteWord'];
  const anySteps = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { minLength: 4, maxLength: 4 });
  let made = 0;
  fc.assert(
    fc.property(clause('root', 1).map(blockOf), anySteps, (start, steps) => {
      let text = start;
      expect(errorsOf(read(text), dialect)).toEqual([]);
      for (const [rowDraw, operationDraw, variant] of steps) {
        const sentence = read(text);
        const row = rowDraw % sentence.rows.length;
        const operations = operationsOn(sentence, sentence.rows[row], variant).filter(({ kind }) =>
          WORD_EDITS.includes(kind),
        );
        const trial = tryEdit(
          [text],
          dialect,
          { block: 0, row },
          operations[operationDraw % operations.length],
          precedents,
        );
        expect(
          trial?.errors ?? [],
          text + JSON.stringify([row, operations[operationDraw % operations.length]]),
        ).toEqual([]);
        if (trial) made++;
        text = trial?.blocks[0] ?? text;
      }
    }),
    { numRuns: 400 },
  );
  expect(made).toBeGreaterThan(900);
});
