import { countLineEnds } from '../../conllu/blocks';
import { hashText } from '../../learning/hash';
import type { SentenceParams, ShownSentence } from '../../protocol/panel';
import type { Tree } from '../../tree/tree';
import { viewSentence } from '../../views/sentence-view';
import type { OrderSources } from '../../views/word-order-view';
import type { OrderModel } from '../../workspace/jobs/order-model';
import {
  activeOrderTask,
  requestAllOrderTasks,
  modelOf,
  predictOrder,
} from '../../workspace/open/predictions';
import type { CompareAt } from '../compare/compare';
import { viewComparison } from '../compare/compared-sentence';
import { placeOfLine, wordsKeyOf } from '../places';
import type { Session } from '../session';

export function showSentence(
  session: Session,
  params: SentenceParams,
  compareAt: CompareAt,
): ShownSentence | null {
  const { uri, comparesAll, weights } = params;
  const place = placeOfLine(session, params);
  if (!place) return null;
  const { file, block, sentence } = place;
  const { blocks } = file.document;
  const index = file.document.indexAt(block.firstLine);
  const textKey = String(hashText(block.text));
  const wordsKey = wordsKeyOf(place);

  const tasks = comparesAll ? requestAllOrderTasks(file) : [activeOrderTask(file)];
  const models = tasks.map(modelOf);
  const orders = (tree: Tree): OrderSources => ({
    linearizations: models
      .filter((model) => model.kind === 'ready')
      .map((model) => ({ method: nameOf(model), linearization: predictOrder(model, block, tree) })),
    relationDistances: file.treebank.survey.result?.relationDistances,
    changes: weights?.textKey === textKey ? weights.changes : [],
  });
  const compared = compareAt(place, params);
  return {
    source: { uri, line: block.firstLine, wordsKey },
    lineCount: countLineEnds(block.text),
    number: index + 1,
    total: blocks.length,
    previousLine: index > 0 ? blocks[index - 1].firstLine : undefined,
    nextLine: blocks.at(index + 1)?.firstLine,
    textKey,
    models: models.map(({ kind, label, detail }, position) => ({
      method: tasks[position].plan.method,
      label,
      detail,
      isReady: kind === 'ready',
    })),
    view: viewSentence(sentence, file.context, { orders }),
    comparison: compared && viewComparison(compared),
  };
}

/** A saved model may stand beside a self-trained one of the same method. */
function nameOf({ method, origin }: OrderModel): string {
  return origin === 'saved' ? `${method} (saved)` : method;
}
