/** The fix of the two rules that ask a treebank to have enhanced graphs throughout or not at all. It is never made unasked. */
import type { Columns } from '../conllu/columns';
import { UNSPECIFIED } from '../conllu/row';
import { readSentence } from '../conllu/sentence';
import { fillCells } from '../edits/cells';
import { isRefusal } from '../edits/result';
import { applyEdits, replaceCell } from '../edits/text-edit';
import { factsOf, type GraphKind } from './facts';
import { oddGraphKind } from './rules/sequence';

export const CODES_OF_UNEVEN_DEPS: readonly string[] = [
  'edeps-only-sometimes',
  'edeps-identical-to-basic-trees',
];

/** If any DEPS in the treebank says more than the basic tree, the sentences with none get a copy of theirs. Otherwise the copies go. */
export function withEvenDeps(
  blocks: readonly string[],
  columns: Columns,
  code: string,
  kindsInTreebank: Iterable<GraphKind>,
): string[] {
  const kinds = blocks.map((block) => factsOf(readSentence(block, columns)).graph?.value);
  const allKinds = new Set([...kinds, ...kindsInTreebank]);
  const odd = oddGraphKind(allKinds);
  const broken = allKinds.has('none') ? 'edeps-only-sometimes' : 'edeps-identical-to-basic-trees';
  return blocks.map((block, index) => {
    if (code !== broken || kinds[index] !== odd) return block;
    const sentence = readSentence(block, columns);
    if (sentence.artifacts) return block;
    const result =
      odd === 'none'
        ? fillCells(sentence, [], true)
        : { edits: sentence.words.flatMap((word) => replaceCell(word, 'DEPS', UNSPECIFIED)) };
    return isRefusal(result) ? block : applyEdits(block, result.edits);
  });
}
