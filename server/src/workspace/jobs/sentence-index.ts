/** The job that finds where each sent_id of a treebank stands. */
import { countLineEnds } from '../../conllu/blocks';
import { headingOf } from '../../edits/heading';
import { filesOf, type TreebankSource } from './corpus';
import type { Observer } from './job';

export interface IndexedSentence {
  readonly sentId: string;
  readonly line: number;
}

/** By path. */
export function* indexSentences(
  { source }: { readonly source: TreebankSource },
  { log }: Observer,
): Generator<ReadonlyMap<string, readonly IndexedSentence[]>> {
  const index = new Map<string, IndexedSentence[]>();
  for (const { path, file } of filesOf(source, log)) {
    const sentences: IndexedSentence[] = [];
    let firstLine = 0;
    for (const block of file.blocks) {
      const { sentId } = headingOf(block);
      if (sentId) sentences.push({ sentId: sentId.value, line: firstLine + sentId.line });
      firstLine += countLineEnds(block);
    }
    index.set(path, sentences);
  }
  yield index;
}
