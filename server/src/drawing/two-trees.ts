/** Two versions of a sentence, one over the other, with each word that both have in one place. */
import type { TreeView } from '../protocol/sentence-view';
import {
  drawLaidOutArcs,
  layOutArcs,
  widthOfArcs,
  type ArcsLayout,
  type TreeDrawing,
  type TreeOptions,
} from './arcs';
import { CHANGE_COLOUR, COLOUR } from './colours';
import { MARGIN, mirrorFor, path, svg, type SvgNode } from './svg';
import { FONT_SIZE, text, type MeasureText } from './text';

export interface NamedTree {
  readonly name: string;
  readonly view: TreeView;
}

const CAPTION_HEIGHT = 16;

/** The anchors are the first tree's. */
export function drawTwoTrees(
  trees: readonly [NamedTree, NamedTree],
  options: TreeOptions,
  measure: MeasureText,
): TreeDrawing {
  const [
    {
      view: { isRightToLeft },
    },
  ] = trees;
  const layouts = alignWords(
    trees.map(({ view }) => layOutArcs({ ...view, isRightToLeft }, options, measure)),
  );
  const width = Math.max(
    ...layouts.map(widthOfArcs),
    ...trees.map(({ name }) => 1.1 * measure(name, FONT_SIZE.label) + 2 * MARGIN),
  );
  const [first, second] = layouts.map((layout) => drawLaidOutArcs(layout, width, measure));
  const drawCaption = ({ name, view: { side } }: NamedTree, top: number): SvgNode =>
    text(name, mirrorFor({ isRightToLeft }, width)(MARGIN), top + CAPTION_HEIGHT - 2, {
      class: 'caption',
      'font-size': FONT_SIZE.label,
      'font-weight': 600,
      'text-anchor': isRightToLeft ? 'end' : 'start',
      fill: side ? CHANGE_COLOUR[side] : COLOUR.muted,
    });
  const middle = CAPTION_HEIGHT + first.height;
  return {
    width,
    height: middle + CAPTION_HEIGHT + second.height,
    anchors: new Map([...first.anchors].map(([key, { x, y }]) => [key, { x, y: y + CAPTION_HEIGHT }])),
    description: `${trees[0].name}. ${first.description}\n${trees[1].name}. ${second.description}`,
    children: [
      drawCaption(trees[0], 0),
      svg('g', { transform: `translate(0 ${CAPTION_HEIGHT})` }, first.children),
      svg('path', { d: path`M${MARGIN} ${middle}H${width - MARGIN}`, stroke: COLOUR.faint }),
      drawCaption(trees[1], middle),
      svg(
        'g',
        { class: 'second-tree', transform: `translate(0 ${middle + CAPTION_HEIGHT})` },
        second.children,
      ),
    ],
  };
}

/** At each shared word, the row that is behind moves on, with all its later words. */
function alignWords([upper, lower]: readonly ArcsLayout[]): ArcsLayout[] {
  const [above, below] = [[...upper.middles], [...lower.middles]];
  const placeBelow = new Map(lower.view.nodes.map(({ key }, index) => [key, index]));
  upper.view.nodes.forEach(({ key }, index) => {
    const place = placeBelow.get(key);
    if (place === undefined) return;
    const lead = above[index] - below[place];
    const [behind, from] = lead > 0 ? [below, place] : [above, index];
    for (let later = from; later < behind.length; later++) behind[later] += Math.abs(lead);
  });
  return [
    { ...upper, middles: above },
    { ...lower, middles: below },
  ];
}
