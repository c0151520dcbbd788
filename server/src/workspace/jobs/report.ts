/** Measures a treebank, and how well its own model predicts its word order, with and without punctuation. */
import { nameWord } from '../../conllu/identity';
import { metadata } from '../../conllu/sentence';
import { canBeEvaluated, evaluate, type PredictedOrder } from '../../order/evaluate';
import { linearize } from '../../order/linearizer';
import { spearman } from '../../order/measures';
import { DistancesByLength, profileOf } from '../../order/profile';
import { DEFAULT_ORDER_METHOD } from '../../protocol/models';
import { treesOf } from '../../tree/graph';
import { skipPunctuation, withoutPunctuation } from '../../tree/punctuation';
import { DistanceSums } from '../../tree/statistics';
import { reorderHeads, wordIds, type Tree, type WordId } from '../../tree/tree';
import { LEAST_WORDS_LISTED, type MeasuredTreebank, type Predictability } from '../../views/report/measured';
import { UserError } from '../user-error';
import { filesOf, readCorpus, sentenceAt, type Origin, type TreebankSource } from './corpus';
import type { TrainingInput } from './cross-fitting';
import { lastResult, type Observer } from './job';
import { orderModelOf, orderPlan } from './order-model';
import { selfTrain } from './self-training';

/** The mean is settled long before this, and a larger treebank is sampled. */
const PREDICTED_WORDS = 150_000;
const SENTENCES_SHOWN = 15;
const WORDS_SHOWN = 40;

export interface Measurements {
  readonly withPunctuation: MeasuredTreebank;
  readonly withoutPunctuation: MeasuredTreebank;
}

interface Prediction extends PredictedOrder {
  readonly origin: Origin;
}

export async function* report(input: TrainingInput, observer: Observer): AsyncGenerator<Measurements> {
  const { source } = input;
  const profile = profileOf(everyTree(source, observer.log), true);
  if (profile.statistics.sentences === 0)
    throw new UserError(`${source.name} has no finished tree to report on.`);
  const { detail, predictions } = await predictOrders(input, observer);
  const treebank = { name: source.name, path: source.files[0].path };
  yield {
    withPunctuation: {
      ...treebank,
      ...profile,
      predictability: predictions ? judge(predictions, detail) : detail,
    },
    withoutPunctuation: {
      ...treebank,
      ...profileOf(
        everyTree(source, () => undefined),
        false,
      ),
      predictability: predictions ? judge(predictions.map(dropPunctuation), detail) : detail,
    },
  };
}

/** Copies included. */
function* everyTree(source: TreebankSource, log: Observer['log']): Generator<Tree> {
  for (const { file } of filesOf(source, log)) yield* treesOf(file);
}

/** `detail` says what the model learned from, or why there is none. */
async function predictOrders(
  { source, cache }: TrainingInput,
  observer: Observer,
): Promise<{ detail: string; predictions?: Prediction[] }> {
  const outcome = await lastResult(
    selfTrain({ source, cache, plan: orderPlan(DEFAULT_ORDER_METHOD) }, observer),
  );
  const model = await orderModelOf(outcome, { name: source.name, language: undefined }, observer.log);
  if (model.kind === 'none') return { detail: model.detail };
  const predictions = readCorpus(source, PREDICTED_WORDS, observer.log).trees.map((origin) => {
    const tree = origin.read();
    return { origin, tree, order: linearize(model.linearizerFor(tree), tree).order };
  });
  return { detail: model.detail, predictions };
}

/** The linearizer still sees the punctuation, which is taken out of both orders afterwards. */
function dropPunctuation({ origin, tree, order }: Prediction): Prediction {
  const renumbered = new Map(skipPunctuation(tree).map((word, index) => [word, index + 1]));
  return {
    origin,
    tree: withoutPunctuation(tree),
    order: order.flatMap((word) => renumbered.get(word) ?? []),
  };
}

function judge(all: readonly Prediction[], detail: string): Predictability | string {
  const predictions = all.filter(({ tree }) => canBeEvaluated(tree));
  if (predictions.length === 0) return 'Every sentence has just one word.';
  const [distances, byLength] = [new DistanceSums(), new DistancesByLength()];
  for (const { tree, order } of predictions) {
    const heads = reorderHeads(tree.heads, order);
    distances.add(heads);
    byLength.add(heads);
  }
  const sentences = predictions
    .map((prediction) => ({ ...prediction, spearman: spearman(prediction.order) }))
    .filter((each) => each.order.length >= LEAST_WORDS_LISTED && each.spearman < 1)
    .sort((a, b) => a.spearman - b.spearman)
    .slice(0, SENTENCES_SHOWN)
    .map(({ origin, tree, order, ...each }) => ({
      link: { path: origin.path, line: origin.firstLine, name: nameWord(sentenceAt(origin)) },
      name: metadata(sentenceAt(origin), 'sent_id') ?? `line ${origin.firstLine + 1}`,
      spearman: each.spearman,
      attested: textOf(tree, wordIds(tree.heads)),
      predicted: textOf(tree, order),
    }));
  const { meanDistance } = distances.means;
  return { detail, evaluation: evaluate(predictions), meanDistance, byLength: byLength.means, sentences };
}

function textOf({ words }: Tree, order: readonly WordId[]): string {
  const forms = order.slice(0, WORDS_SHOWN).map((word) => words[word - 1].form);
  return `${forms.join(' ')}${order.length > WORDS_SHOWN ? ' …' : ''}`;
}
