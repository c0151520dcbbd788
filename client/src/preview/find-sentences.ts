/** Where the sentences of a previewed edit stand now, in a file that may have been edited since it was read. */
import { countLineEnds, splitBlocks } from '../../../server/src/conllu/blocks';
import type { ChangedSentence } from '../../../server/src/protocol/previewed-edit';

/** The first line of each. Nothing for one that has changed, or has moved and cannot be told from its twin. */
export function findSentences(
  fileText: string,
  sentences: readonly Pick<ChangedSentence, 'firstLine' | 'text'>[],
): (number | undefined)[] {
  const linesByText = new Map<string, Set<number>>();
  let line = 0;
  for (const block of splitBlocks(fileText)) {
    const key = keyOf(block);
    linesByText.set(key, (linesByText.get(key) ?? new Set<number>()).add(line));
    line += countLineEnds(block);
  }
  const candidates = sentences.map(({ text }) => linesByText.get(keyOf(text)) ?? new Set<number>());
  const hasMoved = sentences.some(
    ({ firstLine }, index) => candidates[index].size > 0 && !candidates[index].has(firstLine),
  );
  const found = sentences.map(({ firstLine }, index) => {
    const lines = candidates[index];
    if (!hasMoved) return lines.has(firstLine) ? firstLine : undefined;
    return lines.size === 1 ? [...lines][0] : undefined;
  });
  // Of two twins one may be gone, and the other must not get the changes of both.
  const claims = new Map<number | undefined, number>();
  for (const each of found) claims.set(each, (claims.get(each) ?? 0) + 1);
  return found.map((each) => (claims.get(each) === 1 ? each : undefined));
}

/** An editor gives a file one kind of line end. */
function keyOf(block: string): string {
  return block.replace(/\r\n?/g, '\n');
}
