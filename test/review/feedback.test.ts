import { describe, expect, it } from 'vitest';
import { withFeedback } from '../../server/src/review/feedback';

const finding = (words: string, suggested: string) => ({
  pattern: { kind: 'upos' as const, words, annotated: 'SCONJ', suggested },
  score: 0.25,
  confidence: 'possible' as const,
});
const [unlike, sameChange, same] = [finding('as', 'ADP'), finding('which', 'PRON'), finding('that', 'PRON')];
const after = (...verdicts: boolean[]) =>
  withFeedback(
    [unlike, sameChange, same],
    verdicts.map((isAccepted) => ({ text: same, isAccepted })),
  ).map(({ pattern, confidence }) => `${pattern.words} ${confidence}`);

describe('feedback', () => {
  it('moves findings like an accepted one up, the same words most', () =>
    expect(after(true)).toEqual(['that likely', 'which possible', 'as possible']));

  it('moves those like a dismissed one down, and out of the queue', () =>
    expect(after(false, false).at(-1)).toBe('that doubtful'));

  it('moves nothing when the verdicts cancel out', () => expect(after(true, false)).toEqual(after()));
});
