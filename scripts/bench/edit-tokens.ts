/** How well an expansion restores a treebank's own multiword tokens, after their words were merged into one. */
import type { Dialect } from '../../server/src/conllu/file';
import { readSentence, type Sentence } from '../../server/src/conllu/sentence';
import type { StructuralEdit } from '../../server/src/protocol/editing';
import { countLexicon } from '../../server/src/lexicon/lexicon';
import { precedentsIn } from '../../server/src/lexicon/precedents';
import { SentenceGraph } from '../../server/src/tree/graph';
import { tryEdit } from './edit-trial';

/** The precedents come from the odd sentences, and the tokens from the even. A token is restored if every word's UPOS, HEAD and DEPREL is. */
export function restoreTokens(
  sentences: readonly Sentence[],
  dialect: Dialect,
): { tokens: number; restored: number } {
  const precedents = precedentsIn(countLexicon(sentences.filter((_, index) => index % 2 === 1)));
  const treeIn = ({ words }: Sentence): string =>
    words.map(({ upos, head, deprel }) => [upos, head, deprel]).join();
  const totals = { tokens: 0, restored: 0 };
  for (const sentence of sentences.filter((_, index) => index % 2 === 0)) {
    for (const { row, words } of new SentenceGraph(sentence).multiwordTokens) {
      const operations: StructuralEdit[] = [
        ...words.slice(1).map(() => ({ kind: 'mergeWithNext' }) as const),
        { kind: 'expandToToken', forms: words.map((word) => word.row.form) },
      ];
      let edited = sentence;
      for (const operation of operations) {
        const at = { block: 0, row: edited.rows.findIndex(({ id }) => id === row.id.split('-')[0]) };
        const block = tryEdit([edited.text], dialect, at, operation, precedents)?.blocks[0];
        edited = readSentence(block ?? edited.text, dialect.columns);
      }
      totals.tokens++;
      if (treeIn(edited) === treeIn(sentence) && edited.rows.length === sentence.rows.length)
        totals.restored++;
    }
  }
  return totals;
}
