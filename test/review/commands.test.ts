import { readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { jsonLines, stemma } from '../support/cli';
import { block, fixture } from '../support/documents';
import { folderWith } from '../support/folder';
import { cleanTreebank, treebankWithMistakes } from '../support/mistakes';

afterEach(() => vi.unstubAllEnvs());

function setUp(files: Record<string, string>) {
  const [cwd, cache] = [folderWith(files), folderWith()];
  vi.stubEnv('XDG_CACHE_HOME', cache);
  return { cwd, cache: join(cache, 'stemma/results'), run: (...args: string[]) => stemma(args, { cwd }) };
}

describe('stemma review', () => {
  it('lists the mistakes with their repairs, again from its cache, and leaves out what is dismissed', () => {
    const { cwd, cache, run } = setUp({ 'toy.conllu': treebankWithMistakes() });
    const review = (...more: string[]) => run('review', 'toy.conllu', '--format', 'json', ...more);
    const first = review();
    const findings = jsonLines(first.stdout);
    expect(findings.toSorted((a, b) => a.line - b.line)).toMatchObject([
      { path: 'toy.conllu', line: 5, sentId: 'wrong-head', word: 3, head: 2, deprel: 'amod' },
      { path: 'toy.conllu', line: 16, sentId: 'wrong-relation', word: 3, head: 4, deprel: 'det' },
    ]);
    expect(findings[0].score).toBeGreaterThan(findings[1].score);
    expect(findings.flatMap(({ reasons }) => reasons)).toContainEqual(
      expect.stringMatching(/^amod comes before its head, as here, in only 2 of \d+ cases\.$/),
    );
    expect(readdirSync(cwd)).toEqual(['toy.conllu']);

    const entry = join(cache, readdirSync(cache)[0]);
    truncateSync(entry, 100);
    expect(review()).toMatchObject({
      stdout: first.stdout,
      stderr: expect.stringContaining('will be rebuilt'),
    });
    expect(jsonLines(review('--top', '1').stdout)).toEqual([findings[0]]);

    writeFileSync(join(cwd, '.stemma-dismissed.jsonl'), fixture('formats/dismissals-1.jsonl'));
    const { stdout, stderr } = run('review', '.');
    expect(stdout).toMatch(
      /^toy.conllu:5: “olo” \(3\) is amod of “liku” \(6\)\. Should it be amod of “bano” \(2\)\?/,
    );
    expect(stderr).toBe('Listed 1 of 1 finding, and 1 dismissed.\n');
  });

  it('is quiet about a clean treebank', () => {
    expect(stemma(['review', '-'], { input: cleanTreebank(150) })).toEqual({
      status: 0,
      stdout: '',
      stderr: 'No arc looks suspicious.\n',
    });
  });

  it.each([
    [
      'a very long sentence',
      cleanTreebank(60) +
        block(
          Array.from({ length: 2000 }, (_, at) => `w/NOUN/${Math.min(at, 1)}/${at ? 'obj' : 'root'}`).join(
            ' ',
          ),
        ),
    ],
    [
      'sentences that all fall in one fold',
      Array.from({ length: 60 }, (_, at) => block(`a/T${at}/2/x b/VERB/0/root`)).join(''),
    ],
    ['trees with no relations', cleanTreebank(80).replace(/\w+(?=\t_\t_$)/gm, '_')],
  ])('finds nothing to say about %s', (_, input) => {
    expect(stemma(['review', '-'], { input })).toMatchObject({ status: 0, stdout: '' });
  });

  it('says how many more trees it needs', () => {
    expect(stemma(['review', '-'], { input: cleanTreebank(1) }).stderr).toContain(
      'has 1 distinct tree, and needs 49 more',
    );
  });

  it('refuses a newer file of dismissals, and a file with no trees', () => {
    const { run } = setUp({
      'a.conllu': cleanTreebank(1),
      'b.conllu': '',
      '.stemma-dismissed.jsonl': '{"format":"stemma-dismissals","version":9}\n',
    });
    expect(run('review', 'a.conllu')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/dismissed.jsonl: it has version 9/),
    });
    expect(run('review', 'b.conllu')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/No trees in b.conllu/),
    });
  });
});
