/** What the annotator made of some findings says what to expect of those that are like them. */
import { addCount } from '../learning/counts';
import { logistic } from '../learning/probability';
import type { FindingPattern, FindingText } from '../protocol/findings';
import { groupKeyOf } from './finding-pattern';
import { confidenceOf } from './findings';

export interface Feedback {
  readonly text: Pick<FindingText, 'pattern'>;
  readonly isAccepted: boolean;
}

/** The same change to the same words counts most, and the same change to other words a little. */
const LIKENESSES = [
  { weight: 1.5, keyOf: groupKeyOf },
  { weight: 0.5, keyOf: (pattern: FindingPattern) => groupKeyOf({ ...pattern, words: '' }) },
];

/** The findings with a new `score` and `confidence`, the highest score first. */
export function withFeedback<Found extends Pick<FindingText, 'pattern' | 'score' | 'confidence'>>(
  findings: readonly Found[],
  feedback: readonly Feedback[],
): Found[] {
  const [accepted, dismissed] = [new Map<string, number>(), new Map<string, number>()];
  for (const { text, isAccepted } of feedback) {
    for (const { keyOf } of LIKENESSES) addCount(isAccepted ? accepted : dismissed, keyOf(text.pattern));
  }
  const logOddsAt = (key: string): number =>
    Math.log1p(accepted.get(key) ?? 0) - Math.log1p(dismissed.get(key) ?? 0);
  const rescored = findings.map((finding) => {
    const shift = LIKENESSES.reduce(
      (sum, { weight, keyOf }) => sum + weight * logOddsAt(keyOf(finding.pattern)),
      0,
    );
    if (shift === 0) return finding;
    const score = logistic(Math.log(finding.score / (1 - finding.score)) + shift);
    return { ...finding, score, confidence: confidenceOf({ score }) };
  });
  return rescored.sort((a, b) => b.score - a.score);
}
