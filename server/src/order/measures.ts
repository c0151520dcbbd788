import { countAll, type Counts } from '../learning/counts';
import type { WordId } from '../tree/tree';

/** Spearman's ρ of a predicted order against the attested one, which is 1, 2, 3, … One word gives 1. */
export function spearman(order: readonly WordId[]): number {
  const count = order.length;
  if (count < 2) return 1;
  const squares = order.reduce((sum, id, index) => sum + (id - index - 1) ** 2, 0);
  return 1 - (6 * squares) / (count * (count ** 2 - 1));
}

/** The fewest words that must move to turn the attested order into this one: all but a longest rising run. */
export function movedWords(order: readonly WordId[]): WordId[] {
  // Of equally long runs, take the one whose words strayed least, which is how a reader sees it.
  const worth = (index: number): number => 1 - Math.abs(order[index] - index - 1) / order.length ** 2;
  const best: number[] = [];
  const previous: number[] = [];
  let last = -1;
  order.forEach((id, index) => {
    let from = -1;
    for (let earlier = 0; earlier < index; earlier++) {
      if (order[earlier] < id && (from < 0 || best[earlier] > best[from])) from = earlier;
    }
    previous.push(from);
    best.push((from < 0 ? 0 : best[from]) + worth(index));
    if (last < 0 || best[index] > best[last]) last = index;
  });
  const kept = new Set<number>();
  for (let index = last; index >= 0; index = previous[index]) kept.add(index);
  return order.filter((_, index) => !kept.has(index));
}

const BLEU_ORDER = 4;

/** Corpus BLEU-4, unsmoothed, from 0 to 100. Both orders have the same words, so there is no brevity penalty. */
export function bleu(
  pairs: readonly { attested: readonly string[]; predicted: readonly string[] }[],
): number {
  let logPrecision = 0;
  for (let length = 1; length <= BLEU_ORDER; length++) {
    let matched = 0;
    let total = 0;
    for (const { attested, predicted } of pairs) {
      const available = countNgrams(attested, length);
      for (const [ngram, count] of countNgrams(predicted, length)) {
        matched += Math.min(count, available.get(ngram) ?? 0);
        total += count;
      }
    }
    if (matched === 0) return 0;
    logPrecision += Math.log(matched / total) / BLEU_ORDER;
  }
  return 100 * Math.exp(logPrecision);
}

function countNgrams(words: readonly string[], length: number): Counts {
  return countAll(words.slice(length - 1).map((_, start) => words.slice(start, start + length).join('\t')));
}
