/** How much wider each tab must look for a sentence's columns to line up, and which cells to fold. The file does not change. */
import { eastAsianWidth } from 'get-east-asian-width';
import type { Row } from '../../conllu/row';
import { cellsOf } from '../../edits/terms';
import {
  LAYOUT,
  type FoldedCell,
  type Layout,
  type LayoutParams,
  type Padding,
} from '../../protocol/editing';
import { handle, type ServerFeature } from '../session';
import { headHints } from './inlay-hints';
import { sentencesBetween, type SentenceInView } from './rows';

/** So that the columns stay where they are while their cells are filled in. */
const MIN_WIDTHS: Readonly<Partial<Record<string, number>>> = { ID: 2, UPOS: 5, HEAD: 2, DEPREL: 6 };
/** A longer cell, such as a web address, runs over into the next column and moves no other row. */
const MAX_WIDTHS: Readonly<Partial<Record<string, number>>> = { FEATS: 90 };
const MAX_WIDTH = 24;
/** Beyond the tab's own width. A sentence that is too wide gives it up before any cell is folded. */
const GUTTER = 1;
/** The columns that are narrowed to bring DEPREL into sight, in this order, each at most to this width. */
const FOLDED_WIDTHS = [
  ['FEATS', 24],
  ['XPOS', 4],
  ['FEATS', 5],
  ['XPOS', 2],
  ['LEMMA', 5],
  ['FEATS', 2],
  ['FORM', 9],
  ['LEMMA', 2],
  ['FORM', 7],
] as const;

const INVISIBLE = /[\p{Mn}\p{Me}\p{Cf}]/gu;
const LETTER_WITH_MARKS = /\P{M}\p{M}*/gu;

type SentenceLayout = Omit<Layout, 'version'>;

interface ColumnWidths {
  readonly widths: readonly number[];
  readonly gutter: number;
  /** The indexes of the columns whose longer cells are folded. */
  readonly folded: ReadonlySet<number>;
}

export const serveLayout: ServerFeature = (session) => {
  handle(session, LAYOUT, (params) => {
    const document = session.workspace.file(params.uri)?.document;
    if (!document) return null;
    const layouts = params.ranges
      .flatMap(({ first, last }) => sentencesBetween(document, first, last))
      .map((shown) => layOut(shown, document.dialect.columns.names, params));
    return {
      version: document.version,
      paddings: layouts.flatMap(({ paddings }) => paddings),
      folds: layouts.flatMap(({ folds }) => folds),
    };
  });
  return {};
};

function layOut(
  { block, sentence, rows }: SentenceInView,
  names: readonly string[],
  { hasHints, width }: LayoutParams,
): SentenceLayout {
  const hints = hasHints ? headHints(sentence) : undefined;
  const widthAt = (row: Row, index: number): number =>
    widthOf(row.cells[index]) + (names[index] === 'HEAD' ? widthOf(hints?.get(row) ?? '') : 0);
  const isTabbed = (row: Row): boolean => row.irregularStarts === undefined;
  const natural = names.map((name, index) =>
    sentence.rows
      .flatMap((row) => (isTabbed(row) && index < row.cells.length ? widthAt(row, index) : []))
      .filter((width) => width <= (MAX_WIDTHS[name] ?? MAX_WIDTH))
      .reduce((a, b) => Math.max(a, b), MIN_WIDTHS[name] ?? 1),
  );
  // A lemma that is still to come will be about as long as its form.
  const [form, lemma] = [names.indexOf('FORM'), names.indexOf('LEMMA')];
  if (form >= 0 && lemma >= 0) natural[lemma] = Math.max(natural[lemma], natural[form]);
  const { widths, gutter, folded } = fitColumns(natural, names, width);

  const paddings: Padding[] = [];
  const folds: FoldedCell[] = [];
  for (const row of rows.filter(isTabbed)) {
    const line = block.firstLine + row.line;
    let overrun = 0;
    cellsOf(row)
      .slice(0, Math.min(row.cells.length, names.length) - 1)
      .forEach(({ text, start, end }, index) => {
        let shownWidth = widthAt(row, index);
        if (folded.has(index) && shownWidth > widths[index]) {
          const shown = startWithin(text, widths[index] - 1);
          folds.push([line, start, start + shown.length, end]);
          shownWidth = widthOf(shown) + 1;
        }
        const room = widths[index] - shownWidth - overrun;
        overrun = Math.max(-room, 0);
        paddings.push([line, end, Math.max(room, 0) + gutter]);
      });
  }
  return { paddings, folds };
}

/** Narrows the columns before DEPREL until it ends within `limit` characters, or they can be no narrower. */
function fitColumns(natural: readonly number[], names: readonly string[], limit?: number): ColumnWidths {
  const widths = [...natural];
  const relation = names.indexOf('DEPREL');
  const excess = (gutter: number): number =>
    widths.slice(0, relation + 1).reduce((sum, width) => sum + width, relation * (1 + gutter)) -
    (limit ?? Infinity);
  const gutter = excess(GUTTER) > 0 ? 0 : GUTTER;
  const folded = new Set<number>();
  for (const [name, narrowest] of limit === undefined ? [] : FOLDED_WIDTHS) {
    const index = names.indexOf(name);
    if (index < 0 || index > relation) continue;
    widths[index] -= Math.max(Math.min(excess(gutter), widths[index] - narrowest), 0);
    folded.add(index);
  }
  return { widths, gutter, folded };
}

/** The longest start of the text that is no wider than `width`. */
function startWithin(text: string, width: number): string {
  let start = '';
  for (const [letter] of text.matchAll(LETTER_WITH_MARKS)) {
    if (widthOf(start + letter) > width) break;
    start += letter;
  }
  return start;
}

/** In the cells of a monospaced font. */
function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text.replace(INVISIBLE, '')) width += eastAsianWidth(character.codePointAt(0) ?? 0);
  return width;
}
