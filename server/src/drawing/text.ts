import { COLOUR } from './colours';
import { svg, type Attributes, type SvgNode } from './svg';

/** The width of a text in pixels. The panel asks the browser; elsewhere there is `estimateTextWidth`. */
export type MeasureText = (text: string, fontSize: number) => number;

export const FONT_SIZE = { form: 14, label: 11, small: 10 } as const;

export const FIGURE_FONT = 'Helvetica, Arial, sans-serif';

/** Widths in em, a little above Helvetica's, since a figure may be opened with a wider font. */
const CHARACTER_WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[ijlftrI.,:;'!|()[\] -]/, 0.35],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}\uFF00-\uFF60]/u, 1.05],
  [/[mwMW%@&]/, 0.92],
  [/\p{Lu}/u, 0.74],
  [/[\u0020-\u024F]/, 0.6],
];
const OTHER_WIDTH = 0.7;

export const estimateTextWidth: MeasureText = (content, fontSize) => {
  let width = 0;
  for (const character of content) {
    width += CHARACTER_WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? OTHER_WIDTH;
  }
  return width * fontSize;
};

/** Centred on `x`, with its baseline at `y`. */
export function text(content: string, x: number, y: number, attributes: Attributes = {}): SvgNode {
  const style = { 'font-size': FONT_SIZE.label, 'text-anchor': 'middle', fill: COLOUR.muted };
  return svg('text', { x, y, ...style, ...attributes }, content);
}
