/** Attachment scores. Punctuation counts, and relations are compared whole, with their subtypes. */
import { addCount, commonestFirst } from '../learning/counts';
import type { HeadAndRelation } from '../tree/arc';
import { findNonProjectiveArcs } from '../tree/projectivity';
import { ROOT, type Tree, type WordId } from '../tree/tree';

export interface GoldAndSystem {
  readonly gold: Tree;
  /** Word `id` is at `[id - 1]`. It need not be a tree. */
  readonly system: readonly HeadAndRelation[];
}

/** Of `words` gold words, the percentage with the right head, and with the right relation too. */
export interface Accuracy {
  readonly words: number;
  readonly uas: number;
  readonly las: number;
}

export interface RelationAccuracy extends Accuracy {
  readonly relation: string;
  /** How many words the system gave this relation, and the percentage of those that are wholly right. */
  readonly predicted: number;
  readonly precision: number;
}

export interface Confusion {
  readonly gold: string;
  readonly system: string;
  readonly count: number;
}

/** Words are grouped by their gold arcs. The relations and the confusions have the commonest first. */
export interface AttachmentScores extends Accuracy {
  readonly byRelation: readonly RelationAccuracy[];
  readonly byDistance: readonly (Accuracy & { readonly distance: string })[];
  readonly projective: Accuracy;
  readonly nonProjective: Accuracy;
  readonly confusions: readonly Confusion[];
}

/** Each band's name and its longest distance. The root's arcs, which have no length, count as 0. */
const DISTANCE_BANDS = [
  ['root', 0],
  ['1', 1],
  ['2', 2],
  ['3-6', 6],
  ['7+', Infinity],
] as const;

export function scoreAttachments(comparisons: Iterable<GoldAndSystem>): AttachmentScores {
  const [all, projective, nonProjective] = [new Tally(), new Tally(), new Tally()];
  const distances = DISTANCE_BANDS.map(() => new Tally());
  const relations = new Map<string, Tally>();
  const tallyOf = (relation: string): Tally => {
    const tally = relations.get(relation) ?? new Tally();
    relations.set(relation, tally);
    return tally;
  };
  const confusions = new Map<string, number>();

  for (const { gold, system } of comparisons) {
    const crossing = new Set(findNonProjectiveArcs(gold.heads).map(({ dependent }) => dependent));
    gold.words.forEach(({ deprel }, index) => {
      const word = index + 1;
      const head = gold.heads[word];
      const guess = system[index];
      const kind = crossing.has(word) ? nonProjective : projective;
      for (const tally of [all, kind, distances[bandOf(word, head)], tallyOf(deprel)]) {
        tally.add(guess.head === head, guess.deprel === deprel);
      }
      tallyOf(guess.deprel).predicted++;
      if (guess.deprel !== deprel) addCount(confusions, `${deprel}\t${guess.deprel}`);
    });
  }

  return {
    ...all.accuracy(),
    byRelation: [...relations]
      .map(([relation, tally]) => ({
        relation,
        ...tally.accuracy(),
        predicted: tally.predicted,
        precision: percentage(tally.rightArcs, tally.predicted),
      }))
      .sort((a, b) => b.words - a.words),
    byDistance: DISTANCE_BANDS.map(([distance], band) => ({ distance, ...distances[band].accuracy() })),
    projective: projective.accuracy(),
    nonProjective: nonProjective.accuracy(),
    confusions: commonestFirst(confusions).map(([pair, count]) => {
      const [gold, system] = pair.split('\t');
      return { gold, system, count };
    }),
  };
}

class Tally {
  words = 0;
  rightHeads = 0;
  rightArcs = 0;
  predicted = 0;

  add(isHeadRight: boolean, isRelationRight: boolean): void {
    this.words++;
    if (isHeadRight) this.rightHeads++;
    if (isHeadRight && isRelationRight) this.rightArcs++;
  }

  accuracy(): Accuracy {
    const { words } = this;
    return { words, uas: percentage(this.rightHeads, words), las: percentage(this.rightArcs, words) };
  }
}

function bandOf(word: WordId, head: WordId): number {
  const distance = head === ROOT ? 0 : Math.abs(head - word);
  return DISTANCE_BANDS.findIndex(([, longest]) => distance <= longest);
}

function percentage(count: number, all: number): number {
  return all === 0 ? 0 : (100 * count) / all;
}
