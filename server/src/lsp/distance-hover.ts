/** On a word: its arc and its distances. On a sentence's comments: its measures and its two orders. */
import { isFilled, type Row } from '../conllu/row';
import { movedWords, spearman } from '../order/measures';
import { usualDistance, type DistanceDistribution } from '../review/relation-distances';
import { baselineDistances } from '../tree/baselines';
import { meanDistance, measureDistances, signedDistance } from '../tree/distance';
import { SentenceGraph } from '../tree/graph';
import { findNonProjectiveArcs, gapDegrees, measureProjectivity } from '../tree/projectivity';
import { NO_HEAD, ROOT, type Tree, type WordId } from '../tree/tree';
import { explainOrder } from '../views/explain-order';
import { correlation, counted, decimal, sideOf } from '../wording/figures';
import { quote, quoteForm } from '../wording/forms';
import { activeOrderModel, predictOrder } from '../workspace/open/predictions';
import { inOrder, NO_TREE } from './compare-orders';
import { treeAt, type Place } from './places';
import type { ServerFeature, HoverSection } from './session';

const GAP_WORDS_SHOWN = 12;

export const serveDistanceHover: ServerFeature = ({ hoverSources }) => {
  hoverSources.push((place) => {
    const { sentence, row, line } = place;
    if (row && sentence.words.includes(row)) return describeWord(place, row, treeAt(place));
    return sentence.comments.some((comment) => comment.line === line) && sentence.words.length > 0
      ? describeSentence(place, treeAt(place))
      : [];
  });
  return {};
};

function describeWord(place: Place, row: Row, tree: Tree | undefined): HoverSection[] {
  const { words, heads } = new SentenceGraph(place.sentence);
  const id = words.indexOf(row) + 1;
  const head = heads[id];
  const name = quoteForm(row.form);
  if (head === NO_HEAD || head === id) return [{ title: `${name} ${describeMissingHead(row)}`, lines: [] }];
  if (head === ROOT) return [{ title: `${name} is the root (${row.deprel})`, lines: [] }];

  const distribution = place.file.treebank.survey.result?.relationDistances.get(row.deprel);
  const prediction = tree ? describePrediction(place, tree, id) : { line: NO_TREE, reasons: [] };
  const arc = {
    title: `${name} is ${row.deprel} of ${quoteForm(words[head - 1].form)} (${words[head - 1].id})`,
    lines: [
      `Attested: distance ${describeDistance(signedDistance(heads, id))}`,
      prediction.line,
      ...(distribution ? [`Usual for ${row.deprel}: ${describeUsualDistance(distribution)}`] : []),
    ],
  };
  const reasons =
    prediction.reasons.length > 0
      ? [{ title: 'Why the predicted order differs', lines: prediction.reasons }]
      : [];
  return [arc, ...(tree ? describeGap(tree, id) : []), ...reasons];
}

function describeMissingHead({ id, head }: Row): string {
  if (!isFilled(head)) return 'has no head yet';
  return head === id
    ? 'is given as its own head'
    : `has HEAD ${quote(head)}, which is no word of this sentence`;
}

function describeUsualDistance(distribution: DistanceDistribution): string {
  const { cases, before } = distribution;
  const onUsualSide = Math.max(before, cases - before);
  const basis = `median of ${counted(onUsualSide, 'case')}`;
  const others = onUsualSide < cases ? ` on that side, of ${counted(cases, 'case')} in all` : '';
  return `${describeDistance(usualDistance(distribution))} (${basis}${others})`;
}

function describePrediction(
  { file, block }: Place,
  tree: Tree,
  id: WordId,
): { line: string; reasons: string[] } {
  const model = activeOrderModel(file);
  if (model.kind === 'none') return { line: `Predicted: nothing yet. ${model.detail}`, reasons: [] };
  const linearization = predictOrder(model, block, tree);
  const { order } = linearization;
  const predicted = order.indexOf(id) - order.indexOf(tree.heads[id]);
  const isMisplaced =
    sideOf(predicted) !== sideOf(signedDistance(tree.heads, id)) || movedWords(order).includes(id);
  return {
    line: `Predicted: ${describeDistance(predicted)} (${model.label})`,
    reasons: isMisplaced
      ? explainOrder(tree, linearization, file.treebank.survey.result?.relationDistances, id)
      : [],
  };
}

function describeGap({ words, heads }: Tree, id: WordId): HoverSection[] {
  const arc = findNonProjectiveArcs(heads).find(({ dependent }) => dependent === id);
  if (!arc) return [];
  const shown = arc.gap.slice(0, GAP_WORDS_SHOWN).map((word) => quoteForm(words[word - 1].form));
  const lines = [
    `Its gap has ${counted(arc.gap.length, 'word')}: ${shown.join(', ')}${shown.length < arc.gap.length ? ', …' : ''}`,
    `Edge degree ${arc.edgeDegree}; its head has gap degree ${gapDegrees(heads)[arc.head]}`,
  ];
  return [{ title: 'Non-projective arc', lines }];
}

function describeSentence({ file, block, sentence }: Place, tree: Tree | undefined): HoverSection[] {
  const title = counted(sentence.words.length, 'word');
  if (!tree) return [{ title, lines: [NO_TREE] }];
  const distances = measureDistances(tree.heads);
  const { nonProjectiveArcs: arcs, gapDegree, edgeDegree, isIllNested } = measureProjectivity(tree.heads);
  const { random, randomProjective, leastProjective } = baselineDistances(tree.heads);
  const mean = (total: number): string => decimal(meanDistance({ ...distances, total }), 2);
  const projectivity = arcs.length === 0 ? 'Projective' : counted(arcs.length, 'non-projective arc');
  const measures = {
    title,
    lines: [
      `Total distance ${distances.total}, mean distance ${mean(distances.total)}`,
      `In other orders: random ${mean(random)}, random projective ${mean(randomProjective)}, best projective ${mean(leastProjective)}`,
      `${projectivity}: gap degree ${gapDegree}, edge degree ${edgeDegree}${isIllNested ? ', ill-nested' : ''}`,
    ],
  };
  const model = activeOrderModel(file);
  if (model.kind === 'none') return [measures, { title: 'No predicted order', lines: [model.detail] }];
  const { order } = predictOrder(model, block, tree);
  const lines = [`Attested: ${inOrder(tree)}`, `Predicted: ${inOrder(tree, order)}`];
  return [measures, { title: `Spearman's ρ ${correlation(spearman(order))} (${model.label})`, lines }];
}

function describeDistance(signed: number): string {
  return `${Math.abs(signed)}, ${sideOf(signed)} its head`;
}
