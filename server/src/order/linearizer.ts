import type { Parameters } from '../learning/model-format';
import type { TrainingOptions } from '../learning/training';
import type { Tree, WordId } from '../tree/tree';
import type { BackOff } from './back-off';
import { hideOrder, restoreIds, type HiddenOrder, type NodeId, type UnorderedTree } from './hide-order';
import { sortPoset, type Poset } from './poset';

/** What a model's choice of one word's place rests on. */
export interface PlacementEvidence {
  readonly backOff: BackOff;
  /** How many training arcs the weight is the mean of. */
  readonly cases?: number;
  /** The probability that the word comes before its head. */
  readonly probabilityBefore?: number;
}

export interface Prediction {
  readonly poset: Poset;
  /** One for each node. */
  readonly evidence: readonly PlacementEvidence[];
}

/**
 * One thing that an attested order does, and how likely the model thinks it. In a `pair`, `node` comes before `other`,
 * which is its head or is ordered beside it. In a `lift`, `node` has left its head's phrase for that of `other`.
 */
export interface OrderChoice {
  readonly kind: 'pair' | 'lift';
  readonly node: NodeId;
  readonly other: NodeId;
  readonly probability: number;
}

export interface Linearizer {
  predict(tree: UnorderedTree): Prediction;
  /** Only a model that gives probabilities to whole orders has this. */
  judge?(attested: HiddenOrder): OrderChoice[];
}

export type JudgingLinearizer = Required<Linearizer>;

/** A way of learning word order. `load` throws `ModelError` on parameters that `train` cannot have made. */
export interface Method {
  train(
    examples: readonly HiddenOrder[],
    options: TrainingOptions<HiddenOrder>,
  ): Parameters | Promise<Parameters>;
  load(parameters: Parameters): Linearizer | Promise<Linearizer>;
}

/** A prediction in the sentence's own IDs. */
export interface Linearization {
  readonly order: readonly WordId[];
  readonly poset: Poset;
  /** Word `id`'s is `evidence[id - 1]`. */
  readonly evidence: readonly PlacementEvidence[];
}

export function linearize(linearizer: Linearizer, tree: Tree): Linearization {
  const hidden = hideOrder(tree);
  const prediction = linearizer.predict(hidden.tree);
  const order = sortPoset(prediction.poset);
  const idOf = restoreIds(hidden, order);
  const evidence = new Array<PlacementEvidence>(idOf.length);
  idOf.forEach((id, node) => (evidence[id - 1] = prediction.evidence[node]));
  return {
    order: order.map((node) => idOf[node]),
    poset: prediction.poset.map(({ from, to, weight }) => ({ from: idOf[from], to: idOf[to], weight })),
    evidence,
  };
}
