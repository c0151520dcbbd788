/** What makes an arc suspicious, and by how much. `npm run bench:review` fits the weights and tests each signal. */
import { baseRelation } from '../conllu/row';
import { logistic } from '../learning/probability';
import type { Word } from '../tree/tree';
import type { Arc } from './arc';
import type { Doubt } from './doubts';
import { shareOf, type Evidence, type HabitKind } from './evidence';

export interface Suspect {
  readonly word: Word;
  readonly doubt: Doubt;
  readonly suggestion: Arc;
  readonly evidence: ReadonlyMap<HabitKind, Evidence>;
  /** The words of the treebank. */
  readonly words: number;
}

interface Signal {
  readonly weight: number;
  readonly measure: (suspect: Suspect) => number;
}

/** In nats. Beyond it, the model is sure only that it has not met the like. */
const MOST_SURPRISE = 8;
const FUNCTION_TAGS = new Set(['ADP', 'AUX', 'CCONJ', 'DET', 'PART', 'PRON', 'SCONJ']);

const BIAS = -2.08;

export const SIGNALS = {
  /** The relation is unlikely with this head. */
  relation: { weight: 0.28, measure: ({ doubt }) => Math.min(-doubt.annotated.ofRelation, MOST_SURPRISE) },
  /** The head is unlikely for this relation. */
  head: { weight: 0.22, measure: ({ doubt }) => -doubt.annotated.ofFit },
  /** A rare relation always surprises a model, and is seldom chosen by accident. */
  commonRelation: {
    weight: 0.14,
    measure: ({ evidence, words }) => Math.log((evidence.get('headTag')?.annotated.cases ?? 1) / words),
  },
  /** The relation seldom has a head with this tag. */
  headTag: { weight: 0.13, measure: ({ evidence }) => rarityOf(evidence.get('headTag')) },
  /** Function words leave an annotator little real choice. */
  functionWord: { weight: 0.68, measure: ({ word }) => Number(FUNCTION_TAGS.has(word.upos)) },
  /** The suggestion changes only the subtype. */
  onlySubtype: {
    weight: -0.25,
    measure: ({ doubt: { annotated }, suggestion: { head, deprel } }) =>
      Number(head === annotated.head && baseRelation(deprel) === baseRelation(annotated.deprel)),
  },
  /** The parsers that choose the annotated head. */
  parsers: {
    weight: -0.12,
    measure: ({ doubt: { votes, annotated } }) => votes.filter(({ head }) => head === annotated.head).length,
  },
} satisfies Record<string, Signal>;

/** From 0 to 1. In the treebank that the weights were fitted on, it is the chance that the arc was later corrected. */
export function scoreOf(suspect: Suspect): number {
  const signals: readonly Signal[] = Object.values(SIGNALS);
  return logistic(signals.reduce((sum, { weight, measure }) => sum + weight * measure(suspect), BIAS));
}

/** In nats, how seldom the pattern's other cases are annotated as this one is. */
function rarityOf(evidence: Evidence | undefined): number {
  return evidence ? -Math.log(shareOf(evidence.annotated)) : 0;
}
