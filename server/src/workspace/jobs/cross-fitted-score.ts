/** How well a treebank's own word-order model does on sentences that it did not learn from. */
import { foldOf } from '../../learning/folds';
import type { Parameters } from '../../learning/model-format';
import { linearize, type Method } from '../../order/linearizer';
import { spearman } from '../../order/measures';
import { firstWords, type Corpus } from './corpus';

export interface CrossFittedScore {
  readonly spearman: number;
  readonly sentences: number;
}

/** Under half a second's work, and enough for a standard error of about 0.015. */
const SCORED_WORDS = 8_000;

/** Entry `fold` of `folds` did not learn from that fold. There is no score if every sentence has just one word. */
export async function scoreFolds(
  method: Method,
  folds: readonly Parameters[],
  { trees }: Corpus,
): Promise<CrossFittedScore | undefined> {
  const sample = firstWords(
    trees.filter(({ words }) => words > 1),
    SCORED_WORDS,
  );
  if (sample.length === 0) return undefined;
  const linearizers = await Promise.all(folds.map(async (fold) => method.load(fold)));
  const sum = sample.reduce(
    (total, { key, read }) => total + spearman(linearize(linearizers[foldOf(key)], read()).order),
    0,
  );
  return { spearman: sum / sample.length, sentences: sample.length };
}
