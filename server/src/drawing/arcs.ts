/** The sentence in a row, with its tree above and its enhanced graph below. */
import {
  ROOT_KEY,
  type ArcView,
  type NodeKey,
  type ShownColumn,
  type Side,
  type TreeView,
} from '../protocol/sentence-view';
import { spaceWords, stackArcs, type Port, type StackedArc } from './arc-layout';
import { drawArc, labelWidth, type StyledArc } from './arc-style';
import { CHANGE_COLOUR, COLOUR } from './colours';
import { MARGIN, mirrorFor, path, reaching, svg, type Drawing, type Point, type SvgNode } from './svg';
import { FONT_SIZE, text, type MeasureText } from './text';
import { drawWordStack, shorten, stackWords, type WordStack } from './word-stack';

export interface TreeOptions {
  readonly columns: readonly ShownColumn[];
  readonly showsEnhanced: boolean;
}

export interface TreeDrawing extends Drawing {
  /** The middle of each word's top edge, where an arc that is being moved would meet it. */
  readonly anchors: ReadonlyMap<NodeKey, Point>;
}

/** All that is settled before anything is drawn. */
export interface ArcsLayout {
  readonly view: TreeView;
  readonly stacks: readonly WordStack[];
  readonly upper: readonly StackedArc<StyledArc>[];
  readonly lower: readonly StackedArc<StyledArc>[];
  /** Of the words, from the start of the row. Any gap between them may be widened. */
  readonly middles: readonly number[];
  /** From the last word's middle to the end of the row. */
  readonly overhang: number;
}

const WORD_GAP = 4;
const LEVEL_HEIGHT = 18;
/** Room for the arrowheads under the lowest labels. */
const FOOT_HEIGHT = 5;
const CORNER = 7;
const TOKEN_HEIGHT = 22;
/** The label of a long arc stays within sight of its word. */
const LABEL_REACH = 200;

export function drawArcs(view: TreeView, options: TreeOptions, measure: MeasureText): TreeDrawing {
  const layout = layOutArcs(view, options, measure);
  return drawLaidOutArcs(layout, widthOfArcs(layout), measure);
}

export function layOutArcs(view: TreeView, options: TreeOptions, measure: MeasureText): ArcsLayout {
  const stacks = stackWords(view, options.columns, measure);
  const [above, below] = arcsOf(view, options);
  // A root's label, or that of a word that heads itself, has only its own word to stand on.
  const ownRoom = new Map(
    [...above, ...below]
      .filter(({ head, dependent }) => head === dependent || head === ROOT_KEY)
      .map((arc) => [arc.dependent, labelWidth(arc, measure)]),
  );
  const row = stacks.map(({ node: { key }, width }) => ({
    key,
    width: Math.max(width, ownRoom.get(key) ?? 0),
  }));
  const [upper, lower] = [stackArcs(above, row), stackArcs(below, row)];
  const middles = spaceWords(row, [...upper, ...lower], (arc) => labelWidth(arc, measure) + 12, WORD_GAP);
  return { view, stacks, upper, lower, middles, overhang: (row.at(-1)?.width ?? 0) / 2 };
}

export function widthOfArcs({ middles, overhang }: ArcsLayout): number {
  return (middles.at(-1) ?? 0) + overhang + 2 * MARGIN;
}

export function drawLaidOutArcs(layout: ArcsLayout, width: number, measure: MeasureText): TreeDrawing {
  const { view, stacks, upper, lower, middles } = layout;
  const mirror = mirrorFor(view, width);
  const xOf = ({ index, offset }: Port): number => mirror(MARGIN + middles[index] + offset);
  const wordsTop = MARGIN + Math.max(heightOf(upper), LEVEL_HEIGHT);
  const wordsBottom = wordsTop + (stacks.at(0)?.height ?? 0);
  const tokensBottom = wordsBottom + (view.multiwordTokens.length > 0 ? TOKEN_HEIGHT : 0);

  const drawSide = (arcs: readonly StackedArc<StyledArc>[], base: number, outward: number): SvgNode[] =>
    // The highest go first, so that no line runs over a label.
    arcs.toReversed().map(({ arc, level, head, dependent }) => {
      const top = base + outward * (FOOT_HEIGHT + level * LEVEL_HEIGHT);
      const [from, to] = [xOf(head ?? dependent), xOf(dependent)];
      const line = head ? archBetween(from, to, base, top) : path`M${to} ${top}V${base}`;
      const tip = { x: to, y: base, points: -outward };
      const towardsHead = Math.min(Math.max((from - to) / 2, -LABEL_REACH), LABEL_REACH);
      return reaching(
        [from, to],
        drawArc(arc, { line, label: { x: to + towardsHead, y: top }, tip }, measure),
      );
    });
  const indexOf = new Map(view.nodes.map(({ key }, index) => [key, index]));
  const edgeOf = (key: number, side: number): number => {
    const index = indexOf.get(key) ?? 0;
    return xOf({ index, offset: side * (stacks[index].width / 2 - 3) });
  };
  return {
    width,
    height: tokensBottom + heightOf(lower) + MARGIN,
    anchors: new Map(
      view.nodes.map(({ key }, index) => [key, { x: xOf({ index, offset: 0 }), y: wordsTop }]),
    ),
    description: `The dependency arcs of: ${view.nodes.map((node) => node.cells.FORM).join(' ')}`,
    children: [
      ...drawSide(upper, wordsTop - 2, -1),
      ...drawSide(lower, tokensBottom + 2, 1),
      ...stacks.map((stack, index) => drawWordStack(stack, xOf({ index, offset: 0 }), wordsTop)),
      ...view.multiwordTokens.map(({ form, first, last, isChanged }) =>
        drawToken(
          shorten(view, form),
          edgeOf(first, -1),
          edgeOf(last, 1),
          wordsBottom,
          isChanged ? view.side : undefined,
        ),
      ),
    ],
  };
}

export function basicArcsOf({ arcs }: TreeView): StyledArc[] {
  return arcs.map((arc) => ({ ...arc, kind: 'basic' }));
}

/** A line up from `base` at `from`, across at `top`, and back at `to`. `top` may also lie below. */
function archBetween(from: number, to: number, base: number, top: number): string {
  const across = Math.sign(to - from) * Math.min(CORNER, Math.abs(to - from) / 2);
  const bend = top + Math.sign(base - top) * CORNER;
  return (
    path`M${from} ${base}V${bend}Q${from} ${top} ${from + across} ${top}` +
    path`H${to - across}Q${to} ${top} ${to} ${bend}V${base}`
  );
}

function arcsOf(view: TreeView, options: TreeOptions): [above: StyledArc[], below: StyledArc[]] {
  const above = basicArcsOf(view);
  const basic = new Set(above.map(identityOf));
  const enhanced = (options.showsEnhanced ? view.enhancedArcs : []).map((arc): StyledArc => ({
    ...arc,
    kind: 'enhanced',
    // Between two versions it is the changes that are to stand out.
    isRepeat: view.side !== undefined || basic.has(identityOf(arc)),
  }));
  return [above, enhanced];
}

function identityOf({ head, dependent, label }: ArcView): string {
  return `${head} ${dependent} ${label}`;
}

function heightOf(arcs: readonly StackedArc<StyledArc>[]): number {
  const levels = arcs.reduce((most, { level }) => Math.max(most, level), 0);
  return levels === 0 ? 0 : FOOT_HEIGHT + levels * LEVEL_HEIGHT + 8;
}

function drawToken(form: string, from: number, to: number, y: number, changedIn: Side | undefined): SvgNode {
  const mark = changedIn && CHANGE_COLOUR[changedIn];
  return svg(
    'g',
    { class: 'token', 'font-weight': mark && 700, 'stroke-width': mark && 2 },
    svg('path', { d: path`M${from} ${y + 1}v4H${to}v-4`, fill: 'none', stroke: mark ?? COLOUR.line }),
    text(form, (from + to) / 2, y + 18, {
      'font-size': FONT_SIZE.label + 1,
      fill: mark ?? COLOUR.ink,
    }),
  );
}
