import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HORSES } from '../grew/support';
import { stemma } from '../support/cli';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';

const FIRST = block('see/VERB/0/root he/PRON/1/obj/Case=Nom', 's1');
const SECOND = block('he/PRON/2/nsubj/Case=Nom sees/VERB/0/root/Odd=Yes', 's2');
const main = (pattern: string, commands: string) =>
  `rule r { pattern { ${pattern} } commands { ${commands} } } strat main { Onf(r) }`;
const OBJECTS = main('V -[obj]-> O; O [Case=Nom]', 'O.Case = Acc');

function treebank(files: Record<string, string | Uint8Array>) {
  const cwd = folderWith({ 'a.conllu': FIRST, 'b.conllu': SECOND, 'r.grs': OBJECTS, ...files });
  return {
    rewrite: (...args: string[]) => stemma(['rewrite', '--rules', 'r.grs', ...args], { cwd }),
    bytes: (name: string) => readFileSync(join(cwd, name)),
    text: (name: string) => readFileSync(join(cwd, name), 'utf8'),
    inode: (name: string) => statSync(join(cwd, name)).ino,
  };
}

test('shows the changes, and writes only when asked', () => {
  const { rewrite, text, inode } = treebank({});
  const { stdout, stderr, status } = rewrite('.');
  expect(stdout).toContain(
    'a.conllu:1: sentence s1\n- 2\the\the\tPRON\t_\tCase=Nom\t1\tobj\t_\t_\n+ 2\the\the\tPRON\t_\tCase=Acc',
  );
  expect([status, stderr]).toEqual([
    0,
    'Would change 1 sentence. Nothing was written: add --write or --out.\n',
  ]);
  expect(JSON.parse(rewrite('a.conllu', '--out', 'c.txt', '--format', 'json').stdout)).toEqual({
    changed: 1,
    refused: [],
  });
  expect([text('a.conllu'), text('c.txt')]).toEqual([FIRST, FIRST.replace('Nom', 'Acc')]);
  const untouched = inode('b.conllu');
  rewrite('.', '--write');
  expect([text('a.conllu'), inode('b.conllu')]).toEqual([FIRST.replace('Nom', 'Acc'), untouched]);
});

test('keeps the encoding and the line ends, and reads rules as Windows saves them', () => {
  const windows = (text: string) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  const { rewrite, bytes } = treebank({
    'a.conllu': windows(FIRST + SECOND),
    'r.grs': windows('include "sub/one.grs"\n'),
    'sub/one.grs': 'include "two.grs"',
    'sub/two.grs': OBJECTS,
  });
  expect(rewrite('a.conllu', '--write').status).toBe(0);
  expect(bytes('a.conllu')).toEqual(windows(FIRST.replace('Nom', 'Acc') + SECOND));
});

test('a feature goes to FEATS if another file has it there', () => {
  const { rewrite, text } = treebank({ 'r.grs': main('X [form=see, !Odd]', 'X.Odd = No; X.New = Yes') });
  rewrite('.', '--write');
  expect(text('a.conllu')).toContain('\tOdd=No\t0\troot\t_\tNew=Yes\n');
});

test('a refused sentence is left as it is, and the others are written', () => {
  const rules = `rule two { pattern { V -[obj]-> O } commands { add_edge V -[iobj]-> O } }
    rule tag { pattern { X [upos=PRON] } commands { X.upos = X } } strat main { Seq(Try(two), Onf(tag)) }`;
  const { rewrite, text } = treebank({ 'a.conllu': FIRST + SECOND, 'r.grs': rules });
  const { stdout, status } = rewrite('a.conllu', '--write', '--format', 'json');
  expect(JSON.parse(stdout)).toEqual({
    changed: 1,
    refused: [{ path: 'a.conllu', line: 1, sentId: 's1', reason: expect.stringContaining('2 heads') }],
  });
  expect([status, text('a.conllu')]).toEqual([1, FIRST + SECOND.replace('PRON', 'X')]);
});

test('warns when DEPS falls behind, or keeps it in step', () => {
  const { rewrite } = treebank({ 'a.conllu': HORSES, 'r.grs': main('e: X -[amod]-> Y', 'e.1 = acl') });
  expect(rewrite('a.conllu').stderr).toContain(
    'DEPS falls behind HEAD and DEPREL in 1 sentence. --update-deps',
  );
  const { stdout, stderr } = rewrite('a.conllu', '--update-deps', '--out', '-');
  expect([stdout, stderr]).toEqual([HORSES.replace('amod\t3:amod', 'acl\t3:acl'), 'Changed 1 sentence.\n']);
});

test('says why nothing matched', () => {
  const { rewrite } = treebank({ 'r.grs': main('O [Caes=Nom, !New]', 'O.New = Yes') });
  expect(rewrite('.').stderr).toBe(
    'r.grs:1:23: The treebank has no feature “Caes”. Did you mean Case?\nWould change 0 sentences.\n',
  );
});

test.each([
  [['.', '--out', 'c.conllu'], {}, '--out takes one input, and there are 2.'],
  [['a.conllu', '--out', 'a.conllu'], {}, 'Will not write over a.conllu'],
  [
    ['.', '--write', '--strategy', 'Onf(q)'],
    {},
    'In the strategy, line 1, column 5: No rule, package or strategy is named q.',
  ],
  [
    ['.', '--write'],
    { 'r.grs': 'rule x { commands {} }' },
    'r.grs has no strategy named main. Add "strat main { Onf(x) }"',
  ],
  [
    ['.', '--write'],
    { 'r.grs': '\nimport "gone.grs"' },
    'r.grs:2:8: Cannot read gone.grs: there is no such file',
  ],
  [
    ['.', '--write'],
    {
      'b.conllu': SECOND.repeat(20),
      'r.grs': main('X -[nsubj]-> Y', 'del_edge X -[nsubj]-> Y; add_edge X -[nsubj]-> Y'),
    },
    'sentence s2: The rule r still applies after the limit of 10,000 applications.',
  ],
  [
    ['.', '--write'],
    {
      'b.conllu': block(`${'a'.repeat(60)}/X/0/root`, 's2'),
      'r.grs': main('X [form=/(a+)+b|see/, !New]', 'X.New = a'),
    },
    'b.conllu:1: sentence s2: The rule r goes past the limit of 5 seconds',
  ],
])('cannot run with %j, and writes nothing', (args, files, message) => {
  const { rewrite, text } = treebank(files);
  const { status, stderr } = rewrite(...args);
  expect(stderr).toContain(message);
  expect([status, text('a.conllu')]).toEqual([2, FIRST]);
});
