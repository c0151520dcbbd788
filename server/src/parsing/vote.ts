/** Unweighted voting, and reparsing into a tree in all but linear time (Surdeanu and Manning 2010). */
import { UNSPECIFIED } from '../conllu/row';
import { commonestFirst, countAll } from '../learning/counts';
import type { HeadAndRelation } from '../tree/arc';
import { NO_HEAD, ROOT, type WordId } from '../tree/tree';
import { reparse, type UnlabelledArc, type TreeRules } from './reparse';

export interface VotingRules extends TreeRules {
  /** For a word that no voter gives a fitting relation. */
  relationFor(word: WordId, head: WordId): string;
}

/**
 * Each ballot has word `id` at `[id - 1]`, and need not be a tree: `NO_HEAD` and `_` abstain. The result is always
 * a tree. Ties go to the earlier ballot.
 */
export function vote(
  ballots: readonly (readonly HeadAndRelation[])[],
  rules: VotingRules,
): HeadAndRelation[] {
  const byWord = ballots[0].map((_, index) => ballots.map((ballot) => ballot[index]));
  // One bucket for each count of votes and first voter takes the place of a sort.
  const buckets = Array.from({ length: ballots.length ** 2 }, (): UnlabelledArc[] => []);
  byWord.forEach((choices, index) => {
    const voted = choices.map(({ head }) => head);
    for (const [head, votes] of countAll(voted)) {
      if (head === NO_HEAD) continue;
      buckets[(ballots.length - votes) * ballots.length + voted.indexOf(head)].push([index + 1, head]);
    }
  });
  const heads = reparse(byWord.length, buckets.flat(), rules);
  return byWord.map((choices, index) => {
    const head = heads[index + 1];
    const labelled = choices.filter(({ deprel }) => deprel !== UNSPECIFIED);
    const deprel =
      commonestRelation(labelled.filter((choice) => choice.head === head)) ??
      commonestRelation(labelled.filter((choice) => choice.head !== ROOT && head !== ROOT));
    return { head, deprel: deprel ?? rules.relationFor(index + 1, head) };
  });
}

function commonestRelation(choices: readonly HeadAndRelation[]): string | undefined {
  return commonestFirst(countAll(choices.map(({ deprel }) => deprel))).at(0)?.[0];
}
