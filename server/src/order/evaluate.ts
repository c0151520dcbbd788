import { seededRandom, shuffled } from '../learning/random';
import { measureProjectivity } from '../tree/projectivity';
import { reorderHeads, reorderTree, wordIds, type Heads, type Tree, type WordId } from '../tree/tree';
import { foldCase } from './hide-order';
import { bleu, spearman } from './measures';

export interface Evaluation {
  readonly sentences: number;
  /** Taken for each sentence, then averaged. */
  readonly spearman: number;
  /** The share of sentences whose lower-cased words come out as attested. */
  readonly exactMatch: number;
  readonly bleu: number;
  /** The share of words that lie in no arc's gap, which is what the paper's Table 1 reports. */
  readonly projectivity: number;
  readonly attestedProjectivity: number;
}

export interface PredictedOrder {
  readonly tree: Tree;
  readonly order: readonly WordId[];
}

export type Orderer = (tree: Tree) => readonly WordId[];

/** The paper leaves out one-word sentences, which cannot be put in a wrong order. */
export function canBeEvaluated(tree: Tree): boolean {
  return tree.words.length > 1;
}

/** Scrambles each sentence before it is ordered, so that even twins fall at random. */
export function withShuffledInput(orderOf: Orderer, seed: number): Orderer {
  const random = seededRandom(seed);
  return (tree) => {
    const scrambled = shuffled(wordIds(tree.heads), random);
    return orderOf(reorderTree(tree, scrambled)).map((id) => scrambled[id - 1]);
  };
}

export function evaluate(outcomes: readonly PredictedOrder[]): Evaluation {
  const texts = outcomes.map(({ tree, order }) => {
    const attested = tree.words.map((word) => foldCase(word.form));
    return { attested, predicted: order.map((id) => attested[id - 1]) };
  });
  const exact = texts.filter(({ attested, predicted }) =>
    attested.every((form, at) => form === predicted[at]),
  );
  return {
    sentences: outcomes.length,
    spearman: outcomes.reduce((sum, { order }) => sum + spearman(order), 0) / outcomes.length,
    exactMatch: exact.length / outcomes.length,
    bleu: bleu(texts),
    projectivity: projectivityRate(outcomes.map(({ tree, order }) => reorderHeads(tree.heads, order))),
    attestedProjectivity: projectivityRate(outcomes.map(({ tree }) => tree.heads)),
  };
}

function projectivityRate(sentences: readonly Heads[]): number {
  const words = sentences.reduce((sum, heads) => sum + heads.length - 1, 0);
  return 1 - sentences.reduce((sum, heads) => sum + measureProjectivity(heads).wordsInGaps, 0) / words;
}
