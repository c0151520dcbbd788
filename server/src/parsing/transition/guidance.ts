/** How the annotator's heads and relations steer a transition-based parser. */
import { NO_HEAD, ROOT } from '../../tree/tree';
import { VIOLATION_COST } from '../constraints';
import type { ParseInput } from '../decoder';
import { UNLABELLED, type TagInventory } from '../inventory';
import type { Subtree } from './configuration';

/** What an arc loses for a given relation that training never saw between these parts of speech. */
const UNUSUAL_RELATION_COST = 1;

/** What attaching this dependent now costs, in known cells that it goes against or puts out of reach. */
export type ArcCost = (head: Subtree, dependent: Subtree) => number;

export function arcCostOf({ constraints, table }: ParseInput, inventory: TagInventory): ArcCost {
  const { heads, relations, avoidsRoot } = constraints;
  const knownDependents = new Int32Array(heads.length);
  for (const head of heads) if (head !== NO_HEAD) knownDependents[head]++;
  const countKept = (outermost: Subtree | undefined): number => {
    let kept = 0;
    for (let node = outermost; node; node = node.inner) kept += Number(heads[node.word] === node.head);
    return kept;
  };

  return (head, dependent) => {
    const { word } = dependent;
    let violations = knownDependents[word];
    if (violations > 0) violations -= countKept(dependent.before) + countKept(dependent.after);
    if (heads[word] !== NO_HEAD) return VIOLATION_COST * (violations + Number(heads[word] !== head.word));
    if (head.word === ROOT && avoidsRoot[word]) violations++;
    const isUnusual =
      relations[word] !== UNLABELLED &&
      !inventory
        .usualRelations(table.categories[dependent.row], table.categories[head.row])
        .includes(relations[word]);
    return VIOLATION_COST * violations + (isUnusual ? UNUSUAL_RELATION_COST : 0);
  };
}
