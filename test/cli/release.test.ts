import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkRelease } from '../../server/src/workspace/files/check-release';
import { STEMMA, stemma } from '../support/cli';
import { folderWith } from '../support/folder';
import { gitIn } from '../support/git';
import { goats, README, REPOSITORY } from '../support/repository';

type Changes = Record<string, string | undefined>;
const [TRAIN, DEV, TEST] = ['train', 'dev', 'test'].map((split) => `qa_goats-ud-${split}.conllu`);

function repository(changes: Changes, name = 'UD_Caprine-Goats') {
  const files = Object.entries({ ...REPOSITORY, ...changes }).filter(([, text]) => text !== undefined);
  return join(folderWith(Object.fromEntries(files.map(([path, text]) => [`${name}/${path}`, text!]))), name);
}

const problemsIn = (folder: string) =>
  [...checkRelease(folder, {})]
    .flatMap(({ path, problems }) =>
      problems.map((each) => `${basename(path)}:${each.line} ${each.severity} ${each.code} ${each.message}`),
    )
    .filter((problem) => !problem.includes('There is no CONTRIBUTING.md'));

const readme = (from: string | RegExp, to: string) => ({ 'README.md': README.replace(from, to) });

describe('each slip is one problem', () => {
  test.each<[string, Changes]>([
    ['Goats:1 error missing-license', { 'LICENSE.txt': undefined }],
    ['Goats:1 error missing-readme', { 'README.md': undefined }],
    ['README.txt:1 error extra-file', { 'README.txt': README }],
    ['CONTRIBUTING.md:1 error contributing-file', { 'CONTRIBUTING.md': 'Write to us.\n' }],
    ['README.md:1 error non-unix-newline', readme(/\n/g, '\r\n')],
    ['scripts:1 error extra-file .*not-to-release', { 'scripts/convert.py': '' }],
    ['LICENCE:1 error extra-file .*is LICENSE.txt', { LICENCE: '' }],
    [
      'qa_sheep-ud-train.conllu:1 error extra-file .*qa_goats-ud-train',
      { 'qa_sheep-ud-train.conllu': goats('a', 1) },
    ],
    ['.github:1 warning extra-file', { '.github/workflows/check.yml': '' }],
    ['README.md:12 error readme-metadata .*“new”.*news', readme('news', 'new')],
    ['README.md:9 error readme-metadata License', readme('CC BY-SA 4.0', 'MIT')],
    [
      'README.md:7 error readme-metadata .*lacks “Genre:” and “Contact:”',
      readme(/^(Genre|Contact).*\n/gm, ''),
    ],
    ['README.md:13 error readme-metadata .*100 lemmas', readme('Lemmas: automatic', 'Lemmas: not available')],
    [
      'README.md:11 error readme-metadata .*No sentence has a parallel_id',
      readme('Parallel: no', 'Parallel: cairo'),
    ],
    ['README.md:1 error readme-section .*Summary', readme('# Summary', '## Summary')],
    ['README.md:1 error readme-section .*40 to 500', readme(/Sentences.*/, 'Goats.')],
    ['README.md:1 error readme-section .*byte order mark', readme(/^/, '\uFEFF')],
    ['README.md:1 error readme-section .*Changelog', readme('Changelog', 'History')],
    ['Goats:1 error missing-split .*test', { [TEST]: undefined, [TRAIN]: goats('a', 20) }],
    ['Goats:1 error missing-split .*train', { [DEV]: goats('a', 1) }],
    ['Goats:1 error treebank-size .*19 sentences', { [TEST]: goats('a', 19) }],
    ['test.conllu:1 warning split-size Of 10,005 words, test has 100', { [TRAIN]: goats('a', 1981) }],
    [
      'test.conllu:9 warning sentence-overlap .*train.conllu, on line 1',
      { [TRAIN]: goats('test', 2).split('\n\n')[1].replace('test-1', 'a') + '\n\n' },
    ],
    ['test.conllu:\\d+ error unfinished-sentence', { [TEST]: goats('a', 20).replace('2\tamod', '_\t_') }],
  ])('%s', (problem, changes) => {
    expect(problemsIn(repository(changes))).toEqual([expect.stringMatching(problem)]);
  });
});

test('what UD allows is no problem', () => {
  const allowed = {
    'not-to-release/draft.conllu': 'x',
    '.gitignore': '.DS_Store\n',
    '.DS_Store': '',
    'stats.xml': '',
  };
  const folder = repository({ ...allowed, [TRAIN]: goats('a', 1980) });
  gitIn(folder);
  expect(problemsIn(folder)).toEqual([]);
  const approved = {
    [TEST]: undefined,
    'qa_partut-ud-test.conllu': goats('a', 1),
    'qa_partut-ud-train.conllu': goats('b', 2000),
  };
  expect(problemsIn(repository(approved, 'UD_Caprine-ParTUT'))).toEqual([]);
});

test('a folder with another name is checked all the same', () => {
  expect(problemsIn(repository({}, 'my-clone'))).toEqual([expect.stringContaining('warning folder-name')]);
});

test('the command lists each file once, says which levels it left out, and takes only a folder', () => {
  const cwd = repository({ [TRAIN]: goats('test', 1).replace('test-0', 'a').replace('NOUN', 'NOUM') });
  const run = stemma(['check', '--release', '.', '--format', 'json'], { cwd });
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('stemma language-data') });
  expect(JSON.parse(run.stdout).files).toMatchObject([
    { path: '.', problems: [{ code: 'contributing-file' }] },
    { path: TEST, sentences: 20, problems: [{ code: 'sentence-overlap' }] },
    { path: TRAIN, problems: [{ code: 'unknown-upos' }] },
  ]);
  expect(stemma(['check', '--release', TEST], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('folder'),
  });
});

test('for GitHub, errors come first, and the job’s summary has every problem as text', () => {
  const cwd = repository({ [TRAIN]: goats('test', 12).replaceAll('test-', 'a-').replace('NOUN', '<b>|') });
  const env = { ...process.env, GITHUB_STEP_SUMMARY: join(folderWith({ summary: 'Earlier\n' }), 'summary') };
  const { stdout } = spawnSync(process.execPath, [STEMMA, 'check', '--release', '.', '--format', 'github'], {
    cwd,
    env,
    encoding: 'utf8',
  });
  expect(stdout.match(/^::\w+/gm)).toEqual([...Array(2).fill('::error'), ...Array(12).fill('::warning')]);
  const summary = readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8');
  expect(summary).toMatch(/^Earlier\n### 2 files, 32 sentences, 160 words: 2 errors, 12 warnings/);
  expect(summary.match(/^\| (error|warning) /gm)).toHaveLength(14);
  expect(summary).toContain('\\<b\\>\\|');
});
