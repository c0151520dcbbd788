import { seededRandom, shuffled } from '../../learning/random';
import type { TrainingOptions } from '../../learning/training';
import type { HiddenOrder } from '../hide-order';
import { attestedLayout, forEachAttested } from './domains';
import { describe, type Description } from './features';
import { listKnownWords } from './known-words';
import { learnLifting } from './lifting';
import type { PrecedenceModel } from './model';
import { NetworkLearner } from './network-learner';
import { commonFeatures, rowFinder } from './vocabulary';

const EPOCHS = 8;
/** Scales the scores so that the probabilities hold on sentences that the network has not seen. */
const CONFIDENCE = 0.85;

export function trainModel(
  examples: readonly HiddenOrder[],
  { seed, onProgress }: TrainingOptions<HiddenOrder>,
): PrecedenceModel {
  const random = seededRandom(seed);
  const layouts = examples.map(attestedLayout);
  const lifting = learnLifting(layouts, random);

  const descriptions: Description[] = [];
  const orders: (readonly number[])[] = [];
  layouts.forEach((layout, index) =>
    forEachAttested(layout, examples[index], (setting, order) => {
      descriptions.push(describe(setting));
      orders.push(order);
    }),
  );
  const vocabulary = commonFeatures(descriptions);
  const inputs = descriptions.map(rowFinder(vocabulary));

  const learner = new NetworkLearner(vocabulary.length, random);
  const steps = EPOCHS * inputs.length;
  for (let epoch = 1, step = 0; epoch <= EPOCHS; epoch++) {
    let loss = 0;
    for (const index of shuffled([...inputs.keys()], random))
      loss += learner.learn(inputs[index], orders[index], 1 - step++ / steps);
    onProgress?.({
      fraction: epoch / EPOCHS,
      point: { step: epoch, loss: loss / Math.max(inputs.length, 1) },
    });
  }
  const { embeddings, output } = learner.result();
  const network = { embeddings, output: output.map((weight) => weight * CONFIDENCE) };
  return { vocabulary, network, lifting, knownWords: listKnownWords(examples) };
}
