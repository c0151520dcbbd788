/** What a treebank's maintainers changed between two releases. */
import { attributeIn } from '../../../server/src/conllu/cell-lists';
import { baseRelation } from '../../../server/src/conllu/row';
import type { FindingText } from '../../../server/src/protocol/findings';
import { cellOf, changedFeatures, withChanges } from '../../../server/src/review/suspicion';
import type { Tree } from '../../../server/src/tree/tree';

export interface Verdict {
  /** The maintainers changed what the finding is about. Of an arc, that is the head, or the relation beyond its subtype. */
  readonly isHit: boolean;
  /** They changed it to what is suggested. */
  readonly isTheirs: boolean;
}

export type Judged = Pick<FindingText, 'kind' | 'word' | 'changes'>;

/** Nothing for punctuation, and for a sentence whose words are not those of any in the later release. */
export type Judge = (tree: Tree, finding: Judged) => Verdict | undefined;

export function judgeBy(corrected: Iterable<Tree>): Judge {
  const wordsOf = ({ words }: Tree): string => words.map(({ form }) => form).join('\t');
  const byWords = new Map(Array.from(corrected, (tree) => [wordsOf(tree), tree]));
  return (tree, finding) => {
    const later = byWords.get(wordsOf(tree));
    if (!later || tree.words[finding.word - 1].upos === 'PUNCT') return undefined;
    const [annotated, suggested, theirs] = [tree, withChanges(tree, finding.changes), later].map((each) =>
      subjectOf(finding, each),
    );
    return { isHit: annotated !== theirs, isTheirs: annotated !== theirs && suggested === theirs };
  };
}

/** What the finding is about, as this version of the sentence has it. */
function subjectOf({ kind, word, changes: [first] }: Judged, tree: Tree): string {
  const { deprel, feats } = tree.words[word - 1];
  if (kind === 'arc') return `${tree.heads[word]} ${baseRelation(deprel)}`;
  if (kind !== 'feats') return cellOf(tree, word, first.column);
  return changedFeatures(first)
    .map((name) => attributeIn(feats, name))
    .join();
}
