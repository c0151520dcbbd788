/** A word's form with the chosen columns under it, as the arcs and the top-down tree both show it. */
import {
  isMiscColumn,
  type NodeKey,
  type NodeView,
  type ShownColumn,
  type TreeView,
  type ViewColumn,
} from '../protocol/sentence-view';
import { areBlank, shortenTo, standInFor } from '../wording/forms';
import { CHANGE_COLOUR, COLOUR } from './colours';
import { path, reaching, svg, type Attributes, type SvgNode } from './svg';
import { FONT_SIZE, text, type MeasureText } from './text';

export interface WordStack {
  readonly node: NodeView;
  readonly width: number;
  readonly height: number;
  readonly lines: readonly StackLine[];
  readonly script: Attributes;
  readonly isInGap: boolean;
  readonly lacksHead: boolean;
  /** The colour of what the sentence's other version does not have. */
  readonly changeColour: string | undefined;
}

interface StackLine {
  readonly column: ViewColumn;
  readonly content: string;
  readonly fontSize: number;
  /** From the top of the stack. */
  readonly baseline: number;
  readonly isChanged?: boolean;
}

const FORM_HEIGHT = 24;
const LINE_HEIGHT = 14;
const PADDING = 4;
/** On screen, a web address would push the rest of the sentence out of sight. */
const LONGEST_TEXT = 32;

export function stackWords(
  view: TreeView,
  columns: readonly ShownColumn[],
  measure: MeasureText,
): WordStack[] {
  const inGaps = new Set<NodeKey>();
  for (const { gap = [] } of view.arcs) for (const word of gap) inGaps.add(word);
  const attached = new Set(view.arcs.map((arc) => arc.dependent));
  const contents = view.nodes.map(({ cells }) => columns.map((column) => linesOf(column, cells[column])));
  // Each column starts at one height under all the words, so that it can be read across.
  const tops = [FORM_HEIGHT];
  columns.forEach((_, index) => {
    const mostLines = contents.reduce((most, cells) => Math.max(most, cells[index].length), 1);
    tops.push(tops[index] + mostLines * LINE_HEIGHT);
  });
  const forms = wholeFormsOf(view);
  return view.nodes.map((node, position) => {
    const wholeLines: StackLine[] = [
      { column: 'FORM', content: forms[position], fontSize: FONT_SIZE.form, baseline: 16 },
      ...columns.flatMap((column, index) =>
        contents[position][index].map((content, line) => ({
          column,
          content,
          fontSize: column === 'LEMMA' || isMiscColumn(column) ? FONT_SIZE.label : FONT_SIZE.small,
          baseline: tops[index] + line * LINE_HEIGHT + 10,
        })),
      ),
    ];
    const lines = wholeLines.map((line) => ({
      ...line,
      content: shorten(view, line.content),
      isChanged: node.changedTexts?.some((each) => each.column === line.column && each.text === line.content),
    }));
    const widest = lines.reduce((most, line) => Math.max(most, measure(line.content, line.fontSize)), 10);
    return {
      node,
      lines,
      width: widest + 2 * PADDING,
      height: tops[columns.length] + (columns.length > 0 ? 2 : 0),
      script: { direction: view.isRightToLeft ? 'rtl' : undefined },
      isInGap: inGaps.has(node.key),
      lacksHead: !node.isEmptyNode && !attached.has(node.key),
      changeColour: view.side && CHANGE_COLOUR[view.side],
    };
  });
}

/** Centred on `x`, with its top at `y`. */
export function drawWordStack(stack: WordStack, x: number, y: number): SvgNode {
  const { node, width, height, lines, isInGap, lacksHead, changeColour } = stack;
  const changed = lines.filter(({ isChanged }) => isChanged);
  const tint = { fill: changeColour, 'fill-opacity': 0.14, rx: 3 };
  const styles: Partial<Record<ViewColumn, Attributes>> = {
    FORM: { ...stack.script, fill: node.isEmptyNode ? COLOUR.muted : COLOUR.ink },
    LEMMA: { ...stack.script, 'font-style': 'italic' },
  };
  const word = svg(
    'g',
    { class: 'word', 'data-word': node.key },
    drawWordBox(
      x,
      y,
      width,
      height,
      node.isEmptyNode ? { stroke: COLOUR.line, 'stroke-dasharray': '2 3' } : {},
    ),
    node.isChanged &&
      svg('rect', { class: 'change', x: x - width / 2, y, width, height, stroke: changeColour, ...tint }),
    changed.map(({ fontSize, baseline }) =>
      svg('rect', {
        class: 'change',
        x: x - width / 2,
        y: y + baseline - fontSize,
        width,
        height: fontSize + 4,
        ...tint,
      }),
    ),
    isInGap && drawGapMark(x - width / 2 + PADDING, y + 21, width - 2 * PADDING),
    lacksHead &&
      text('?', x - width / 2 + PADDING, y + 1, { class: 'open', 'font-weight': 700, fill: COLOUR.notice }),
    lines.map((line) => {
      const { column, content, fontSize, baseline } = line;
      const mark = changed.includes(line) && { fill: changeColour, 'font-weight': 700 };
      return text(content, x, y + baseline, {
        'font-size': fontSize,
        'data-column': column,
        ...styles[column],
        ...mark,
      });
    }),
  );
  return reaching([x - width / 2, x + width / 2], word);
}

/** The panel fills it when the word is pointed at or selected. */
export function drawWordBox(x: number, y: number, width: number, height: number, style: Attributes): SvgNode {
  return svg('rect', { class: 'box', x: x - width / 2, y, width, height, rx: 4, fill: 'none', ...style });
}

function drawGapMark(x: number, y: number, width: number): SvgNode {
  const dots = { 'stroke-width': 2, 'stroke-dasharray': '0.1 4', 'stroke-linecap': 'round' };
  return svg('path', { class: 'gap', d: path`M${x} ${y}h${width}`, stroke: COLOUR.notice, ...dots });
}

export function shorten({ isUnabridged }: TreeView, content: string): string {
  return isUnabridged ? content : shortenTo(LONGEST_TEXT, content);
}

function linesOf(column: ShownColumn, cell = '_'): string[] {
  return column === 'FEATS' || column === 'MISC' ? cell.split('|') : [cell];
}

/** The forms as they are drawn, by key. */
export function formsOf(view: TreeView): string[] {
  const { nodes } = view;
  const forms = new Array<string>(nodes.length + 1).fill('');
  wholeFormsOf(view).forEach((form, index) => (forms[nodes[index].key] = shorten(view, form)));
  return forms;
}

/** In the order of the nodes. Where all are blank, tags and IDs stand in for them. */
export function wholeFormsOf({ nodes }: TreeView): string[] {
  const forms = nodes.map(({ cells }) => cells.FORM);
  return areBlank(forms) ? nodes.map(({ cells }) => standInFor(cells.UPOS, cells.ID)) : forms;
}
