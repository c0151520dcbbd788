/** Each predicted order under the attested one, joined word to word. */
import type { NodeKey, OrderView, PredictionView, TreeView, WordOrderView } from '../protocol/sentence-view';
import { correlation, counted, grouped } from '../wording/figures';
import { COLOUR } from './colours';
import { MARGIN, mirrorFor, path, reaching, svg, type Drawing, type Point, type SvgNode } from './svg';
import { FONT_SIZE, text, type MeasureText } from './text';
import { drawWordBox, formsOf } from './word-stack';

const ROW_HEIGHT = 24;
/** Links get taller as words move farther, or they would run together. */
const LINK_HEIGHT = { least: 38, most: 100, perPixelMoved: 0.12 };
const CAPTION_HEIGHT = 20;
const BLOCK_GAP = 12;
const WORD_PADDING = 4;
const WORD_GAP = 3;

type Caption = readonly [name: string, figures: string];

export function drawOrders(view: TreeView, wordOrder: WordOrderView, measure: MeasureText): Drawing {
  const { attested, predictions, leastDistance } = wordOrder;
  const forms = formsOf(view);
  const widths = forms.map((form) => measure(form, FONT_SIZE.form) + 2 * WORD_PADDING);
  const attestedCaption: Caption = [
    'Attested',
    describe(attested, ` (best projective ${grouped(leastDistance)})`),
  ];
  const captions = [attestedCaption, ...predictions.map(captionOf)];
  const captionWidth = (caption: Caption): number =>
    measure(caption.join('   '), FONT_SIZE.label) * 1.03 + 2 * WORD_PADDING;
  const rowWidth = attested.order.reduce((sum, word) => sum + widths[word] + WORD_GAP, -WORD_GAP);
  const width = Math.max(rowWidth, ...captions.map(captionWidth)) + 2 * MARGIN;
  const mirror = mirrorFor(view, width);

  const middlesOf = (order: readonly NodeKey[]): number[] => {
    const middles: number[] = [];
    let start = MARGIN;
    for (const word of order) {
      middles[word] = mirror(start + widths[word] / 2);
      start += widths[word] + WORD_GAP;
    }
    return middles;
  };
  const drawRow = (
    order: readonly NodeKey[],
    y: number,
    moved: ReadonlySet<NodeKey>,
    fill: string,
  ): SvgNode[] => {
    const middles = middlesOf(order);
    const style = { 'font-size': FONT_SIZE.form, fill, direction: view.isRightToLeft ? 'rtl' : undefined };
    return order.map((word) => {
      const [x, wordWidth, isMoved] = [middles[word], widths[word], moved.has(word)];
      const node = svg(
        'g',
        { class: isMoved ? 'word moved' : 'word', 'data-word': word },
        drawWordBox(x, y + 1, wordWidth, ROW_HEIGHT - 2, isMoved ? { stroke: COLOUR.notice } : {}),
        text(forms[word], x, y + 17, style),
      );
      return reaching([x - wordWidth / 2, x + wordWidth / 2], node);
    });
  };
  const drawCaption = ([name, figures]: Caption, y: number): SvgNode =>
    svg(
      'text',
      {
        class: 'caption',
        x: mirror(MARGIN + WORD_PADDING),
        y: y + 14,
        'font-size': FONT_SIZE.label,
        'text-anchor': view.isRightToLeft ? 'end' : 'start',
        direction: 'ltr',
        fill: COLOUR.muted,
      },
      svg('tspan', { 'font-weight': 600, fill: COLOUR.ink }, name),
      svg('tspan', { dx: 8 }, figures),
    );

  const above = middlesOf(attested.order);
  const moves = predictions.flatMap(({ order }) => {
    const below = middlesOf(order);
    return order.map((word) => Math.abs(below[word] - above[word]));
  });
  const { least, most, perPixelMoved } = LINK_HEIGHT;
  const linkHeight = Math.round(Math.min(most, Math.max(least, Math.max(...moves) * perPixelMoved)));
  const blockHeight = 2 * ROW_HEIGHT + linkHeight + CAPTION_HEIGHT + BLOCK_GAP;
  const blocks = predictions.map((prediction, index) => {
    const top = CAPTION_HEIGHT + index * blockHeight;
    const lowerTop = top + ROW_HEIGHT + linkHeight;
    const moved = new Set(prediction.moved);
    const below = middlesOf(prediction.order);
    return svg(
      'g',
      { 'data-method': prediction.method },
      attested.order.map((word) =>
        drawLink(
          word,
          { x: above[word], y: top + ROW_HEIGHT },
          { x: below[word], y: lowerTop },
          moved.has(word),
        ),
      ),
      drawRow(attested.order, top, moved, index === 0 ? COLOUR.ink : COLOUR.muted),
      drawRow(prediction.order, lowerTop, moved, COLOUR.ink),
      drawCaption(captions[index + 1], lowerTop + ROW_HEIGHT),
    );
  });
  const isAlone = blocks.length === 0;
  return {
    width,
    height: CAPTION_HEIGHT + (isAlone ? ROW_HEIGHT : blocks.length * blockHeight - BLOCK_GAP) + 4,
    description: [attested, ...predictions]
      .map(
        ({ order }, index) => `${captions[index].join(', ')}: ${order.map((word) => forms[word]).join(' ')}`,
      )
      .join('\n'),
    children: [
      drawCaption(attestedCaption, 0),
      ...(isAlone ? drawRow(attested.order, CAPTION_HEIGHT, new Set(), COLOUR.ink) : blocks),
    ],
  };
}

export function nameOfPrediction({ method, weights }: PredictionView): string {
  return `Predicted by ${method}${weights.some((weight) => weight.original !== undefined) ? ', with your weights' : ''}`;
}

function captionOf(prediction: PredictionView): Caption {
  return [nameOfPrediction(prediction), `ρ ${correlation(prediction.spearman)} · ${describe(prediction)}`];
}

function describe({ totalDistance, crossings }: OrderView, aside = ''): string {
  return `total distance ${grouped(totalDistance)}${aside} · ${counted(crossings, 'crossing')}`;
}

function drawLink(word: NodeKey, from: Point, to: Point, isMoved: boolean): SvgNode {
  const middle = (from.y + to.y) / 2;
  const link = svg('path', {
    class: 'link',
    'data-word': word,
    d: path`M${from.x} ${from.y}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y}`,
    fill: 'none',
    ...(isMoved ? { stroke: COLOUR.notice, 'stroke-width': 1.6 } : { stroke: COLOUR.line, opacity: 0.55 }),
  });
  return reaching([from.x, to.x], link);
}
