/** Counts the words that have some traits. Only what is asked for beforehand is counted, in one pass. */
import { addCount, type Counts } from '../../learning/counts';
import type { GraphNode, SentenceGraph } from '../../tree/graph';
import type { Trait, TraitValue } from './traits';

/** The words that meet the conditions on the way to it. */
interface Branch {
  readonly narrower: Map<Trait, Map<string, Branch>>;
  readonly counts: Map<Trait, Map<string, number>>;
}

const newBranch = (): Branch => ({ narrower: new Map(), counts: new Map() });

export class TraitCounts {
  readonly #root = newBranch();

  /** The values of `trait` among the words that meet the conditions. The result fills up as sentences are added. */
  watch(conditions: readonly TraitValue[], trait: Trait): Counts {
    let branch = this.#root;
    for (const condition of conditions) {
      const byValue = entryOf(branch.narrower, condition.trait, () => new Map<string, Branch>());
      branch = entryOf(byValue, condition.value, newBranch);
    }
    return entryOf(branch.counts, trait, () => new Map<string, number>());
  }

  add(sentence: SentenceGraph): void {
    for (const word of sentence.nodes) addWord(this.#root, word, sentence);
  }
}

function addWord({ narrower, counts }: Branch, word: GraphNode, sentence: SentenceGraph): void {
  for (const [trait, values] of counts) {
    const value = trait.read(word, sentence);
    if (value !== undefined) addCount(values, value);
  }
  for (const [trait, byValue] of narrower) {
    const value = trait.read(word, sentence);
    const branch = value === undefined ? undefined : byValue.get(value);
    if (branch) addWord(branch, word, sentence);
  }
}

export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}
