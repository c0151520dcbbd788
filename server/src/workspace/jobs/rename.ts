/** The job that finds what renaming a value changes in a treebank. */
import { occurrencesOf, type AnnotationTerm } from '../../edits/terms';
import { replaceSpan } from '../../edits/text-edit';
import type { Observer } from './job';
import { findTreebankChanges, type ChangesInput, type TreebankChanges } from './treebank-changes';

interface RenameInput extends ChangesInput {
  readonly term: AnnotationTerm;
  readonly newValue: string;
}

/** One change for each word, labelled with its UPOS, which tells homonyms apart. */
export function* findRenameChanges(input: RenameInput, observer: Observer): Generator<TreebankChanges> {
  const { term, newValue } = input;
  yield findTreebankChanges(
    input,
    observer,
    () =>
      ({ sentence: { text, rows } }) =>
        (text.includes(term.value) ? rows : []).flatMap((row) => {
          const edits = occurrencesOf(term, row).map((span) => replaceSpan(span, newValue));
          return edits.length > 0 ? [{ label: `${row.upos}: ${term.value} → ${newValue}`, edits }] : [];
        }),
  );
}
