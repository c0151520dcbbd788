/** An item of the review queue, and which items are shown. */
import type { Confidence, FindingKind } from '../protocol/findings';
import type { WordId } from '../tree/tree';
import type { Suggestion } from './suspicion';

export interface Finding<Place = unknown> extends Suggestion {
  readonly kind: FindingKind;
  /** The sentence, in whatever form the caller keeps it. */
  readonly place: Place;
  readonly word: WordId;
  /** The word's annotated arc. */
  readonly head: WordId;
  readonly deprel: string;
  /** Of a duplicate, the sentence that is annotated as suggested. */
  readonly twin?: Place;
  /** From 0 to 1, as `signals.ts` gives it. */
  readonly score: number;
}

/** The least score of each level. */
const [STRONG, LIKELY, POSSIBLE] = [0.75, 0.55, 0.3];

/** A finding that scores less is no likelier to be a mistake than a suspicion picked at random. */
export const LEAST_SCORE = 0.1;

export function confidenceOf({ score }: Pick<Finding, 'score'>): Confidence {
  return score >= LIKELY ? 'likely' : score >= POSSIBLE ? 'possible' : 'doubtful';
}

/** Whether a finding is worth interrupting the annotator for. */
export function isStrong({ score }: Finding): boolean {
  return score >= STRONG;
}
