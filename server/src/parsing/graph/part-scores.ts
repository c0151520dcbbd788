/** The parts of one sentence under the second-order model: their scores, and their features for an update. */
import type { Features } from '../../learning/features';
import type { PassiveAggressive } from '../../learning/passive-aggressive';
import { placeOfBest } from '../../learning/probability';
import { scoreClasses, sumWeights } from '../../learning/weight-table';
import { ROOT } from '../../tree/tree';
import { UNLABELLED, type TagInventory } from '../inventory';
import type { WordTable } from '../word-table';
import {
  arcsCross,
  emptyScores,
  grandparentPart,
  innerSibling,
  NO_ARC,
  siblingPart,
  sideIndex,
  type ArcGraph,
  type ChosenArcs,
  type PartScores,
} from './arc-graph';
import type { PartFeatures } from './part-features';

export interface SentenceParts {
  readonly graph: ArcGraph;
  readonly table: WordTable;
  readonly parts: PartFeatures;
}

export interface LabelledScores extends PartScores {
  /** For each arc, the relation that it is scored with. */
  readonly relations: Int32Array;
}

/** Adjusts the scores of an arc's possible relations, in place. */
export type RelationBias = (arc: number, relations: Int32Array, scores: Float32Array) => void;

/**
 * Each arc is scored with the relation that suits it best by itself, which keeps relations out of the search.
 * `known` gives a word's relation where that is settled.
 */
export function scoreParts(
  sentence: SentenceParts,
  weights: Float32Array,
  inventory: TagInventory,
  known: readonly number[] | undefined,
  bias?: RelationBias,
): LabelledScores {
  const { graph, table, parts } = sentence;
  const { heads, dependents, firstArc } = graph;
  const scores = { ...emptyScores(graph), relations: new Int32Array(heads.length) };
  const { relations } = scores;
  const relationScores = new Float32Array(inventory.relations.length);
  const sum = (features: Features): number => sumWeights(weights, features);

  for (let arc = 1; arc < heads.length; arc++) {
    const head = heads[arc];
    const dependent = dependents[arc];
    const settled = known?.[dependent] ?? UNLABELLED;
    const choices =
      settled === UNLABELLED
        ? inventory.usualRelations(table.categories[dependent], table.categories[head])
        : Int32Array.of(settled);
    scoreClasses(weights, parts.relation(table, head, dependent), choices, relationScores);
    bias?.(arc, choices, relationScores);
    const best = placeOfBest(relationScores, choices.length);
    relations[arc] = choices[best];
    scores.arcs[arc] = relationScores[best] + sum(parts.arc(table, head, dependent));
    scores.crossings[arc] = sum(parts.crossing(table, head, dependent, relations[arc]));
  }
  for (let arc = 1; arc < heads.length; arc++) {
    const head = heads[arc];
    const siblings = graph.outward[sideIndex(head, dependents[arc])];
    for (let place = -1; place < graph.rank[arc]; place++) {
      const inner = place < 0 ? NO_ARC : siblings[place];
      scores.siblings[siblingPart(graph, arc, inner)] = sum(siblingFeatures(sentence, relations, arc, inner));
    }
    if (head === ROOT) continue;
    for (let above = firstArc[head]; above < firstArc[head + 1]; above++) {
      if (heads[above] === dependents[arc]) continue;
      scores.grandparents[grandparentPart(graph, arc, above)] = sum(
        grandparentFeatures(sentence, relations, arc, above),
      );
    }
  }
  return scores;
}

export interface LabelledTree {
  readonly chosen: ChosenArcs;
  /** By arc. */
  readonly relations: Int32Array;
}

/** Counts the features of the parts that `tree` has and `other` lacks. */
export function countOwnParts(
  sentence: SentenceParts,
  learner: PassiveAggressive,
  tree: LabelledTree,
  other: LabelledTree,
  sign: number,
): void {
  const { graph, table, parts } = sentence;
  const { chosen, relations } = tree;
  const isShared = (arc: number): boolean =>
    arc === NO_ARC ||
    (other.chosen[graph.dependents[arc]] === arc && other.relations[arc] === relations[arc]);
  for (let word = 1; word <= graph.wordCount; word++) {
    const arc = chosen[word];
    const head = graph.heads[arc];
    const inner = innerSibling(graph, chosen, arc);
    if (other.chosen[word] !== arc) learner.count(parts.arc(table, head, word), sign);
    if (!isShared(arc)) learner.count(parts.relation(table, head, word), sign, relations[arc]);
    if (!isShared(arc) || !isShared(inner) || innerSibling(graph, other.chosen, arc) !== inner) {
      learner.count(siblingFeatures(sentence, relations, arc, inner), sign);
    }
    if (head !== ROOT && !(isShared(arc) && isShared(chosen[head]))) {
      learner.count(grandparentFeatures(sentence, relations, arc, chosen[head]), sign);
    }
    let crossings = 0;
    for (let next = 1; next <= graph.wordCount; next++) if (arcsCross(graph, arc, chosen[next])) crossings++;
    if (crossings > 0) learner.count(parts.crossing(table, head, word, relations[arc]), sign * crossings);
  }
}

function siblingFeatures(
  { graph, table, parts }: SentenceParts,
  relations: Int32Array,
  arc: number,
  inner: number,
): Features {
  const head = graph.heads[arc];
  const sibling = inner === NO_ARC ? head : graph.dependents[inner];
  const siblingRelation = inner === NO_ARC ? UNLABELLED : relations[inner];
  return parts.sibling(table, head, graph.dependents[arc], sibling, relations[arc], siblingRelation);
}

function grandparentFeatures(
  { graph, table, parts }: SentenceParts,
  relations: Int32Array,
  arc: number,
  above: number,
): Features {
  const { heads, dependents } = graph;
  return parts.grandparent(
    table,
    heads[arc],
    dependents[arc],
    heads[above],
    relations[arc],
    relations[above],
  );
}
