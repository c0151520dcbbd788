/** The job that counts a treebank's lexicon, for completion and the pickers. */
import type { Columns } from '../../conllu/columns';
import { readSentence, type Sentence } from '../../conllu/sentence';
import { hashText } from '../../learning/hash';
import { countLexicon, type Lexicon } from '../../lexicon/lexicon';
import { filesOf, type TreebankSource } from './corpus';
import type { Observer } from './job';

/** About 400,000 words. A larger treebank is sampled, which bounds the time and the memory. */
const MAX_LEXICON_CHARACTERS = 30_000_000;

export function* lexicon(
  { source }: { readonly source: TreebankSource },
  { log }: Observer,
): Generator<Lexicon> {
  const distinct = new Map<number, { block: string; columns: Columns }>();
  for (const { file } of filesOf(source, log)) {
    for (const block of file.blocks) {
      const rows = block.replace(/^#.*/gm, '').trim();
      distinct.set((hashText(rows) >>> 0) * 2 ** 20 + (rows.length % 2 ** 20), { block, ...file.dialect });
    }
  }
  function* sample(): Generator<Sentence> {
    let characters = 0;
    // In the order of their hashes, so that any first part is a fair sample.
    for (const [, { block, columns }] of [...distinct].sort(([a], [b]) => a - b)) {
      if ((characters += block.length) > MAX_LEXICON_CHARACTERS) return;
      yield readSentence(block, columns);
    }
  }
  yield countLexicon(sample());
}
