/**
 * What speaks for a word's head and relation when every other arc is taken as annotated. To a parser's features of
 * the arc it adds the neighbours in the tree, with their relations. Nothing here reads the word's own arc.
 */
import { baseRelation } from '../../conllu/row';
import { Features } from '../../learning/features';
import { hashText, mix } from '../../learning/hash';
import { PartFeatures } from '../../parsing/graph/part-features';
import { agreementOf } from '../../parsing/morphology';
import {
  attributeOf,
  countBetween,
  distanceClass,
  LEMMA,
  likeness,
  TAG,
  UPOS,
  XPOS,
  type WordTable,
} from '../../parsing/word-table';
import { dependentsOf, ROOT, type Heads, type Tree, type WordId } from '../../tree/tree';
import { isPunctuation } from '../words';

/** Of a word's dependents, this many are looked at. Real heads have fewer, and the buffer stays bounded. */
const MOST_DEPENDENTS = 16;
/** More crossings than this count as this many. */
const MOST_CROSSINGS = 3;
const NOBODY = 0;
const FIT_CAPACITY = 32 + MOST_DEPENDENTS;

export interface Surroundings {
  readonly table: WordTable;
  readonly heads: Heads;
  /** Without punctuation, which treebanks attach in too many ways to be evidence. */
  readonly dependents: readonly (readonly WordId[])[];
  /** By word ID: the hash of its relation, of that without its subtype, and of the lemma of its first function word. */
  readonly relations: readonly number[];
  readonly baseRelations: readonly number[];
  readonly markers: readonly number[];
  readonly isMark: readonly boolean[];
  /** By head, how many arcs would cross that from the head to this word, the root's arc included. */
  readonly crossingsOf: (word: WordId) => Uint8Array;
}

export function surroundingsOf({ words, heads }: Tree, table: WordTable): Surroundings {
  const isMark = [false, ...words.map(isPunctuation)];
  const dependents = dependentsOf(heads).map((all) =>
    all.filter((word) => !isMark[word]).slice(0, MOST_DEPENDENTS),
  );
  const markers = dependents.map((own) =>
    own.length > 0 && dependents[own[0]].length === 0 ? attributeOf(table, own[0], LEMMA) : NOBODY,
  );
  const relations = [NOBODY, ...words.map(({ deprel }) => hashText(deprel))];
  const baseRelations = [NOBODY, ...words.map(({ deprel }) => hashText(baseRelation(deprel)))];
  const crossings: Uint8Array[] = [];
  const crossingsOf = (word: WordId): Uint8Array =>
    (crossings[word] ??= countCrossings({ heads, dependents, isMark }, word));
  return { table, heads, dependents, relations, baseRelations, markers, isMark, crossingsOf };
}

/** What a method returns holds until the next call. */
export class AttachmentFeatures {
  readonly #parts = new PartFeatures();
  readonly #fit = new Features(FIT_CAPACITY);

  ofHead(tree: Surroundings, head: WordId, word: WordId): Features {
    const { table, dependents, relations, markers } = tree;
    const features = this.#parts.arc(table, head, word);
    const add = (template: number, a: number, b: number): void => features.add(mix(mix(template, a), b));
    const side = Number(word < head);
    const kind = mix(attributeOf(table, word, UPOS), side);
    const pair = mix(kind, attributeOf(table, head, UPOS));
    const lemma = mix(attributeOf(table, word, LEMMA), side);
    const marked = mix(kind, markers[word]);

    const crossings = tree.crossingsOf(word)[head];
    add(1, crossings, 0);
    add(2, crossings, pair);
    add(3, Math.min(crossings, 1), marked);
    add(4, relations[head], pair);
    add(5, relations[head], lemma);
    add(6, relations[head], mix(attributeOf(table, word, XPOS), side));
    add(7, relations[head], marked);
    add(8, attributeOf(table, head, LEMMA), marked);
    add(9, attributeOf(table, head, TAG), marked);
    add(10, mix(pair, markers[word]), distanceClass(head, word));
    if (head !== ROOT) {
      const grandparent = tree.heads[head];
      const order = Number(grandparent < head) + 2 * Number(grandparent < word);
      add(11, mix(relations[head], order), kind);
      add(12, mix(attributeOf(table, grandparent, UPOS), order), pair);
    }
    for (const own of dependents[word]) {
      add(13, relations[own], pair);
      add(14, relations[own], mix(kind, relations[head]));
    }

    let [inner, outer, passed] = [NOBODY, NOBODY, 0];
    for (const sibling of dependents[head]) {
      if (sibling === word) continue;
      const place = placeOf(sibling, head, word);
      add(15, mix(relations[sibling], place), pair);
      add(16, mix(relations[sibling], place), marked);
      add(17, mix(relations[sibling], place), lemma);
      const isNearer = (other: WordId): boolean =>
        other === NOBODY || Math.abs(sibling - word) < Math.abs(other - word);
      if (place === BETWEEN && isNearer(inner)) inner = sibling;
      if (place === BEYOND && isNearer(outer)) outer = sibling;
      passed += Number(place === BETWEEN);
    }
    add(18, relations[inner], pair);
    add(19, relations[inner], lemma);
    add(20, relations[inner], marked);
    add(21, mix(relations[inner], relations[outer]), kind);
    add(22, Math.min(passed, 4), pair);
    add(23, mix(relations[inner], distanceClass(inner === NOBODY ? head : inner, word)), kind);
    return features;
  }

  /** Where a word with this relation finds its head. Few and general, since `ofHead` has the particulars. */
  ofHeadGivenRelation(tree: Surroundings, head: WordId, word: WordId, relation: number): Features {
    const features = this.#fit;
    const { table, dependents, relations, markers } = tree;
    const add = (template: number, a: number, b = 0): void =>
      features.add(mix(mix(mix(template, relation), a), b));
    const side = Number(word < head);
    const headTag = attributeOf(table, head, UPOS);
    const distance = distanceClass(head, word);
    const crossings = tree.crossingsOf(word)[head];
    const step = Math.sign(head - word);
    let rank = 0;
    for (let between = word + step; between !== head && rank < 3; between += step)
      rank += Number(attributeOf(table, between, UPOS) === headTag);

    features.clear();
    features.add(mix(1, crossings));
    features.add(mix(2, distance));
    add(3, crossings);
    add(4, distance);
    add(5, headTag);
    add(6, headTag, side);
    add(7, mix(headTag, side), attributeOf(table, word, UPOS));
    add(8, attributeOf(table, head, XPOS), side);
    add(9, attributeOf(table, head, LEMMA));
    add(10, relations[head]);
    add(11, relations[head], mix(headTag, side));
    add(12, mix(headTag, side), rank);
    add(13, mix(headTag, side), attributeOf(table, word, LEMMA));
    add(14, mix(headTag, side), markers[word]);
    add(15, agreementOf(table.morphology[head], table.morphology[word]));
    add(16, countBetween(table.marksUpTo, head, word), side);
    add(17, countBetween(table.verbsUpTo, head, word), side);
    add(18, distance, attributeOf(table, word, LEMMA));
    add(19, attributeOf(table, head, LEMMA), attributeOf(table, word, LEMMA));
    add(20, likeness(table, head, word));
    if (head !== ROOT) add(21, Number(tree.heads[head] < head) + 2 * Number(tree.heads[head] < word), side);
    for (const sibling of dependents[head]) {
      if (sibling !== word) add(22, relations[sibling], mix(side, placeOf(sibling, head, word)));
    }
    return features;
  }

  ofRelation(tree: Surroundings, head: WordId, word: WordId): Features {
    const { table, dependents, relations, markers } = tree;
    const features = this.#parts.relation(table, head, word);
    const add = (template: number, a: number, b: number): void => features.add(mix(mix(template, a), b));
    const kind = mix(attributeOf(table, word, UPOS), Number(word < head));
    const pair = mix(kind, attributeOf(table, head, UPOS));

    add(1, relations[head], pair);
    add(2, relations[head], attributeOf(table, word, LEMMA));
    add(3, markers[word], attributeOf(table, head, LEMMA));
    add(4, markers[word], pair);
    add(5, Math.min(dependents[word].length, 3), pair);
    for (const own of dependents[word]) {
      const role = mix(relations[own], Number(own < word));
      add(6, role, 0);
      add(7, role, pair);
      add(8, role, attributeOf(table, own, LEMMA));
      add(9, role, attributeOf(table, word, TAG));
    }
    for (const sibling of dependents[head]) {
      if (sibling === word) continue;
      add(10, relations[sibling], mix(pair, placeOf(sibling, head, word)));
      add(11, relations[sibling], attributeOf(table, word, TAG));
      add(12, relations[sibling], attributeOf(table, word, LEMMA));
      add(13, mix(relations[sibling], attributeOf(table, head, LEMMA)), kind);
    }
    return features;
  }
}

/** Where a sibling stands, seen from the word. */
const [ACROSS_THE_HEAD, BETWEEN, BEYOND] = [0, 1, 2];

function placeOf(sibling: WordId, head: WordId, word: WordId): number {
  if (sibling < head !== word < head) return ACROSS_THE_HEAD;
  return Math.abs(sibling - head) < Math.abs(word - head) ? BETWEEN : BEYOND;
}

/** Moves the head outwards on each side, and keeps count of the arcs that have one end between it and the word. */
function countCrossings(
  { heads, dependents, isMark }: Pick<Surroundings, 'heads' | 'dependents' | 'isMark'>,
  word: WordId,
): Uint8Array {
  const counts = new Uint8Array(heads.length);
  for (const step of [-1, 1]) {
    let open = 0;
    for (let head = word + step; head > ROOT && head < heads.length; head += step) {
      let opened = 0;
      for (let place = -1; !isMark[head] && place < dependents[head].length; place++) {
        const other = place < 0 ? heads[head] : dependents[head][place];
        if ((other - head) * step > 0 || (other - word) * step < 0) opened++;
        else if (other !== word) open--;
      }
      counts[head] = Math.max(0, Math.min(open, MOST_CROSSINGS));
      open += opened;
    }
  }
  return counts;
}
