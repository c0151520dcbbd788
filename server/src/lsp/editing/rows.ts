/** Finding the rows that a request is about. */
import type { Row } from '../../conllu/row';
import type { Sentence } from '../../conllu/sentence';
import type { Refusal } from '../../protocol/editing';
import type { LineParams } from '../../protocol/session';
import type { Block, Document } from '../../workspace/open/document';
import { placeOfLine, type Place } from '../places';
import type { Session } from '../session';

export interface RowPlace extends Place {
  readonly row: Row;
}

export interface SentenceInView {
  readonly block: Block;
  readonly sentence: Sentence;
  /** Those of its rows that lie within the lines asked for. */
  readonly rows: readonly Row[];
}

/** Far more than a screen. Some clients ask for the whole file, which no keystroke may cost. */
const MAX_SHOWN_LINES = 2000;

export function isOnRow(place: Place | undefined): place is RowPlace {
  return place?.row !== undefined;
}

export function rowAt(session: Session, target: LineParams): RowPlace | Refusal {
  const place = placeOfLine(session, target);
  return isOnRow(place) ? place : { refusal: 'Put the cursor on a word’s line first.' };
}

/** Both lines are included. */
export function sentencesBetween(document: Document, first: number, last: number): SentenceInView[] {
  const end = Math.min(last, first + MAX_SHOWN_LINES);
  return document.blocksBetween(first, end).map((block) => {
    const sentence = document.read(block);
    const isShown = ({ line }: Row): boolean =>
      block.firstLine + line >= first && block.firstLine + line <= end;
    return { block, sentence, rows: sentence.rows.filter(isShown) };
  });
}

export function blockAfter(document: Document, { firstLine }: Block): Block | undefined {
  return document.blocks.at(document.indexAt(firstLine) + 1);
}
