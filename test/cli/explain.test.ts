import { describe, expect, it } from 'vitest';
import { jsonLines, stemma } from '../support/cli';
import { ADJECTIVES, plantedTreebank } from '../support/planted-order';

const input = plantedTreebank(
  ({ isOrdinal, lemma, luck }) => (isOrdinal || lemma === 'adj1' || lemma === 'adj2') !== luck < 0.05,
)
  .join('')
  .replaceAll('adj1\t', 'l’"é\\\t');
const run = (command: string, request: string, ...more: string[]) =>
  stemma([command, '-', '--request', request, ...more], { input });

describe('stemma explain', () => {
  it('gives conditions whose counts are those of search', () => {
    const conditions = jsonLines(run('explain', ADJECTIVES, '--by', 'A#N', '--format', 'json').stdout);
    expect(conditions.map(({ condition }) => condition)).toEqual([
      'A [NumType=Ord]',
      expect.stringContaining('"l’\\"é\\\\"'),
    ]);
    for (const { condition, value, cases, share } of conditions) {
      const { stdout } = run(
        'search',
        `${ADJECTIVES} with { ${condition} }`,
        '--by',
        'A#N',
        '--format',
        'json',
      );
      const { count, groups } = JSON.parse(stdout);
      expect([count, groups[0].values, groups[0].count / count]).toEqual([cases, [value], share]);
    }
  });

  it('says each condition in plain words', () => {
    expect(run('explain', ADJECTIVES, '--by', 'A#N').stdout).toMatch(
      /^Where A has NumType=Ord:\n {2}A << N in \d+ of \d+ cases \(9\d%, against 2\d% in all\)\n {2}with \{ A \[NumType=Ord\] \}\n/,
    );
  });

  it('says when it finds none, and names a mistake in the key', () => {
    const none = run('explain', 'pattern { N -[amodd]-> A }', '--by', 'A#N');
    expect(none).toMatchObject({
      status: 0,
      stdout: '',
      stderr: expect.stringMatching(/amod\?[^]*No condition .* 0 matches/),
    });
    expect(run('explain', ADJECTIVES, '--by', 'A#X')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/the key .*Nothing is named X/),
    });
  });
});
