/** On a tag, a feature or a relation: what it means, and a link to its guideline. */
import { cellPieceAt, cut, pieceAt, relationOf } from '../../edits/terms';
import { explainFeature, explainRelation, explainTag, type GlossaryEntry } from '../../glossary/glossary';
import type { ServerFeature } from '../session';
import { isOnRow, type RowPlace } from './rows';

export const serveGlossaryHover: ServerFeature = ({ hoverSources }) => {
  // What the pointer is on goes before what is said of the whole word.
  hoverSources.unshift((place) => {
    const entry = isOnRow(place) ? entryAt(place) : undefined;
    if (!entry) return [];
    return [
      { title: entry.term, lines: [entry.meaning], link: { label: 'Guideline', url: entry.guideline } },
    ];
  });
  return {};
};

function entryAt({ file, row, character }: RowPlace): GlossaryEntry | undefined {
  const { scheme } = file.document.dialect;
  const cell = cellPieceAt(row, character);
  const item = pieceAt(cut(cell, '|'), character);
  if (cell.column === 'UPOS') return explainTag(cell.text);
  if (cell.column === 'FEATS') return explainFeature(item.text);
  if (cell.column === 'DEPREL') return explainRelation(cell.text, scheme);
  return cell.column === 'DEPS' ? explainRelation(relationOf(item).text, scheme) : undefined;
}
