/** Measures a treebank, and how well its own model predicts its word order. */
import { nameWord } from '../../conllu/identity';
import { metadata } from '../../conllu/sentence';
import { canBeEvaluated, evaluate } from '../../order/evaluate';
import { linearize } from '../../order/linearizer';
import { spearman } from '../../order/measures';
import { DEFAULT_ORDER_METHOD } from '../../protocol/models';
import type { ReportView } from '../../protocol/report';
import { profileOf } from '../../review/profile';
import { treesOf } from '../../tree/graph';
import { wordIds, type Tree, type WordId } from '../../tree/tree';
import { reportOf, type Predictability } from '../../views/report';
import { UserError } from '../user-error';
import { filesOf, readCorpus, sentenceAt, type TreebankSource } from './corpus';
import type { TrainingInput } from './cross-fitting';
import { lastResult, type Observer } from './job';
import { orderModelOf, orderPlan } from './order-model';
import { selfTrain } from './self-training';

/** The mean is settled long before this, and a larger treebank is sampled. */
const PREDICTED_WORDS = 150_000;
/** In a shorter sentence, one slip turns the whole order round. */
const LEAST_WORDS = 6;
const SENTENCES_SHOWN = 15;
const WORDS_SHOWN = 40;

export async function* report(input: TrainingInput, observer: Observer): AsyncGenerator<ReportView> {
  const { source } = input;
  const profile = profileOf(everyTree(source, observer.log));
  if (profile.statistics.sentences === 0)
    throw new UserError(`${source.name} has no finished tree to report on.`);
  yield reportOf(source.name, profile, await predictabilityOf(input, observer));
}

/** Copies included. */
function* everyTree(source: TreebankSource, log: Observer['log']): Generator<Tree> {
  for (const { file } of filesOf(source, log)) yield* treesOf(file);
}

async function predictabilityOf(
  { source, cache }: TrainingInput,
  observer: Observer,
): Promise<Predictability | string> {
  const outcome = await lastResult(
    selfTrain({ source, cache, plan: orderPlan(DEFAULT_ORDER_METHOD) }, observer),
  );
  const model = await orderModelOf(outcome, { name: source.name, language: undefined }, observer.log);
  if (model.kind === 'none') return model.detail;

  const outcomes = readCorpus(source, PREDICTED_WORDS, observer.log).trees.flatMap((origin) => {
    const tree = origin.read();
    if (!canBeEvaluated(tree)) return [];
    const { order } = linearize(model.linearizerFor(tree), tree);
    return [{ origin, tree, order, spearman: spearman(order) }];
  });
  if (outcomes.length === 0) return 'Every sentence has just one word.';
  const sentences = outcomes
    .filter((each) => each.order.length >= LEAST_WORDS && each.spearman < 1)
    .sort((a, b) => a.spearman - b.spearman)
    .slice(0, SENTENCES_SHOWN)
    .map(({ origin, tree, order, ...each }) => ({
      link: { path: origin.path, line: origin.firstLine, name: nameWord(sentenceAt(origin)) },
      name: metadata(sentenceAt(origin), 'sent_id') ?? `line ${origin.firstLine + 1}`,
      spearman: each.spearman,
      attested: textOf(tree, wordIds(tree.heads)),
      predicted: textOf(tree, order),
    }));
  return { detail: model.detail, evaluation: evaluate(outcomes), leastWords: LEAST_WORDS, sentences };
}

function textOf({ words }: Tree, order: readonly WordId[]): string {
  const forms = order.slice(0, WORDS_SHOWN).map((word) => words[word - 1].form);
  return `${forms.join(' ')}${order.length > WORDS_SHOWN ? ' …' : ''}`;
}
