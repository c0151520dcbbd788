/** The job that lists the sentences of one file whose order is least expected. */
import { sentencesOf } from '../../conllu/file';
import { nameWord } from '../../conllu/identity';
import { metadata } from '../../conllu/sentence';
import { bitsOf, canJudge, findSurprises, type Surprise } from '../../order/surprise';
import type { MarkedOrder } from '../../protocol/marked-orders';
import type { ModelChoice } from '../../protocol/models';
import { treeOf } from '../../tree/graph';
import type { Tree } from '../../tree/tree';
import { describeSurprises, excerptAround } from '../../views/surprises';
import { UserError } from '../user-error';
import { filesOf } from './corpus';
import type { TrainingInput } from './cross-fitting';
import { lastResult, type Observer } from './job';
import { openOrderModel, orderModelOf, orderPlan, type NoModel, type OrderModel } from './order-model';
import { selfTrain } from './self-training';

const MOST_LISTED = 200;

interface Input extends TrainingInput {
  /** The file's, as in `source`. */
  readonly path: string;
  readonly uri: string;
  readonly model: ModelChoice;
  readonly language: string | undefined;
}

export async function* findMarkedOrders(
  input: Input,
  observer: Observer,
): AsyncGenerator<readonly MarkedOrder[] | string> {
  const model = await modelToJudge(input, observer);
  if (model.kind === 'none') {
    yield model.detail;
    return;
  }
  const { source, path, uri } = input;
  const marked: MarkedOrder[] = [];
  for (const { file } of filesOf(
    { ...source, files: source.files.filter((each) => each.path === path) },
    observer.log,
  )) {
    for (const { sentence, firstLine } of sentencesOf(file)) {
      const tree = treeOf(sentence, file.dialect.scheme);
      const surprises = tree ? surprisesUnder(model, tree) : [];
      if (!tree || surprises.length === 0) continue;
      const [{ word }] = surprises;
      marked.push({
        link: { uri, line: firstLine + sentence.words[word - 1].line, name: nameWord(sentence, word) },
        name: metadata(sentence, 'sent_id') ?? `line ${firstLine + 1}`,
        excerpt: excerptAround(tree, word),
        surprise: bitsOf(surprises),
        reasons: describeSurprises(tree, surprises),
      });
    }
  }
  yield marked.sort((a, b) => b.surprise - a.surprise).slice(0, MOST_LISTED);
}

export function surprisesUnder(model: OrderModel, tree: Tree): Surprise[] {
  const linearizer = model.linearizerFor(tree);
  if (canJudge(linearizer)) return findSurprises(linearizer, tree);
  throw new UserError(
    `A model of the method ${model.method} cannot say how surprising an order is. Use one of precedence.`,
  );
}

/** Only `precedence` can judge, so it stands in for the other self-trained methods. */
async function modelToJudge(
  { source, cache, model, language }: Input,
  observer: Observer,
): Promise<OrderModel | NoModel> {
  if ('path' in model) return openOrderModel(model.path, observer.log);
  const outcome = await lastResult(
    selfTrain({ source, cache, plan: orderPlan('precedence', language) }, observer),
  );
  return orderModelOf(outcome, { name: source.name, language }, observer.log);
}
