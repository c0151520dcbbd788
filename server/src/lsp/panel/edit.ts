/** Edits made in the panel's drawings, and the values that it offers for a cell. */
import { isRefusal } from '../../edits/result';
import type { Outcome } from '../../protocol/editing';
import type { CellParams, CellValue, DrawingSource, EditParams } from '../../protocol/panel';
import { suggestRelations, suggestValues } from '../../lexicon/suggestions';
import { isMiscColumn } from '../../protocol/sentence-view';
import { SentenceGraph } from '../../tree/graph';
import { editFromDiagram } from '../../edits/diagram-edit';
import { requestLexicon } from '../../workspace/open/lexicon-task';
import { describeEvidence } from '../editing/evidence';
import { applyToFile, placeOfLine, textEditsOf, wordsKeyOf, type Place } from '../places';
import type { Session } from '../session';

const STALE = { refusal: 'The sentence’s words had changed since that was drawn, so nothing was edited.' };

/** Enough for every relation of a treebank, enhanced ones included. */
const MOST_SUGGESTIONS = 500;

export async function editInDiagram(session: Session, params: EditParams): Promise<Outcome> {
  const place = placeOfDrawing(session, params);
  if (!place) return STALE;
  const result = editFromDiagram(place.sentence, params.edit, place.file.document.dialect);
  if (isRefusal(result)) return result;
  return applyToFile(session, place.file, 'Edit in the diagram', textEditsOf(place.block, result.edits));
}

export async function suggestCell(session: Session, params: CellParams): Promise<CellValue[]> {
  const { word, column, head } = params;
  const place = placeOfDrawing(session, params);
  const row = place && new SentenceGraph(place.sentence).nodes.at(word - 1)?.row;
  if (!place || !row || isMiscColumn(column)) return [];
  const { scheme } = place.file.document.dialect;
  const lexicon = await requestLexicon(place.file);
  const suggestions =
    column === 'DEPREL' && head !== undefined
      ? suggestRelations(lexicon, place.sentence, row, head, scheme)
      : suggestValues(lexicon, place.sentence, row, column, scheme);
  return suggestions
    .slice(0, MOST_SUGGESTIONS)
    .map(({ value, evidence }) => ({ value, detail: evidence && describeEvidence(evidence) }));
}

/** Nothing if the sentence's words have changed since the drawing was made. */
function placeOfDrawing(session: Session, source: DrawingSource): Place | undefined {
  const place = placeOfLine(session, source);
  return place && wordsKeyOf(place) === source.wordsKey ? place : undefined;
}
