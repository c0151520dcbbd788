/** What makes an arc suspicious, and by how much. `npm run bench:review` fits the weights and tests each signal. */
import { baseRelation } from '../conllu/row';
import { logistic } from '../learning/probability';
import { shareOf, type PatternEvidence } from './evidence';
import type { Finding } from './findings';

interface Signal {
  readonly weight: number;
  readonly measure: (finding: Omit<Finding, 'score'>) => number;
}

/** In nats. A greater surprisal says only that the model has not met such an arc. */
const MOST_SURPRISAL = 8;
const FUNCTION_TAGS = new Set(['ADP', 'AUX', 'CCONJ', 'DET', 'PART', 'PRON', 'SCONJ']);

const BIAS = -2.08;

export const SIGNALS = {
  /** The relation is unlikely with this head. */
  relation: {
    weight: 0.28,
    measure: ({ annotated }) => Math.min(-annotated.relationGivenHead, MOST_SURPRISAL),
  },
  /** The head is unlikely for this relation. */
  head: { weight: 0.22, measure: ({ annotated }) => -annotated.headGivenRelation },
  /** A rare relation always surprises a model, and is seldom chosen by accident. */
  commonRelation: {
    weight: 0.14,
    measure: ({ evidence, treebankWords }) =>
      Math.log((evidence.get('headTag')?.annotated.cases ?? 1) / treebankWords),
  },
  /** The relation seldom has a head with this tag. */
  headTag: { weight: 0.13, measure: ({ evidence }) => rarityOf(evidence.get('headTag')) },
  /** Function words leave an annotator little real choice. */
  functionWord: { weight: 0.68, measure: ({ upos }) => Number(FUNCTION_TAGS.has(upos)) },
  /** The suggestion changes only the subtype. */
  onlySubtype: {
    weight: -0.25,
    measure: ({ annotated, suggestion: { head, deprel } }) =>
      Number(head === annotated.head && baseRelation(deprel) === baseRelation(annotated.deprel)),
  },
  /** The parsers that choose the annotated head. */
  parsers: {
    weight: -0.12,
    measure: ({ votes, annotated }) => votes.filter(({ head }) => head === annotated.head).length,
  },
} satisfies Record<string, Signal>;

/** From 0 to 1. In the treebank that the weights were fitted on, it is the chance that the arc was later corrected. */
export function scoreOf(finding: Omit<Finding, 'score'>): number {
  const signals: readonly Signal[] = Object.values(SIGNALS);
  return logistic(signals.reduce((sum, { weight, measure }) => sum + weight * measure(finding), BIAS));
}

/** In nats, how seldom the pattern's other cases are annotated as this one is. */
function rarityOf(evidence: PatternEvidence | undefined): number {
  return evidence ? -Math.log(shareOf(evidence.annotated)) : 0;
}
