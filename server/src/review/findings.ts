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
  /** The code of a rule that the annotation breaks and the suggestion keeps. */
  readonly mendedRule?: string;
  /** From 0 to 1, as `signals.ts` gives it. */
  readonly score: number;
}

/** The least score of each level. Many mistakes were never corrected, so more than this share of the findings are real. */
const [STRONG, LIKELY, POSSIBLE] = [0.5, 0.35, 0.2];
/** In nats, as `strengthOf` gives it: what five like words say if they all agree with the suggestion. */
const AMPLE_EVIDENCE = 2.3;

/** A finding that scores less is no likelier to be a mistake than a word picked at random. */
export const LEAST_SCORE = 0.05;

export function confidenceOf({ score }: Pick<Finding, 'score'>): Confidence {
  return score >= LIKELY ? 'likely' : score >= POSSIBLE ? 'possible' : 'doubtful';
}

/** Whether a finding is worth interrupting the annotator for. If it rests on like words, there must be several. */
export function isStrong({ kind, score, measures }: Finding): boolean {
  if (kind === 'deps' || kind === 'duplicate') return score >= STRONG;
  if (kind === 'arc' && measures.onlyException) return score >= POSSIBLE;
  return score >= STRONG && (measures.bestStrength ?? 0) >= AMPLE_EVIDENCE;
}
