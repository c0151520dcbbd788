/** Which sentences a network learns from, and in what order. */
import { shuffled, type Random } from '../../learning/random';
import type { HiddenOrder } from '../hide-order';
import type { Preset } from './presets';

/** A larger corpus is sampled: the longest training would hardly get through more. */
const MOST_TRAINING_WORDS = 500_000;
/** The dev set is scored for every point of the learning curve. */
const MOST_DEV_WORDS = 10_000;
const HELD_OUT_SHARE = 0.1;
/** Fewer held-out sentences than this would choose a stopping point by luck. */
const FEWEST_HELD_OUT = 20;

/** Without a dev set, a slice of the sentences serves as one if they can spare it. */
export function splitExamples(
  examples: readonly HiddenOrder[],
  givenDev: readonly HiddenOrder[] | undefined,
  random: Random,
): { train: HiddenOrder[]; dev: HiddenOrder[] } {
  const usable = (all: readonly HiddenOrder[]): HiddenOrder[] =>
    shuffled(
      all.filter(({ tree }) => tree.length > 1),
      random,
    );
  const train = usable(examples);
  let dev = upTo(MOST_DEV_WORDS, usable(givenDev ?? []));
  const spare = Math.floor(train.length * HELD_OUT_SHARE);
  if (dev.length === 0 && spare >= FEWEST_HELD_OUT)
    dev = train.splice(0, upTo(MOST_DEV_WORDS, train.slice(0, spare)).length);
  return { train: upTo(MOST_TRAINING_WORDS, train), dev };
}

/** The first sentences, through the one that reaches the limit. */
function upTo(mostWords: number, examples: readonly HiddenOrder[]): HiddenOrder[] {
  let words = 0;
  return examples.filter(({ tree }) => (words += tree.length) - tree.length < mostWords);
}

/** Endless, in a new order each epoch. A batch is never larger than the corpus, which must not be empty. */
export function* batchesOf<Example extends HiddenOrder>(
  examples: readonly Example[],
  limits: Preset['batch'],
  random: Random,
): Generator<Example[], never> {
  let batch: Example[] = [];
  let words = 0;
  for (;;) {
    for (const example of shuffled(examples, random)) {
      batch.push(example);
      words += example.tree.length;
      if (batch.length < Math.min(limits.sentences, examples.length) && words < limits.words) continue;
      yield batch;
      batch = [];
      words = 0;
    }
  }
}
