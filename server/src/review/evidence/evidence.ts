/** How often like words are annotated as a word is, and how often as is suggested for it. */
import { totalOf, type Counts } from '../../learning/counts';
import type { SentenceGraph } from '../../tree/graph';
import type { WordId } from '../../tree/tree';
import type { Comparison } from './comparisons';
import type { TraitCounts } from './trait-counts';
import type { TraitValue } from './traits';

/** The words that are like one word in a comparison. */
export interface LikeWords {
  /** What the like words share. */
  readonly conditions: readonly TraitValue[];
  /** The word's own value of the judged trait, and the values of all the like words. */
  readonly value: string;
  readonly values: Counts;
}

/** The two sides share their `values`, unless the suggestion makes the word like other words. */
export interface Evidence {
  readonly comparison: Comparison;
  readonly annotated: LikeWords;
  readonly suggested: LikeWords;
}

/** Cases added to each value and to each comparison, so that a few like words say little. */
const PRIOR = { alike: 0.5, cases: 2 };

/** The evidence can be weighed once the treebank has been added to `counts`. */
export function watchEvidence(
  comparisons: readonly Comparison[],
  word: WordId,
  sentences: { readonly annotated: SentenceGraph; readonly suggested: SentenceGraph },
  counts: TraitCounts,
): Evidence[] {
  return comparisons.flatMap((comparison) => {
    const annotated = compare(comparison, word, sentences.annotated, counts);
    const suggested = annotated && compare(comparison, word, sentences.suggested, counts);
    return annotated && suggested ? { comparison, annotated, suggested } : [];
  });
}

function compare(
  { given, judged }: Comparison,
  id: WordId,
  sentence: SentenceGraph,
  counts: TraitCounts,
): LikeWords | undefined {
  const word = sentence.nodes[id - 1];
  const conditions: TraitValue[] = [];
  for (const trait of given) {
    const value = trait.read(word, sentence);
    if (value === undefined) return undefined;
    conditions.push({ trait, value });
  }
  const value = judged.read(word, sentence);
  return value === undefined ? undefined : { conditions, value, values: counts.watch(conditions, judged) };
}

/** The like words, and those annotated alike, without the word in question, which is no evidence for itself. */
export function othersOf(
  evidence: Evidence,
  side: 'annotated' | 'suggested',
): { cases: number; alike: number } {
  const { value, values } = evidence[side];
  const isAmong = values === evidence.annotated.values;
  return {
    cases: totalOf(values) - Number(isAmong),
    alike: (values.get(value) ?? 0) - Number(isAmong && value === evidence.annotated.value),
  };
}

/** In nats, how seldom the other like words are annotated so. */
function rarityOf(evidence: Evidence, side: 'annotated' | 'suggested' = 'annotated'): number {
  const { cases, alike } = othersOf(evidence, side);
  return Math.log((cases + PRIOR.cases) / (alike + PRIOR.alike));
}

/** In nats, how much more usual the suggestion is than the annotation. */
export function strengthOf(evidence: Evidence): number {
  return rarityOf(evidence) - rarityOf(evidence, 'suggested');
}
