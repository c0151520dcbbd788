/** A treebank's distinct sentences, finished or not. */
import type { Columns } from '../../conllu/columns';
import { readSentence, type Sentence } from '../../conllu/sentence';
import { hashText } from '../../learning/hash';
import { filesOf, type TreebankSource } from './corpus';

/** About 400,000 words. A larger treebank is sampled, which bounds the time and the memory. */
const MOST_CHARACTERS = 30_000_000;

/** In the order of their hashes, so that any first part is a fair sample. */
export function* sampleSentences(
  source: TreebankSource,
  log: (message: string) => void,
): Generator<Sentence> {
  const distinct = new Map<number, { block: string; columns: Columns }>();
  for (const { file } of filesOf(source, log)) {
    for (const block of file.blocks) {
      const rows = block.replace(/^#.*/gm, '').trim();
      distinct.set((hashText(rows) >>> 0) * 2 ** 20 + (rows.length % 2 ** 20), { block, ...file.dialect });
    }
  }
  let characters = 0;
  for (const [, { block, columns }] of [...distinct].sort(([a], [b]) => a - b)) {
    if ((characters += block.length) > MOST_CHARACTERS) return;
    yield readSentence(block, columns);
  }
}
