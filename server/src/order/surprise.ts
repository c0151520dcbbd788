/**
 * Marked orders: what a sentence does that its model thinks unlikely. Fronting one object turns round its pairs with the
 * verb, the subject and the auxiliary, so those three choices become one surprise, at the object.
 */
import { addCount, commonestFirst } from '../learning/counts';
import { ROOT, type Heads, type Tree, type WordId } from '../tree/tree';
import { hideOrder } from './hide-order';
import type { JudgingLinearizer, Linearizer } from './linearizer';

export interface Surprise {
  /** The top of the phrase that is out of place. */
  readonly word: WordId;
  /** In a `pair`, the word that it should have been on the other side of. In a `lift`, the one whose phrase it joined. */
  readonly other: WordId;
  readonly kind: 'pair' | 'lift';
  /** Of the least likely choice that it takes part in. */
  readonly probability: number;
}

/** No model is surer than this, whatever it says. */
const LEAST_PROBABILITY = 1e-6;

export function canJudge(linearizer: Linearizer): linearizer is JudgingLinearizer {
  return linearizer.judge !== undefined;
}

/** The least likely first, and one for a word at most. Punctuation is left out: its place is no matter of word order. */
export function findSurprises(linearizer: JudgingLinearizer, tree: Tree): Surprise[] {
  const hidden = hideOrder(tree);
  let unlikely = linearizer
    .judge(hidden)
    .map(({ kind, node, other, probability }): Surprise => {
      const [word, otherWord] = [hidden.attested[node], hidden.attested[other]];
      return { kind, word, other: otherWord, probability: Math.max(probability, LEAST_PROBABILITY) };
    })
    .filter(
      ({ word, other, probability }) =>
        probability < 0.5 && !isPunctuation(tree, word) && !isPunctuation(tree, other),
    )
    .sort((a, b) => a.probability - b.probability);
  const weightOf = new Map<WordId, number>();
  for (const choice of unlikely)
    for (const word of suspectsOf(tree, choice)) addCount(weightOf, word, -Math.log(choice.probability));

  const surprises: Surprise[] = [];
  for (const [word] of commonestFirst(weightOf)) {
    const isOwn = (choice: Surprise): boolean => suspectsOf(tree, choice).includes(word);
    const worst = unlikely.find(isOwn);
    if (!worst) continue;
    surprises.push({ ...worst, word, other: worst.word === word ? worst.other : worst.word });
    unlikely = unlikely.filter((choice) => !isOwn(choice));
  }
  return surprises.sort((a, b) => a.probability - b.probability);
}

/** In bits. A sentence is as marked as its least likely choice, so that length alone does not put it first. */
export function bitsOf(surprises: readonly Surprise[]): number {
  return surprises.length === 0 ? 0 : -Math.log2(surprises[0].probability);
}

function isPunctuation({ words }: Tree, word: WordId): boolean {
  return words[word - 1].upos === 'PUNCT';
}

/** The words that may be to blame for a choice. A dependent is placed by its head, and never the other way round. */
function suspectsOf({ heads }: Tree, { kind, word, other }: Surprise): WordId[] {
  if (kind === 'lift' || dominates(heads, other, word)) return [word];
  return dominates(heads, word, other) ? [other] : [word, other];
}

function dominates(heads: Heads, ancestor: WordId, word: WordId): boolean {
  while (word !== ROOT && word !== ancestor) word = heads[word];
  return word === ancestor;
}
