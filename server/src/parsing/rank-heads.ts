import { dominanceOf } from '../tree/dominance';
import type { WordId } from '../tree/tree';
import { knownHeadsOf } from './constraints';
import { withTags, type Parser, type WordToParse } from './parser';

/** The root and every other word, likeliest head first. The word's own known head and relation are ignored. */
export function rankHeads(parser: Parser, given: readonly WordToParse[], word: WordId): WordId[] {
  const words = given.with(word - 1, { ...given[word - 1], knownHead: undefined, knownDeprel: undefined });
  const parsed = parser.parse(words);
  const { head: chosen, votes = [] } = parsed[word - 1];
  const scores = parser.headScorer(withTags(words, parsed))(word);
  const dominates = dominanceOf(knownHeadsOf(words));
  // A head that would make a cycle comes last, and one that a member of an ensemble chose comes early.
  const tier = (head: WordId): number =>
    head === chosen
      ? -votes.length - 1
      : dominates(word, head)
        ? 1
        : -votes.filter((vote) => vote.head === head).length;
  return [...scores.keys()]
    .filter((head) => head !== word)
    .sort((a, b) => tier(a) - tier(b) || scores[b] - scores[a] || Math.abs(a - word) - Math.abs(b - word));
}
