/** What the annotator has filled in, as the parsers use it. */
import { isRootRelation } from '../conllu/universal';
import { NO_HEAD, ROOT, rootsOf, type Heads } from '../tree/tree';
import { UNLABELLED, type TagInventory } from './inventory';
import type { WordToParse } from './parser';
import { arcsOf, reparse, type UnlabelledArc, type TreeRules } from './reparse';

/** The lists go by word ID. */
export interface Constraints extends TreeRules {
  /** `NO_HEAD` where the parser is free. */
  readonly heads: Heads;
  /** `UNLABELLED` where the parser is free, or has never seen the given relation. */
  readonly relations: readonly number[];
  readonly avoidsRoot: readonly boolean[];
}

/** What a search pays for going against a constraint: far more than any score. */
export const VIOLATION_COST = 1e4;

const UNSEEN = { atRoot: 0, elsewhere: 0 };

/** A known head that is the word itself, or no word at all, counts as unknown. */
export function knownHeadsOf(words: readonly WordToParse[]): number[] {
  const isHead = (head: number, index: number): boolean =>
    Number.isInteger(head) && head >= ROOT && head <= words.length && head !== index + 1;
  return [
    NO_HEAD,
    ...words.map(({ knownHead = NO_HEAD }, index) => (isHead(knownHead, index) ? knownHead : NO_HEAD)),
  ];
}

export function constraintsOf(words: readonly WordToParse[], inventory: TagInventory): Constraints {
  const heads = knownHeadsOf(words);
  const relations = [UNLABELLED, ...words.map(({ knownDeprel = '' }) => inventory.relationOf(knownDeprel))];
  const knownRoots = rootsOf(heads).length;
  const hasSingleRoot = !inventory.hasSeveralRoots && knownRoots <= 1;

  // A relation that only ever stood at the root, or never did, says that much about its word's head.
  let mayAddRoot = !hasSingleRoot || knownRoots === 0;
  const avoidsRoot = relations.map((relation, word) => {
    const deprel = word === ROOT ? undefined : words[word - 1].knownDeprel;
    if (deprel === undefined || heads[word] !== NO_HEAD) return false;
    const { atRoot, elsewhere } = relation === UNLABELLED ? UNSEEN : inventory.countUses(relation);
    if (mayAddRoot && (isRootRelation(deprel) || (atRoot > 0 && elsewhere === 0))) {
      heads[word] = ROOT;
      mayAddRoot = !hasSingleRoot;
    }
    return atRoot === 0 && heads[word] !== ROOT;
  });
  return { heads, relations, avoidsRoot, hasSingleRoot };
}

/** The tree nearest to `proposed` that has the known heads. */
export function imposeConstraints(proposed: Heads, constraints: Constraints): Heads {
  const wordCount = proposed.length - 1;
  const arcs = arcsOf(proposed);
  // Where a known arc turns a proposed one round, the word that rises takes over the other's head.
  const lifted = arcs.map(([word, head]): UnlabelledArc => [word, proposed[head]]);
  // Where the main word must not be one, a dependent of it takes its place and then takes it.
  const promoted = lifted.filter(([word, head]) => head === ROOT && constraints.avoidsRoot[proposed[word]]);
  return reparse(wordCount, [...promoted, ...arcs, ...lifted], constraints);
}
