/** The tree with each head above its dependents. The words keep their order across the page. */
import { ROOT_KEY, type NodeKey, type TreeView } from '../protocol/sentence-view';
import { drawArc, labelWidth } from './arc-style';
import { basicArcsOf, type TreeDrawing, type TreeOptions } from './arcs';
import { MARGIN, mirrorFor, path, reaching } from './svg';
import type { MeasureText } from './text';
import { drawWordStack, stackWords } from './word-stack';

/** Between the middles of consecutive words at different depths: enough to show which comes first. */
const LEAST_STEP = 22;
const WORD_GAP = 8;
const BRANCH_HEIGHT = 22;
const LABEL_HEIGHT = 15;

export function drawTopDown(view: TreeView, options: TreeOptions, measure: MeasureText): TreeDrawing {
  const stacks = stackWords(view, options.columns, measure).filter(({ node }) => !node.isEmptyNode);
  const arcs = basicArcsOf(view);
  const labelWidths = new Map(arcs.map((arc) => [arc.dependent, labelWidth(arc, measure)]));
  const depths = depthsOf(view);
  const stackHeight = stacks.at(0)?.height ?? 0;

  const middles: number[] = [];
  const takenAtDepth: number[] = [];
  let previous = -Infinity;
  for (const { node, width } of stacks) {
    const half = Math.max(width, labelWidths.get(node.key) ?? 0) / 2;
    const depth = depths[node.key];
    previous = Math.max(previous + LEAST_STEP, (takenAtDepth[depth] ?? MARGIN) + half);
    middles[node.key] = previous;
    takenAtDepth[depth] = previous + half + WORD_GAP;
  }
  const width = takenAtDepth.reduce((a, b) => Math.max(a, b), MARGIN) - WORD_GAP + MARGIN;
  const mirror = mirrorFor(view, width);
  const xOf = (key: NodeKey): number => mirror(middles[key]);
  const rowHeight = LABEL_HEIGHT + stackHeight + BRANCH_HEIGHT;
  const topOf = (key: NodeKey): number => MARGIN + LABEL_HEIGHT + depths[key] * rowHeight;

  const branches = arcs.map((arc) => {
    const label = { x: xOf(arc.dependent), y: topOf(arc.dependent) - LABEL_HEIGHT / 2 };
    if (arc.head === ROOT_KEY) return drawArc(arc, { line: '', label }, measure);
    const [x, start, end] = [xOf(arc.head), topOf(arc.head) + stackHeight, label.y - LABEL_HEIGHT / 2];
    return reaching(
      [x, label.x],
      drawArc(arc, { line: path`M${x} ${start}L${label.x} ${end}`, label }, measure),
    );
  });
  return {
    width,
    height: takenAtDepth.length * rowHeight - BRANCH_HEIGHT + 2 * MARGIN,
    anchors: new Map(stacks.map(({ node: { key } }) => [key, { x: xOf(key), y: topOf(key) }])),
    description: `The dependency tree of: ${stacks.map(({ node }) => node.cells.FORM).join(' ')}`,
    children: [
      ...branches,
      ...stacks.map((stack) => drawWordStack(stack, xOf(stack.node.key), topOf(stack.node.key))),
    ],
  };
}

/** Words with no head stand at the top beside the root, and so does one word of each cycle. */
function depthsOf({ nodes, arcs }: TreeView): Int32Array {
  const dependents = Array.from({ length: nodes.length + 1 }, (): NodeKey[] => []);
  for (const { head, dependent } of arcs) dependents[head].push(dependent);
  const hanging = new Set(arcs.filter(({ head }) => head !== ROOT_KEY).map((arc) => arc.dependent));
  const tops = [
    ...nodes.map(({ key }) => key).filter((key) => !hanging.has(key)),
    ...arcs.filter((arc) => arc.isInCycle).map((arc) => arc.dependent),
  ];
  const depths = new Int32Array(nodes.length + 1).fill(-1);
  for (const top of tops) {
    if (depths[top] >= 0) continue;
    depths[top] = 0;
    const reached = [top];
    for (const head of reached) {
      for (const dependent of dependents[head].filter((key) => depths[key] < 0)) {
        depths[dependent] = depths[head] + 1;
        reached.push(dependent);
      }
    }
  }
  return depths;
}
