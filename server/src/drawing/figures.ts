/** The figures of a sentence that can be exported, the same from the panel and from the command. */
import type { Figure } from '../protocol/panel';
import type { SentenceView, WordOrderView } from '../protocol/sentence-view';
import { drawArcs, type TreeOptions } from './arcs';
import { COLOUR } from './colours';
import { drawOrders, nameOfPrediction } from './orders';
import { drawPoset, posetGraph, type LayOut, type PosetView } from './poset';
import { MARGIN, path, svg, type Drawing } from './svg';
import { FONT_SIZE, text, type MeasureText } from './text';
import { drawTopDown } from './top-down';

const TITLE_HEIGHT = 22;
const POSET_GAP = 24;

/** Nothing if the figure is one of word order and the sentence has none. */
export async function drawFigure(
  figure: Figure,
  sentence: SentenceView,
  options: TreeOptions,
  tools: { readonly measure: MeasureText; readonly layOut: LayOut },
): Promise<Drawing | undefined> {
  const { measure, layOut } = tools;
  const view = { ...sentence, isUnabridged: true };
  if (figure === 'arcs') return drawArcs(view, options, measure);
  if (figure === 'tree') return drawTopDown(view, options, measure);
  if (!view.wordOrder) return undefined;
  if (figure === 'orders') return drawOrders(view, view.wordOrder, measure);
  const posets = titledPosets(view.wordOrder).map(async ({ title, poset }) => ({
    title,
    drawing: drawPoset(view, poset, await layOut(posetGraph(view, poset, measure))),
  }));
  return sideBySide(await Promise.all(posets), measure);
}

function titledPosets({ attested, predictions }: WordOrderView): { title: string; poset: PosetView }[] {
  return [
    { title: 'Attested', poset: attested },
    ...predictions.map((poset) => ({ title: nameOfPrediction(poset), poset })),
  ];
}

function sideBySide(parts: readonly { title: string; drawing: Drawing }[], measure: MeasureText): Drawing {
  let start = 0;
  const children = parts.map(({ title, drawing }) => {
    const part = svg(
      'g',
      { transform: path`translate(${start} ${TITLE_HEIGHT})` },
      text(title, MARGIN, -4, { 'text-anchor': 'start', 'font-weight': 600, fill: COLOUR.ink }),
      drawing.children,
    );
    start += Math.max(drawing.width, measure(title, FONT_SIZE.label) + 3 * MARGIN) + POSET_GAP;
    return part;
  });
  return {
    width: start - POSET_GAP,
    height: TITLE_HEIGHT + Math.max(...parts.map(({ drawing }) => drawing.height)),
    description: parts.map(({ title, drawing }) => `${title}. ${drawing.description}`).join('\n'),
    children,
  };
}
