import { expect, test } from 'vitest';
import { mapWithTimeLimit } from '../../server/src/workspace/time-limit';
import { jsonLines, stemma } from '../support/cli';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';

const TREEBANK =
  block('old/ADJ/2/amod horses/NOUN/3/nsubj jump/VERB/0/root high/ADJ/5/amod walls/NOUN/3/obj', 's1') +
  block('cheval/NOUN/0/root blanc/ADJ/1/amod', 's2');
const AMOD = 'pattern { N -[amod]-> A }';

const search = (args: string[], files: Record<string, string> = {}) =>
  stemma(['search', 'a.conllu', ...args], { cwd: folderWith({ 'a.conllu': TREEBANK, ...files }) });

test('lists the matches, with the line of the first node', () => {
  const { stdout, status } = search(['--request', 'a.req', '--format', 'json'], {
    'a.req': `\uFEFF${AMOD}\r\n`,
  });
  expect(jsonLines(stdout)).toEqual([
    { path: 'a.conllu', line: 4, sentId: 's1', nodes: { N: '2', A: '1' } },
    { path: 'a.conllu', line: 7, sentId: 's1', nodes: { N: '5', A: '4' } },
    { path: 'a.conllu', line: 11, sentId: 's2', nodes: { N: '1', A: '2' } },
  ]);
  expect(status).toBe(0);
  expect(search(['--request', AMOD]).stdout).toContain('a.conllu:11: s2: [N cheval] [A blanc]\n');
});

test('counts and groups', () => {
  expect(stemma(['search', '-', '--request', AMOD, '--count'], { input: TREEBANK }).stdout).toBe('3\n');
  const { stdout } = search(['--request', AMOD, '--by', 'A.upos', '--whether', 'A << N', '--format', 'json']);
  expect(JSON.parse(stdout)).toEqual({
    count: 3,
    groups: [
      { values: ['ADJ', 'Yes'], count: 2 },
      { values: ['ADJ', 'No'], count: 1 },
    ],
  });
  expect(search(['--request', AMOD, '--by', 'A#N']).stdout).toContain('    2   66.7%  A << N\n');
});

test('a mistake gets its place, and an unknown name a suggestion', () => {
  expect(search(['--request', 'a.req'], { 'a.req': 'pattern {\n  X [upos=NOUN }' })).toMatchObject({
    status: 2,
    stderr: 'stemma: a.req:2:16: Expected “,” or “]”, but found “}”.\n',
  });
  expect(search(['--request', 'missing.req']).stderr).toContain('“missing.req” is no file');
  expect(search(['--request', 'pattern { X -[amdo]-> Y }', '--count'])).toEqual({
    status: 0,
    stdout: '0\n',
    stderr: 'In the request, line 1, column 15: The treebank has no relation “amdo”. Did you mean amod?\n',
  });
  expect(search(['--request', 'pattern { X [!ExtPos] }', '--count']).stderr).toMatch(
    /no feature “ExtPos”\.\n$/,
  );
});

test('an explosive request and a slow regular expression end at a limit that names the sentence', () => {
  const files = {
    'a.conllu':
      TREEBANK +
      block(
        Array(80)
          .fill(`${'a'.repeat(60)}/X/0/root`)
          .join(' '),
        'long',
      ),
  };
  for (const [request, limit] of [
    ['pattern { A[]; B[]; C[]; D[]; E[]; F[] }', '20,000,000 steps'],
    ['pattern { X [form=/(a+)+b/] }', '5 seconds'],
  ]) {
    const { status, stderr } = search(['--request', request, '--count'], files);
    expect(stderr).toContain(`a.conllu:14: sentence long: The request goes past the limit of ${limit}`);
    expect(status).toBe(2);
  }
});

test('work goes on after an item that was stopped', () => {
  const work = (item: number) => {
    while (item === 70) performance.now();
    return item;
  };
  const results = [...mapWithTimeLimit(Array(200).keys(), 1000, work, () => -1)];
  expect(results).toEqual([...Array(200).keys()].with(70, -1));
});
