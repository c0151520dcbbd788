import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonLines, stemma } from '../support/cli';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';
import { gitIn } from '../support/git';
import { editor, rows, write } from './versions';

const runWith = (files: Record<string, string | Uint8Array>, command: string) =>
  stemma(command.split(' '), { cwd: folderWith(files) });

const GOATS = block('goats/NOUN/2/nsubj climb/VERB/0/root rocks/NOUN/2/obj', 'goats');
const OLD_GOATS = block('old/ADJ/2/amod goats/NOUN/3/nsubj climb/VERB/0/root rocks/NOUN/3/obj', 'goats');
const BIRDS = block('birds/NOUN/2/nsubj sing/VERB/0/root', 'birds');
const oblique = (text: string) => text.replace('\tobj', '\tobl');

describe('diff', () => {
  test('exits with 1 for changes and 0 for none, and gives a line of JSON for each', () => {
    const files = { a: GOATS, b: oblique(OLD_GOATS) + BIRDS, c: GOATS.replaceAll('\n', '\r\n') };
    const run = runWith(files, 'diff a b --format json');
    expect(run.status).toBe(1);
    expect(jsonLines(run.stdout)).toMatchObject([
      { sentId: 'goats', kind: 'comment', key: 'text' },
      { sentId: 'goats', kind: 'words' },
      { sentId: 'goats', kind: 'cell', word: '4', column: 'DEPREL', old: 'obj', new: 'obl' },
      { sentId: 'birds', kind: 'added' },
    ]);
    expect(runWith(files, 'diff a c')).toMatchObject({
      status: 0,
      stdout: 'No changes in the annotation.\n',
    });
  });

  test('a treebank’s text stays text in Markdown and HTML', () => {
    const old = rows('a', '1 <img/src=x> X 0 root', '2 @you|[a](b) X 1 obj');
    const files = { a: old, b: oblique(old) };
    const markdown = runWith(files, 'diff a b --format markdown').stdout;
    expect(markdown).toContain('“@\u2060you\\|\\[a\\](b)”: obj of “\\<img/src=x\\>” → obl');
    const html = runWith(files, 'diff a b --format html').stdout;
    expect(html.match(/<svg/g)).toHaveLength(2);
    expect(html).not.toContain('<img');
  });
});

describe('files that cannot be compared', () => {
  const [one, other] = [1, 2].map((seed) => write(editor(seed).treebank(9)));
  const commands = ['diff good bad', 'agree good bad', 'merge good good bad', 'score good bad --align'];
  const cases = {
    'is missing': [{}, /bad/],
    'is prose': [{ bad: 'Dear colleague,\nhere is the file.\n' }, /bad: there is no CoNLL-U sentence/],
    'is unrelated': [{ bad: other }, /good and bad are unrelated/],
  } as const;

  test.each(Object.entries(cases))(
    'one that %s gets one message, and nothing is written',
    (_, [files, message]) => {
      const cwd = folderWith({ good: one, ...files });
      for (const command of commands) {
        const run = stemma([...command.split(' '), '--out', 'result'], { cwd });
        expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
        expect(run.stderr).toMatch(/^.*\n$/);
        expect(existsSync(join(cwd, 'result'))).toBe(false);
      }
    },
  );
});

describe('agree', () => {
  const tagged = (tags: string, user?: string) =>
    rows(
      's',
      ...(user ? [`# user_id = ${user}`] : []),
      ...[...tags].map((tag, at) => `${at + 1} w${at} ${tag} ${Math.min(at, 1)} ${at ? 'dep' : 'root'}`),
    );
  const agree = (files: Record<string, string>) =>
    JSON.parse(runWith(files, `agree ${Object.keys(files).join(' ')} --format json`).stdout);

  test('gives Cohen’s kappa for two, and no kappa where all use one value', () => {
    // They agree on 3 of 4, and would on 3/4 × 1/2 + 1/4 × 1/2 by chance.
    const b = tagged('NNVV').replace('1\tdep', '1\tobj').replace('1\tdep', '2\tdep');
    expect(agree({ a: tagged('NNNV'), b })).toMatchObject({
      words: 4,
      columns: {
        UPOS: { agreement: 0.75, kappa: 0.5, disagreements: [{ values: ['N', 'V'], count: 1 }] },
        LEMMA: { agreement: 1, kappa: null },
      },
      uas: 75,
      las: 50,
    });
  });

  test('pools every two of three, whether in three files or under three user_ids', () => {
    const tags = { a: 'NNNV', b: 'NNVV', c: 'NNVV' };
    const files = Object.fromEntries(Object.entries(tags).map(([user, each]) => [user, tagged(each, user)]));
    const apart = agree(files);
    expect(apart).toMatchObject({ words: 4, columns: { UPOS: { agreement: 10 / 12, kappa: 4 / 6 } } });
    expect(agree({ all: Object.values(files).join('') })).toEqual(apart);
  });

  test('counts only the words that both have annotated, and says so', () => {
    const unfinished = OLD_GOATS.replace('NOUN\t_\t_\t3\tobj', '_\t_\t_\t_\t_');
    const run = runWith({ a: BIRDS + GOATS, b: unfinished }, 'agree a b');
    expect(run.stdout).toMatch(/a and b on 3 words[^]*UPOS +100.00%[^]*LAS\) +100.00%/);
    expect(run.stderr).toMatch(
      /1 word that a and b tokenise differently[^]*1 word that a and b have not both/,
    );
  });

  test('one file needs several user_ids', () => {
    expect(runWith({ a: GOATS }, 'agree a')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('user_ids'),
    });
  });
});

describe('with git', () => {
  /** A repository that is set up, on a branch with `ours` beside the branch "other" with `theirs`. */
  function repository(base: string, ours: string, theirs: string) {
    const cwd = folderWith();
    const { git, branchOff } = gitIn(cwd);
    branchOff('my tree.conllu', { base, ours, theirs });
    expect(stemma(['git-setup', '--write'], { cwd }).status).toBe(0);
    return { cwd, git, text: () => readFileSync(join(cwd, 'my tree.conllu'), 'utf8') };
  }

  test('the set-up says what it would write, and writes it once', () => {
    const cwd = folderWith();
    gitIn(cwd);
    const config = () => readFileSync(join(cwd, '.git/config'), 'utf8');
    const before = config();
    expect(stemma(['git-setup'], { cwd }).stdout).toMatch(/merge.stemma.driver[^]*\*.conllu merge=stemma/);
    expect(config()).toBe(before);
    stemma(['git-setup', '--write'], { cwd });
    expect(config()).toContain('[merge "stemma"]');
    expect(stemma(['git-setup', '--write'], { cwd }).stdout).toMatch(/set up already/);
  });

  test('git merge follows an inserted word, and git diff says what has changed', () => {
    const { git, text } = repository(GOATS + BIRDS, OLD_GOATS + BIRDS, oblique(GOATS) + BIRDS);
    expect(git('merge', 'other', '--no-edit').status).toBe(0);
    expect(text()).toBe(oblique(OLD_GOATS) + BIRDS);
    expect(git('diff', 'HEAD~').stdout).toContain('“rocks”: obj of “climb” → obl of “climb”');
  });

  test('git merge stops at a true conflict, and names it', () => {
    const { git, text } = repository(
      GOATS + BIRDS,
      oblique(GOATS) + BIRDS,
      GOATS.replace('\tobj', '\tiobj') + BIRDS,
    );
    expect(git('merge', 'other')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(
        'my tree.conllu:1: goats: DEPREL of “rocks”: obl in ours, iobj in theirs.',
      ),
    });
    expect(text()).toMatch(/^<{7} ours\n[^]*\n>{7} theirs\n\n# sent_id = birds/);
  });

  test('git merges by lines what Stemma refuses', () => {
    const { git, text } = repository('a\nb\nc\n', 'A\nb\nc\n', 'a\nb\nC\n');
    expect(git('merge', 'other', '--no-edit').status).toBe(0);
    expect(text()).toBe('A\nb\nC\n');
  });
});
