/**
 * Skip-gram with negative sampling over any contexts, not only neighbouring words: Levy and Goldberg's word2vecf
 * ("Dependency-based word embeddings", 2014).
 */
import { logistic } from './probability';
import type { Random } from './random';

/** Word `words[i]` was seen in context `contexts[i]`. Both are numbered from 0. */
export interface Cooccurrences {
  readonly words: readonly number[];
  readonly contexts: readonly number[];
  readonly wordCount: number;
  readonly contextCount: number;
}

/** These three are word2vec's defaults. */
const NEGATIVE_SAMPLES = 5;
const FIRST_RATE = 0.025;
const NOISE_EXPONENT = 0.75;

const EPOCHS = 5;
/** A few sentences need many more passes than `EPOCHS`, and a large corpus gains little from all of them. */
const FEWEST_UPDATES = 50_000;
const MOST_UPDATES = 5_000_000;
/** Slots in the table that noise is drawn from, for the average context. */
const NOISE_SLOTS = 16;

/** One row of `dimension` numbers for each word. Words seen in like contexts point the same way. */
export function trainSkipGram(seen: Cooccurrences, dimension: number, random: Random): Float32Array {
  const words = Float32Array.from({ length: seen.wordCount * dimension }, () => (random() - 0.5) / dimension);
  if (seen.words.length === 0) return words;
  const contexts = new Float32Array(seen.contextCount * dimension);
  const noise = noiseTable(seen);
  const change = new Float32Array(dimension);
  const updates = Math.min(Math.max(EPOCHS * seen.words.length, FEWEST_UPDATES), MOST_UPDATES);
  for (let update = 0; update < updates; update++) {
    const rate = FIRST_RATE * (1 - update / updates);
    const pair = Math.floor(random() * seen.words.length);
    const wordAt = seen.words[pair] * dimension;
    change.fill(0);
    for (let sample = 0; sample <= NEGATIVE_SAMPLES; sample++) {
      const context = sample === 0 ? seen.contexts[pair] : noise[Math.floor(random() * noise.length)];
      if (sample > 0 && context === seen.contexts[pair]) continue;
      const contextAt = context * dimension;
      let score = 0;
      for (let axis = 0; axis < dimension; axis++) score += words[wordAt + axis] * contexts[contextAt + axis];
      const step = rate * ((sample === 0 ? 1 : 0) - logistic(score));
      for (let axis = 0; axis < dimension; axis++) {
        change[axis] += step * contexts[contextAt + axis];
        contexts[contextAt + axis] += step * words[wordAt + axis];
      }
    }
    for (let axis = 0; axis < dimension; axis++) words[wordAt + axis] += change[axis];
  }
  return words;
}

/** Each context fills a share of the slots that goes with its frequency to the power of `NOISE_EXPONENT`. */
function noiseTable({ contexts, contextCount }: Cooccurrences): Int32Array {
  const counts = new Float64Array(contextCount);
  for (const context of contexts) counts[context]++;
  const shares = counts.map((count) => count ** NOISE_EXPONENT);
  const table = new Int32Array(contextCount * NOISE_SLOTS);
  const slotsPerShare = table.length / shares.reduce((sum, share) => sum + share);
  let filled = 0;
  shares.forEach((share, context) => {
    const start = Math.round(filled);
    filled += share * slotsPerShare;
    table.fill(context, start, Math.round(filled));
  });
  return table;
}
