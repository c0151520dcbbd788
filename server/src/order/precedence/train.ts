import { hashText } from '../../learning/hash';
import { seededRandom, shuffled, type Random } from '../../learning/random';
import type { OnProgress, TrainingOptions } from '../../learning/training';
import { commonestKeys, Vocabulary } from '../../learning/vocabulary';
import { wordKeys } from '../back-off';
import type { HiddenOrder } from '../hide-order';
import { fitConfidence } from './calibration';
import { attestedHosts, forEachAttested, MOST_ITEMS, type HostedTree } from './domains';
import { FeatureNumbers } from './feature-numbers';
import { describe, toRows, type DomainFeatures } from './features';
import { ROW_WIDTH } from './kernels';
import { learnLifting } from './lifting';
import type { TrainedModel } from './model';
import { OUTPUT_WEIGHTS } from './network';
import { pairNetworkTrainer, type PairNetworkTrainer } from './network-trainer';
import { logOddsBefore } from './scores';

/** `mostKeys` keeps a network under 4 MB. The features that a large treebank loses to it are its rarest. */
const FEATURE_LIMITS = { leastCount: 3, mostKeys: 32_000 };
/** A second network evens out the chances of training. A larger treebank has less need of that, and gets one. */
const MOST_WORDS_FOR_TWO_NETWORKS = 80_000;
/** A small treebank needs more passes than a large one, and can afford them. */
const WORDS_TO_SEE = 360_000;
const LEAST_EPOCHS = 8;
const MOST_EPOCHS = 12;
/** In nats. Most domains are soon this easy, and then are revisited in proportion to their loss. */
const EASY_LOSS = 0.1;
const LEAST_REVISITING = 0.25;
/** One sentence in this many is held out to calibrate on halfway through, and is learned from only after that. */
const HELD_OUT_EVERY = 10;
/** Makes up for the confidence that the network gains in the second half. */
const LATER_CAUTION = 0.88;

/** An attested domain, and how badly each network did on it last time. */
interface TrainingDomain {
  description: DomainFeatures;
  readonly order: readonly number[];
  readonly isHeldOut: boolean;
  readonly losses: number[];
}

export function trainModel(
  examples: readonly HiddenOrder[],
  { seed, onProgress }: TrainingOptions<HiddenOrder>,
): TrainedModel {
  const random = seededRandom(seed);
  const hostedTrees = examples.map(attestedHosts);
  const lifting = learnLifting(hostedTrees, random);
  const domains = hostedTrees.flatMap((hosted, index) =>
    trainingDomainsOf(hosted, examples[index], (index + 1) % HELD_OUT_EVERY === 0),
  );
  const vocabulary = numberFeatures(domains);

  const words = examples.reduce((sum, { tree }) => sum + tree.length, 0);
  const epochs = Math.max(LEAST_EPOCHS, Math.min(Math.round(WORDS_TO_SEE / words), MOST_EPOCHS));
  const networks = words <= MOST_WORDS_FOR_TWO_NETWORKS ? 2 : 1;
  const network = trainNetworks(domains, vocabulary.hashes.length, { networks, epochs }, random, onProgress);
  const knownWords = new Vocabulary(
    examples.flatMap(({ tree }) => tree.flatMap((node) => wordKeys(node).map(hashText))),
  );
  return { vocabulary, network, lifting, knownWords };
}

/** Chooses the features that get a row, and leaves each domain described by rows. Each hash is looked up only once. */
function numberFeatures(domains: readonly TrainingDomain[]): FeatureNumbers {
  const seen = new FeatureNumbers();
  const counts: number[] = [];
  for (const {
    description: { features },
  } of domains) {
    for (let at = 0; at < features.length; at++) {
      const number = (features[at] = seen.add(features[at]));
      counts[number] = (counts[number] ?? 0) + 1;
    }
  }
  const { hashes } = seen;
  const common = new Map<number, number>();
  counts.forEach((count, number) => count >= FEATURE_LIMITS.leastCount && common.set(hashes[number], count));
  const vocabulary = new FeatureNumbers(commonestKeys(common, FEATURE_LIMITS, (a, b) => a - b).keys);
  const rows = hashes.map((hash) => vocabulary.numberOf(hash));
  for (const domain of domains)
    domain.description = toRows(domain.description, { numberOf: (number) => rows[number] });
  return vocabulary;
}

/**
 * The networks differ in their first weights, their dropout and their order of learning, and their scores are averaged.
 * Each is the mean of its weights after each pass from the middle one on.
 */
function trainNetworks(
  domains: readonly TrainingDomain[],
  rows: number,
  { networks, epochs }: { readonly networks: number; readonly epochs: number },
  random: Random,
  onProgress: OnProgress,
): TrainedModel['network'] {
  const trainers = Array.from({ length: networks }, () => pairNetworkTrainer(rows, random));
  let current: readonly TrainingDomain[] = domains.filter(({ isHeldOut }) => !isHeldOut);
  let confidence = 1;
  for (let epoch = 0; epoch < epochs; epoch++) {
    if (epoch === Math.floor(epochs / 2)) {
      const heldOut = domains.filter(({ isHeldOut }) => isHeldOut);
      confidence = LATER_CAUTION * fitConfidence(heldOut.flatMap((domain) => meanLogOdds(trainers, domain)));
      current = domains;
    }
    trainers.forEach((trainer, network) => {
      for (const { description, order, losses } of shuffled(current, random)) {
        if (random() < Math.max(LEAST_REVISITING, (losses[network] ?? Infinity) / EASY_LOSS))
          losses[network] = trainer.learn(description, order);
      }
      if (epoch + 1 >= epochs / 2) trainer.keepWeights();
    });
    const loss = current.reduce((sum, { losses }) => sum + losses[0] / current.length, 0);
    onProgress?.({ fraction: (epoch + 1) / epochs, point: { step: epoch + 1, loss } });
  }
  const embeddings = new Float32Array(networks * rows * ROW_WIDTH);
  const output = new Float32Array(networks * OUTPUT_WEIGHTS);
  trainers.forEach((trainer, network) => {
    const weights = trainer.weights();
    embeddings.set(weights.embeddings, network * rows * ROW_WIDTH);
    output.set(weights.output, network * OUTPUT_WEIGHTS);
  });
  return { embeddings, output: output.map((weight) => (weight * confidence) / networks) };
}

/** For each pair of a domain's items, of their attested order. */
function meanLogOdds(
  trainers: readonly PairNetworkTrainer[],
  { description, order }: TrainingDomain,
): number[] {
  const scored = trainers.map((trainer) => trainer.scorePairs(description));
  const meanOf = (first: number, second: number): number =>
    scored.reduce((sum, scores) => sum + logOddsBefore(scores, order.length, first, second), 0) /
    scored.length;
  return order.flatMap((first, at) => order.slice(at + 1).map((second) => meanOf(first, second)));
}

/** A host of more items than one domain holds is left out: its parts are arbitrary, and slow to learn from. */
function trainingDomainsOf(hosted: HostedTree, example: HiddenOrder, isHeldOut: boolean): TrainingDomain[] {
  const domains: TrainingDomain[] = [];
  forEachAttested(hosted, example, (placed, order) => {
    const [host] = placed.domain;
    if (hosted.guests[host].length < MOST_ITEMS)
      domains.push({ description: describe(placed), order, isHeldOut, losses: [] });
  });
  return domains;
}
