/** How much wider each tab must look for a sentence's columns to line up. The file does not change. */
import { eastAsianWidth } from 'get-east-asian-width';
import type { Row } from '../../conllu/row';
import { LAYOUT, type Padding } from '../../protocol/editing';
import { handle, type Feature } from '../session';
import { headHints } from './inlay-hints';
import { sentencesBetween, type ShownSentence } from './rows';

/** So that the columns stay where they are while their cells are filled in. */
const MIN_WIDTHS: Readonly<Partial<Record<string, number>>> = { ID: 2, UPOS: 5, HEAD: 2, DEPREL: 6 };
/** A longer cell, such as a web address, runs over into the next column and moves no other row. */
const MAX_WIDTHS: Readonly<Partial<Record<string, number>>> = { FEATS: 90 };
const MAX_WIDTH = 24;
/** Beyond the tab's own width. */
const GUTTER = 1;

const INVISIBLE = /[\p{Mn}\p{Me}\p{Cf}]/gu;

export const registerLayout: Feature = (session) => {
  handle(session, LAYOUT, ({ uri, ranges, hasHints }) => {
    const document = session.workspace.file(uri)?.document;
    if (!document) return null;
    const { names } = document.dialect.columns;
    const shown = ranges.flatMap(({ first, last }) => sentencesBetween(document, first, last));
    return {
      version: document.version,
      columns: names,
      paddings: shown.flatMap((one) => paddingsOf(one, names, hasHints)),
    };
  });
  return {};
};

function paddingsOf(
  { block, sentence, rows }: ShownSentence,
  names: readonly string[],
  hasHints: boolean,
): Padding[] {
  const hints = hasHints ? headHints(sentence) : undefined;
  const widthAt = (row: Row, index: number): number =>
    widthOf(row.cells[index]) + (names[index] === 'HEAD' ? widthOf(hints?.get(row) ?? '') : 0);
  const isTabbed = (row: Row): boolean => row.irregularStarts === undefined;
  const widths = names.map((name, index) =>
    sentence.rows
      .flatMap((row) => (isTabbed(row) && index < row.cells.length ? widthAt(row, index) : []))
      .filter((width) => width <= (MAX_WIDTHS[name] ?? MAX_WIDTH))
      .reduce((a, b) => Math.max(a, b), MIN_WIDTHS[name] ?? 1),
  );
  // A lemma that is still to come will be about as long as its form.
  const { FORM, LEMMA } = sentence.rows.at(0)?.columns.index ?? { FORM: -1, LEMMA: -1 };
  if (FORM >= 0 && LEMMA >= 0) widths[LEMMA] = Math.max(widths[LEMMA], widths[FORM]);
  return rows.filter(isTabbed).flatMap((row) => {
    let character = -1;
    let overrun = 0;
    return row.cells.slice(0, Math.min(row.cells.length, names.length) - 1).map((cell, index): Padding => {
      const room = widths[index] - widthAt(row, index) - overrun;
      overrun = Math.max(-room, 0);
      character += cell.length + 1;
      return [block.firstLine + row.line, character, Math.max(room, 0) + GUTTER];
    });
  });
}

/** In the cells of a monospaced font. */
function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text.replace(INVISIBLE, '')) width += eastAsianWidth(character.codePointAt(0) ?? 0);
  return width;
}
