/** Which words a model met in training, so that a prediction can say what it backed off to. */
import { hashText } from '../../learning/hash';
import type { HiddenOrder, UnorderedNode } from '../hide-order';
import { BACK_OFF_LEVELS, type BackOff } from '../linearizer';
import { wordKeys } from '../word-keys';

/** The hash of every key of every word. */
export function listKnownWords(examples: readonly HiddenOrder[]): Int32Array {
  const known = new Set<number>();
  for (const { tree } of examples)
    for (const node of tree) for (const key of wordKeys(node)) known.add(hashText(key));
  return Int32Array.from(known).sort();
}

export function backOffFinder(knownWords: Int32Array): (node: UnorderedNode) => BackOff {
  const known = new Set(knownWords);
  return (node) => {
    const level = wordKeys(node).findIndex((key) => known.has(hashText(key)));
    return level < 0 ? 'unseen' : BACK_OFF_LEVELS[level];
  };
}
