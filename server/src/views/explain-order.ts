/** Says in plain words where a linearizer expected a word, and on what evidence. */
import type { PlacementEvidence, Linearization } from '../order/linearizer';
import { movedWords } from '../order/measures';
import type { DistanceDistribution, RelationDistances } from '../review/relation-distances';
import { signedDistance } from '../tree/distance';
import { findNonProjectiveArcs } from '../tree/projectivity';
import { ROOT, type Tree, type Word, type WordId } from '../tree/tree';
import { counted, percentOf, sideOf } from '../wording/figures';
import { quoteForm } from '../wording/forms';
import { ranksOf } from './weights';

/** Whole sentences: the expectation, the relation's usual side, then how the model knew the word. */
export function explainOrder(
  tree: Tree,
  { order, evidence }: Pick<Linearization, 'order' | 'evidence'>,
  relationDistances: RelationDistances | undefined,
  id: WordId,
  isMoved = movedWords(order).includes(id),
): string[] {
  const cause = (): string[] => (isMoved ? describeCause(tree, order, id) : []);
  const word = tree.words[id - 1];
  const head = tree.heads[id];
  if (head === ROOT) {
    return [`${quoteForm(word.form)} is the root: the other words are placed around it.`, ...cause()];
  }
  const attested = signedDistance(tree.heads, id);
  const predicted = order.indexOf(id) - order.indexOf(head);
  const distribution = relationDistances?.get(word.deprel);
  return [
    describeExpectation(word, tree.words[head - 1], predicted, attested, evidence[id - 1]),
    ...(predicted === attested ? cause() : []),
    distribution && describeUsualSide(word.deprel, distribution, attested),
    describeEvidence(word, evidence[id - 1]),
  ].filter((sentence) => sentence !== undefined);
}

/** "amod comes before its head in 98% of 2,310 cases; here it comes after." */
function describeUsualSide(
  deprel: string,
  { cases, before }: DistanceDistribution,
  attested: number,
): string {
  const usualSide = before * 2 >= cases ? 'before' : 'after';
  const share = percentOf(Math.max(before, cases - before) / cases);
  const here = usualSide === sideOf(attested) ? ', as here' : `; here it comes ${sideOf(attested)}`;
  return `${deprel} comes ${usualSide} its head in ${share} of ${counted(cases, 'case')}${here}.`;
}

function describeExpectation(
  word: Word,
  head: Word,
  predicted: number,
  attested: number,
  { probabilityBefore }: PlacementEvidence,
): string {
  const start = `The model expected ${quoteForm(word.form)}`;
  const place = `${sideOf(predicted)} its head ${quoteForm(head.form)}`;
  if (sideOf(predicted) === sideOf(attested)) {
    const here = predicted === attested ? ', as it is' : `; here it is ${describeDistance(attested)}`;
    return `${start} ${counted(Math.abs(predicted), 'word')} ${place}${here}.`;
  }
  const probability =
    probabilityBefore === undefined
      ? ''
      : ` (${percentOf(predicted < 0 ? probabilityBefore : 1 - probabilityBefore)} likely)`;
  return `${start} ${place}${probability}; here it is ${describeDistance(attested)}.`;
}

/** For a moved word whose own arc is as expected: the worst arc between it and a word that it passed. */
function describeCause({ words, heads }: Tree, order: readonly WordId[], id: WordId): string[] {
  const rank = ranksOf(order);
  const [passed] = order
    .filter((other) => other < id !== rank[other] < rank[id])
    .sort((a, b) => Math.abs(a - id) - Math.abs(b - id));
  const [own, others] = [id, passed].map((start) => {
    const line: WordId[] = [];
    for (let word = start; heads[word] !== ROOT; word = heads[word]) line.push(word);
    return line;
  });
  const errorOf = (word: WordId): number =>
    Math.abs(rank[word] - rank[heads[word]] - signedDistance(heads, word));
  // An arc on the wrong side, or one that crosses, stretches the arcs around it, so it goes before them.
  const crossing = findNonProjectiveArcs(heads).map((arc) => arc.dependent);
  const gravityOf = (word: WordId): number =>
    word < heads[word] !== rank[word] < rank[heads[word]] ? 2 : Number(crossing.includes(word));
  const cause = [...own, ...others]
    .filter((word) => own.includes(word) !== others.includes(word) && errorOf(word) > 0)
    .sort((a, b) => gravityOf(b) - gravityOf(a) || errorOf(b) - errorOf(a))
    .at(0);
  if (cause === undefined) return [];
  const formOf = (word: WordId): string => words[word - 1].form;
  const areAlike = passed !== cause && formOf(passed) === formOf(cause);
  const name = (word: WordId): string => `${quoteForm(formOf(word))}${areAlike ? ` (${word})` : ''}`;
  const link =
    cause === passed ? ', which the model expected' : `, because the model expected ${name(cause)}`;
  const place = `${describeDistance(rank[cause] - rank[heads[cause]])} its head ${quoteForm(formOf(heads[cause]))}`;
  return [`It changes places with ${name(passed)}${link} ${place}.`];
}

function describeDistance(distance: number): string {
  return `${counted(Math.abs(distance), 'word')} ${sideOf(distance)}`;
}

function describeEvidence(
  { form, upos, deprel }: Word,
  { backOff, cases }: PlacementEvidence,
): string | undefined {
  const basis = cases === undefined ? '' : ` (${counted(cases, 'case')} with such a head)`;
  const role = `${upos} ${deprel}`;
  switch (backOff) {
    case 'form':
      return cases === undefined ? undefined : `It went by ${quoteForm(form)} as ${role}${basis}.`;
    case 'relation':
      return `It had not seen ${quoteForm(form)} in this role, so it backed off to any ${role}${basis}.`;
    case 'upos':
      return `It had not seen any ${role} in this role, so it backed off to any ${upos}${basis}.`;
    case 'unseen':
      return `It had not seen any ${upos} in this role, so it backed off to words in general${basis}.`;
  }
}
