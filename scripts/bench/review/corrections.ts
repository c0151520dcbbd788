/** What a treebank's maintainers changed between two releases. */
import { baseRelation } from '../../../server/src/conllu/row';
import { arcOf, type Arc } from '../../../server/src/tree/arc';
import type { Tree } from '../../../server/src/tree/tree';

export interface Verdict {
  /** The maintainers changed the word's head, or its relation beyond the subtype. */
  readonly isHit: boolean;
  /** It is a hit, and the suggested head is theirs. */
  readonly hasTheirHead: boolean;
  /** So is the relation, subtypes aside. */
  readonly isTheirs: boolean;
}

/** Nothing for punctuation, and for a sentence whose words are not those of any in the later release. */
export type Judge = (tree: Tree, suggestion: Arc) => Verdict | undefined;

export function judgeBy(corrected: Iterable<Tree>): Judge {
  const wordsOf = ({ words }: Tree): string => words.map(({ form }) => form).join('\t');
  const byWords = new Map(Array.from(corrected, (tree) => [wordsOf(tree), tree]));
  return (tree, suggestion) => {
    const later = byWords.get(wordsOf(tree));
    if (!later || tree.words[suggestion.word - 1].upos === 'PUNCT') return undefined;
    const theirs = arcOf(later, suggestion.word);
    const isTheirArc = ({ head, deprel }: Arc): boolean =>
      head === theirs.head && baseRelation(deprel) === baseRelation(theirs.deprel);
    const isHit = !isTheirArc(arcOf(tree, suggestion.word));
    return {
      isHit,
      hasTheirHead: isHit && suggestion.head === theirs.head,
      isTheirs: isHit && isTheirArc(suggestion),
    };
  };
}
