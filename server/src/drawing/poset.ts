/** A weighted poset as in Dyer's Figure 3: each arrow runs from the earlier word to the later. */
import type { ElkExtendedEdge, ElkNode } from 'elkjs/lib/elk-api';
import type { MendView, OrderView, TreeView, WeightView } from '../protocol/sentence-view';
import { COLOUR } from './colours';
import { MARGIN, mirrorFor, path, svg, type Drawing, type Point, type SvgNode } from './svg';
import { FONT_SIZE, text, type MeasureText } from './text';
import { drawWordBox, formsOf } from './word-stack';

/** elkjs is large, so whoever draws a poset loads it: the panel in a worker, the command on demand. */
export type LayOut = (graph: ElkNode) => Promise<ElkNode>;

export type PosetView = OrderView & { readonly mends?: readonly MendView[] };

const NODE_HEIGHT = 22;
const NODE_FONT_SIZE = 13;
/** The same for every weight, so that the layout stays put while one is changed. */
const LABEL = { width: 28, height: 14 };
const ARROW_LENGTH = 6;

const LAYOUT_OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.direction': 'RIGHT',
  'elk.edgeRouting': 'POLYLINE',
  'elk.padding': `[top=${MARGIN},left=${MARGIN},bottom=${MARGIN},right=${MARGIN}]`,
  'elk.spacing.nodeNode': '6',
  'elk.spacing.edgeNode': '4',
  'elk.spacing.edgeEdge': '8',
  'elk.layered.spacing.nodeNodeBetweenLayers': '10',
  'elk.layered.spacing.edgeNodeBetweenLayers': '4',
  'elk.layered.edgeRouting.polyline.slopedEdgeZoneWidth': '1000',
  'elk.layered.nodePlacement.bk.fixedAlignment': 'BALANCED',
};

/** Keeps two posets of a sentence alike. It takes minutes for a head with hundreds of dependents. */
const IN_SENTENCE_ORDER = { 'elk.layered.considerModelOrder.strategy': 'NODES_AND_EDGES' };
const MOST_WORDS_IN_SENTENCE_ORDER = 30;

/** What elkjs is to lay out. It depends on the directions of the edges, but not on their weights. */
export function posetGraph(view: TreeView, { weights }: PosetView, measure: MeasureText): ElkNode {
  const forms = formsOf(view);
  const words = view.nodes.filter((node) => !node.isEmptyNode);
  return {
    id: 'poset',
    layoutOptions: {
      ...LAYOUT_OPTIONS,
      ...(words.length <= MOST_WORDS_IN_SENTENCE_ORDER && IN_SENTENCE_ORDER),
    },
    children: words.map(({ key }) => ({
      id: String(key),
      width: Math.max(NODE_HEIGHT, Math.ceil(measure(forms[key], NODE_FONT_SIZE)) + 12),
      height: NODE_HEIGHT,
    })),
    edges: weights.map(({ word, head, distance }) => ({
      id: `edge-${word}`,
      sources: [String(distance < 0 ? word : head)],
      targets: [String(distance < 0 ? head : word)],
      labels: [{ ...LABEL, text: ' ', layoutOptions: { 'elk.edgeLabels.inline': 'true' } }],
    })),
  };
}

/** `layout` is what elkjs made of `posetGraph`. */
export function drawPoset(view: TreeView, poset: PosetView, layout: ElkNode): Drawing {
  const { width = 0, height = 0, children = [], edges = [] } = layout;
  const forms = formsOf(view);
  const mirror = mirrorFor(view, width);
  const style = {
    'font-size': NODE_FONT_SIZE,
    fill: COLOUR.ink,
    direction: view.isRightToLeft ? 'rtl' : undefined,
  };
  const words = children.map(({ id, x = 0, y = 0, width: nodeWidth = 0 }) => {
    const middle = mirror(x + nodeWidth / 2);
    return svg(
      'g',
      { class: 'word', 'data-word': Number(id) },
      drawWordBox(middle, y, nodeWidth, NODE_HEIGHT, { stroke: COLOUR.line }),
      text(forms[Number(id)], middle, y + 15.5, style),
    );
  });
  const blamed = new Set(poset.mends?.map((mend) => mend.word));
  const arrows = poset.weights.map((weight, index) =>
    drawEdge(weight, edges[index], blamed.has(weight.word), mirror),
  );
  const description = poset.weights.map(
    (weight) => `${describeEdge(forms, weight)} by ${formatWeight(weight.distance)}`,
  );
  return {
    width,
    height,
    description: `A weighted poset: ${description.join('; ')}`,
    children: [...arrows, ...words],
  };
}

/** To two places at most, and without its sign, which the arrow shows. */
export function formatWeight(distance: number): string {
  const weight = Math.abs(distance);
  return String(Number(weight.toFixed(weight < 10 ? 2 : 1)));
}

function describeEdge(forms: readonly string[], { word, head, distance }: WeightView): string {
  return distance < 0 ? `${forms[word]} before ${forms[head]}` : `${forms[head]} before ${forms[word]}`;
}

function drawEdge(
  { word, distance, original }: WeightView,
  { sections = [], labels = [] }: ElkExtendedEdge,
  isBlamed: boolean,
  mirror: (x: number) => number,
): SvgNode {
  const place = ({ x, y }: Point): Point => ({ x: mirror(x), y });
  const [{ startPoint, endPoint }] = sections;
  const [{ x = 0, y = 0 }] = labels;
  const middle = y + LABEL.height / 2;
  const [start, enter, leave, end, tip] = [
    startPoint,
    { x: x + 2, y: middle },
    { x: x + LABEL.width - 2, y: middle },
    { x: endPoint.x - ARROW_LENGTH + 1, y: endPoint.y },
    endPoint,
  ].map(place);
  const label = place({ x: x + LABEL.width / 2, y: middle });
  const isChanged = original !== undefined;
  const colour = isChanged ? COLOUR.accent : isBlamed ? COLOUR.notice : undefined;
  const content = formatWeight(distance);
  const boxWidth = Math.min(LABEL.width + 2, content.length * 6.5 + 6);
  const back = Math.sign(end.x - tip.x) * ARROW_LENGTH;
  return svg(
    'g',
    { class: isBlamed ? 'edge blamed' : 'edge', 'data-word': word },
    svg('path', {
      class: 'line',
      d: path`M${start.x} ${start.y}` + curve(start, enter) + path`H${leave.x}` + curve(leave, end),
      fill: 'none',
      stroke: colour ?? COLOUR.line,
      'stroke-width': colour ? 2 : 1,
    }),
    svg('path', { class: 'tip', d: path`M${tip.x} ${tip.y}l${back} -2.5v5z`, fill: colour ?? COLOUR.line }),
    svg('rect', {
      x: label.x - boxWidth / 2,
      y,
      width: boxWidth,
      height: LABEL.height,
      rx: isChanged ? 1 : LABEL.height / 2,
      fill: COLOUR.paper,
      stroke: colour,
    }),
    text(content, label.x, label.y + 4, { 'font-size': FONT_SIZE.label, fill: colour ?? COLOUR.muted }),
  );
}

/** Level at both ends. */
function curve(from: Point, to: Point): string {
  const middle = (from.x + to.x) / 2;
  return path`C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
}
