/** Leads the annotator from one unfilled cell to the next, past the columns that this treebank leaves empty. */
import type { ColumnName } from '../../conllu/columns';
import { isFilled, type Row } from '../../conllu/row';
import type { Span } from '../../conllu/span';
import { cellAt, cellsIn } from '../../edits/terms';
import { NEXT_UNFILLED_CELL } from '../../protocol/editing';
import { isUsuallyFilled, type Lexicon } from '../../review/lexicon';
import { currentLexicon, requestLexicon } from '../../workspace/open/lexicon-task';
import { placeAt, rangeOf } from '../places';
import { handle, type Feature } from '../session';
import { blockAfter } from './rows';

export const registerUnfilledCells: Feature = (session) => {
  handle(session, NEXT_UNFILLED_CELL, ({ uri, position }) => {
    const place = placeAt(session, uri, position);
    if (!place) return null;
    const { file, block, sentence, row, line, character } = place;
    // The annotator types on at once, so this cannot wait for a count.
    void requestLexicon(file);
    const lexicon = currentLexicon(file);
    // A whole analysis may rightly lack XPOS and FEATS. A tag given by hand is followed by them.
    const isTagging = row && ['UPOS', 'XPOS'].includes(cellAt(row, character).column);
    const own = sentence.words.flatMap((word) => unfilledCells(word, lexicon, isTagging && word === row));
    const ahead = own.find((cell) => cell.line > line || (cell.line === line && cell.start > character));
    if (ahead) return rangeOf(block, ahead);
    const next = blockAfter(file.document, block);
    const first =
      next &&
      file.document
        .read(next)
        .words.flatMap((word) => unfilledCells(word, lexicon))
        .at(0);
    return next && first ? rangeOf(next, first) : null;
  });
  return {};
};

function unfilledCells(word: Row, lexicon: Lexicon, wantsMorphology = false): Span[] {
  if (!word.hasAllColumns) return [];
  const wanted: ColumnName[] = [
    ...(['LEMMA', 'UPOS'] as const).filter((column) => isUsuallyFilled(lexicon, column) ?? true),
    ...(['XPOS', 'FEATS'] as const).filter(
      (column) =>
        wantsMorphology && (isUsuallyFilled(lexicon, column, word.upos) ?? isUsuallyFilled(lexicon, column)),
    ),
    'HEAD',
    'DEPREL',
  ];
  return wanted
    .flatMap((column) => cellsIn(word, column))
    .filter(({ text }) => !isFilled(text))
    .sort((a, b) => a.start - b.start);
}
