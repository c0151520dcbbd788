/** An item of the review queue, and which items are shown. */
import { isUnanimous, probabilityOf, type ScoredArc, type SuspiciousArc } from './error-detector';
import type { EvidenceKind, PatternEvidence } from './evidence';

export interface Finding<Place = unknown> extends SuspiciousArc {
  /** The sentence, in whatever form the caller keeps it. */
  readonly place: Place;
  /** The dependent's tag. */
  readonly upos: string;
  /** The best of the alternatives that breaks no rule. */
  readonly suggestion: ScoredArc;
  readonly evidence: ReadonlyMap<EvidenceKind, PatternEvidence>;
  /** How many words the evidence was counted in. */
  readonly treebankWords: number;
  /** From 0 to 1, as `signals.ts` gives it. */
  readonly score: number;
}

/** A finding with this score is clearly likelier to be a mistake than not. */
const STRONG_SCORE = 0.6;
/** The models of a small treebank never score that high, so the only exception to a common pattern is strong too. */
const ONLY_EXCEPTION = { probability: 0.95, otherCases: 200 };

/** Whether a finding is worth interrupting the annotator for. */
export function isStrong(finding: Finding): boolean {
  const { score, suggestion, evidence } = finding;
  if (score >= STRONG_SCORE) return true;
  const isOnlyException = [...evidence.values()].some(
    ({ annotated, strength }) =>
      strength > 0 && annotated.othersAlike === 0 && annotated.otherCases >= ONLY_EXCEPTION.otherCases,
  );
  return (
    isOnlyException &&
    isUnanimous(finding, suggestion) &&
    probabilityOf(suggestion) >= ONLY_EXCEPTION.probability
  );
}

/** A wrong arc makes the arcs around it look wrong too. Of each such cluster, this keeps the first. */
export function onePerMistake<Found extends Finding>(ranked: readonly Found[]): Found[] {
  const keptByPlace = new Map<unknown, Found[]>();
  return ranked.filter((finding) => {
    const kept = keptByPlace.get(finding.place) ?? [];
    if (kept.some((other) => haveOneCause(finding, other))) return false;
    keptByPlace.set(finding.place, [...kept, finding]);
    return true;
  });
}

function haveOneCause(a: Finding, b: Finding): boolean {
  const isHeadOf = (upper: Finding, { annotated, suggestion }: Finding): boolean =>
    upper.suggestion.word === annotated.head || upper.suggestion.word === suggestion.head;
  if (isHeadOf(a, b) || isHeadOf(b, a)) return true;
  const [first, second] = [a.annotated, b.annotated];
  if (first.head !== second.head) return false;
  const moveTogether = a.suggestion.head === b.suggestion.head && a.suggestion.head !== first.head;
  const competeForRelation =
    first.deprel === second.deprel ||
    a.suggestion.deprel === second.deprel ||
    b.suggestion.deprel === first.deprel;
  return moveTogether || competeForRelation;
}
