/** The job that finds a value in all of a treebank's files, to rename it. */
import { sentencesOf } from '../../conllu/file';
import type { Span } from '../../conllu/span';
import { occurrencesOf, type Term } from '../../edits/terms';
import { filesOf, type TreebankSource } from './corpus';
import type { Observer } from './job';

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
