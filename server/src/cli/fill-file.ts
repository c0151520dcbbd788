/** Prints a file with cells filled in, and every other character as it was. */
import { hasWords, sentencesOf, type PlacedSentence } from '../conllu/file';
import { UNSPECIFIED } from '../conllu/row';
import { BYTE_ORDER_MARK } from '../conllu/sentence';
import { filledText, type Completion, type FilledWord } from '../parsing/complete';
import { counted } from '../wording/figures';
import type { TreebankFile } from '../workspace/files/treebank-file';
import { printDocument, warn, withProgress } from './output';
import { nameOfInput } from './read-trees';

export interface FilledFile {
  readonly blocks: readonly string[];
  readonly warnings: readonly string[];
}

/** Completes every sentence in memory, so that a failure halfway prints no partial file. */
export async function fillFile(
  title: string,
  path: string,
  file: TreebankFile,
  complete: (placed: PlacedSentence) => Completion,
): Promise<FilledFile> {
  const blocks: string[] = [];
  const warnings: string[] = [];
  let staleGraphs = 0;
  await withProgress(title, (onProgress) => {
    for (const placed of sentencesOf(file)) {
      const { sentence, firstLine } = placed;
      const completion = hasWords(sentence) ? complete(placed) : { words: [] };
      if ('refusal' in completion) {
        warnings.push(
          `${nameOfInput(path)}:${firstLine + 1}: This sentence is left as it is. ${completion.refusal}`,
        );
        blocks.push(sentence.text);
      } else {
        if (completion.words.some(leavesDepsBehind)) staleGraphs++;
        blocks.push(filledText(sentence, completion.words));
      }
      onProgress({ fraction: blocks.length / file.blocks.length });
    }
  });
  if (staleGraphs > 0) {
    warnings.push(
      `DEPS is left as it is, and may no longer fit the tree in ${counted(staleGraphs, 'sentence')}.`,
    );
  }
  const keepsMark = file.hasByteOrderMark && file.storage.encoding === 'utf-8';
  return { blocks: keepsMark ? [BYTE_ORDER_MARK, ...blocks] : blocks, warnings };
}

export function printFilled({ blocks, warnings }: FilledFile): void {
  for (const block of blocks) printDocument(block);
  warnings.forEach((warning) => warn(warning));
}

function leavesDepsBehind({ row, cells }: FilledWord): boolean {
  return row.deps !== UNSPECIFIED && row.head !== UNSPECIFIED && (cells.HEAD ?? cells.DEPREL) !== undefined;
}
