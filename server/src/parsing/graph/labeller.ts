/** Chooses relations once the heads are settled, when each word's whole neighbourhood in the tree can be seen. */
import { trainClassifier, type ClassifierShape } from '../../learning/classifier';
import type { Features } from '../../learning/features';
import { mix } from '../../learning/hash';
import { maximumEntropy } from '../../learning/linear-learners';
import type { Parameters } from '../../learning/model-format';
import { placeOfBest } from '../../learning/probability';
import type { Schedule } from '../../learning/training';
import { dependentsOf, ROOT, type Heads, type WordId } from '../../tree/tree';
import type { TrainingSet } from '../corpus';
import { UNLABELLED, type TagInventory } from '../inventory';
import { agreementOf } from '../morphology';
import { attributeOf, LEMMA, TAG, UPOS, XPOS, type WordTable } from '../word-table';
import { PartFeatures } from './part-features';

/** On each side of a word, this many of its siblings are looked at, and twice as many of its dependents. */
const NEIGHBOURS = 6;
const FEATURE_DROPOUT = 0.2;
/** What a relation gains for being the one that the search scored the arc with, in log-odds. */
const SEARCH_VOTE = 1;

interface Surroundings {
  readonly table: WordTable;
  readonly heads: Heads;
  readonly dependents: readonly (readonly WordId[])[];
}

export function trainLabeller(corpus: TrainingSet, schedule: Schedule): Parameters['arrays'] {
  const { inventory, examples } = corpus;
  const parts = new PartFeatures();
  // Relations need a table half as large as a parser's moves do.
  const data = { examples, words: corpus.words / 2 };
  return trainClassifier(
    maximumEntropy,
    shapeOf(inventory),
    data,
    schedule,
    ({ table, heads, relations }, learn) => {
      const tree = {
        table: corpus.dropWords(table, schedule.random),
        heads,
        dependents: dependentsOf(heads),
      };
      for (let word = 1; word < heads.length; word++) {
        const choices = inventory.possibleRelations(table.categories[word], table.categories[heads[word]]);
        const right = choices.indexOf(relations[word]);
        if (right < 0 || choices.length === 1) continue;
        const features = featuresOf(parts, tree, word);
        features.dropOutOnce(FEATURE_DROPOUT, schedule.random);
        learn(features, choices, right);
      }
    },
  );
}

function shapeOf({ relations }: TagInventory): ClassifierShape {
  return { name: 'labeller', classCount: relations.length };
}

/** `suggested` and the result go by word ID. */
export type Labeller = (table: WordTable, heads: Heads, suggested?: readonly number[]) => number[];

export function loadLabeller(parameters: Parameters, inventory: TagInventory): Labeller {
  const classifier = maximumEntropy.load(shapeOf(inventory), parameters);
  const parts = new PartFeatures();
  const scores = new Float32Array(inventory.relations.length);
  return (table, heads, suggested) => {
    const tree = { table, heads, dependents: dependentsOf(heads) };
    return heads.map((head, word) => {
      if (word === ROOT) return UNLABELLED;
      const choices = inventory.possibleRelations(table.categories[word], table.categories[head]);
      classifier.score(featuresOf(parts, tree, word), choices, scores);
      const voted = choices.indexOf(suggested?.[word] ?? UNLABELLED);
      if (voted >= 0) scores[voted] += SEARCH_VOTE;
      return choices[placeOfBest(scores, choices.length)];
    });
  };
}

function featuresOf(parts: PartFeatures, { table, heads, dependents }: Surroundings, word: WordId): Features {
  const head = heads[word];
  const features = parts.relation(table, head, word);
  const of = (other: WordId, attribute: number): number => attributeOf(table, other, attribute);
  const add = (template: number, a: number, b: number): void => features.add(mix(mix(template, a), b));
  const tag = of(word, TAG);
  const pair = mix(mix(of(head, UPOS), of(word, UPOS)), Number(head < word));

  const grandparent = head === ROOT ? ROOT : heads[head];
  add(1, pair, of(grandparent, UPOS));
  add(2, mix(tag, of(head, TAG)), of(grandparent, TAG));
  add(3, pair, Math.min(dependents[word].length, 4));
  add(4, pair, Number(word === 1) + 2 * Number(word === table.wordCount));
  for (const dependent of dependents[word].slice(0, 2 * NEIGHBOURS)) {
    const side = Number(dependent < word);
    add(5, side, of(dependent, LEMMA));
    add(6, pair + side, of(dependent, TAG));
    add(7, pair, of(dependent, LEMMA));
    add(8, tag + side, of(dependent, XPOS));
    add(9, of(head, LEMMA), of(dependent, LEMMA));
    add(10, side, of(dependent, UPOS));
  }
  const siblings = dependents[head];
  const place = siblings.indexOf(word);
  for (
    let at = Math.max(0, place - NEIGHBOURS);
    at <= Math.min(siblings.length - 1, place + NEIGHBOURS);
    at++
  ) {
    if (at === place) continue;
    const sibling = siblings[at];
    const order = Number(sibling < word) + 2 * Number(sibling < head) + 4 * Number(word < head);
    add(11, tag + order, of(sibling, TAG));
    add(12, mix(tag, of(head, UPOS)), of(sibling, TAG));
    add(13, pair, of(sibling, LEMMA));
    if (of(sibling, TAG) === tag)
      add(14, tag, agreementOf(table.morphology[head], table.morphology[sibling]));
    if (Math.abs(at - place) === 1) add(15, pair + order, of(sibling, UPOS));
  }
  return features;
}
