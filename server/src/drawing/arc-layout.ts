/** Stacks the arcs on one side of a row of words so that no two share a stretch of line. */
import { ROOT_KEY, type ArcView, type NodeKey } from '../protocol/sentence-view';

/** Where an arc meets a word: the word's index in the row, and pixels from its middle. */
export interface Port {
  readonly index: number;
  offset: number;
}

export interface StackedArc<Arc extends ArcView> {
  readonly arc: Arc;
  /** From 1, next to the words. */
  readonly level: number;
  readonly dependent: Port;
  /** A root's arc has none. */
  readonly head?: Port;
}

const PORT_SPACING = 6;

export function stackArcs<Arc extends ArcView>(
  arcs: readonly Arc[],
  row: readonly { readonly key: NodeKey; readonly width: number }[],
): StackedArc<Arc>[] {
  const indexOf = new Map(row.map(({ key }, index) => [key, index]));
  const unstacked = arcs.flatMap((arc) => {
    const [from, to] = [indexOf.get(arc.head), indexOf.get(arc.dependent)];
    if (to === undefined || (from === undefined && arc.head !== ROOT_KEY)) return [];
    return [{ arc, from, to, span: from === undefined ? row.length : Math.abs(to - from) }];
  });

  // The highest level in use over each word (even entries) and between it and the next (odd entries).
  const skyline = new Int32Array(2 * row.length);
  let highest = 0;
  const stacked = unstacked
    .sort((a, b) => a.span - b.span)
    .map(({ arc, from, to }): StackedArc<Arc> => {
      const dependent = { index: to, offset: 0 };
      if (from === undefined) return { arc, level: highest + 1, dependent };
      const [start, end] = [2 * Math.min(from, to), 2 * Math.max(from, to)];
      const covered = start === end ? skyline.subarray(start, end + 1) : skyline.subarray(start + 1, end);
      const level = 1 + covered.reduce((a, b) => Math.max(a, b));
      covered.fill(level);
      highest = Math.max(highest, level);
      return { arc, level, dependent, head: { index: from, offset: 0 } };
    });
  spreadPorts(stacked, row);
  return stacked;
}

/** The higher an arc, the nearer to the middle of its word it starts, so that nested arcs do not cross. */
function spreadPorts(arcs: readonly StackedArc<ArcView>[], row: readonly { readonly width: number }[]): void {
  const portsAt = row.map((): { port: Port; place: number }[] => []);
  for (const { level, dependent, head } of arcs) {
    const towardsHead = head ? Math.sign(head.index - dependent.index) || 1 : 0;
    portsAt[dependent.index].push({ port: dependent, place: towardsHead / level });
    if (head) portsAt[head.index].push({ port: head, place: -towardsHead / level });
  }
  portsAt.forEach((ports, index) => {
    const spacing = Math.min(PORT_SPACING, row[index].width / ports.length);
    ports
      .sort((a, b) => a.place - b.place)
      .forEach(({ port }, rank) => (port.offset = (rank - (ports.length - 1) / 2) * spacing));
  });
}

/** The middle of each word, as close to the one before as its width and the labels of the arcs allow. */
export function spaceWords<Arc extends ArcView>(
  row: readonly { readonly width: number }[],
  arcs: readonly StackedArc<Arc>[],
  roomFor: (arc: Arc) => number,
  gap: number,
): number[] {
  const endingAt = row.map((): { start: Port; end: Port; room: number }[] => []);
  for (const { arc, head, dependent } of arcs) {
    if (!head || head.index === dependent.index) continue;
    const [start, end] = head.index < dependent.index ? [head, dependent] : [dependent, head];
    endingAt[end.index].push({ start, end, room: roomFor(arc) });
  }
  const middles: number[] = [];
  row.forEach(({ width }, index) => {
    const packed = width / 2 + (index === 0 ? 0 : middles[index - 1] + row[index - 1].width / 2 + gap);
    const needs = endingAt[index].map(
      ({ start, end, room }) => middles[start.index] + start.offset + room - end.offset,
    );
    middles.push(needs.reduce((a, b) => Math.max(a, b), packed));
  });
  return middles;
}
