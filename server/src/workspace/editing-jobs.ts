/** The passes over a whole treebank that editing needs: its habits, its sent_ids, and where a value occurs. */
import { countLineEnds } from '../conllu/blocks';
import type { Columns } from '../conllu/columns';
import { sentencesOf } from '../conllu/file';
import { readSentence, type Sentence } from '../conllu/sentence';
import type { Span } from '../conllu/span';
import { headingOf } from '../edits/heading';
import { occurrencesOf, type Term } from '../edits/terms';
import { hashText } from '../learning/hash';
import { countLexicon, type Lexicon } from '../review/lexicon';
import { filesOf, type TreebankSource } from './corpus';
import type { Observer } from './job';

/** About 400,000 words. A larger treebank is sampled, which bounds the time and the memory. */
const MAX_LEXICON_CHARACTERS = 30_000_000;

export function* lexicon(source: TreebankSource, { log }: Observer): Generator<Lexicon> {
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

export interface IndexedSentence {
  readonly sentId: string;
  readonly line: number;
}

/** By path. */
export function* indexSentences(
  source: TreebankSource,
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

/** Its line counts from the top of the file. */
export interface Occurrence extends Span {
  readonly upos: string;
}

/** By path, for the files that have any. */
export function* findOccurrences(
  { source, term }: { readonly source: TreebankSource; readonly term: Term },
  { log }: Observer,
): Generator<ReadonlyMap<string, readonly Occurrence[]>> {
  const found = new Map<string, Occurrence[]>();
  for (const { path, file } of filesOf(source, log)) {
    const occurrences: Occurrence[] = [];
    for (const { sentence, firstLine } of sentencesOf(file)) {
      for (const row of sentence.text.includes(term.value) ? sentence.rows : []) {
        for (const span of occurrencesOf(term, row)) {
          occurrences.push({ ...span, line: firstLine + span.line, upos: row.upos });
        }
      }
    }
    if (occurrences.length > 0) found.set(path, occurrences);
  }
  yield found;
}
