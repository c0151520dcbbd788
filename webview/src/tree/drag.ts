/** Follows the mouse while it drags an arc, and finds the head under it. */
import type { TreeDrawing } from '../../../server/src/drawing/arcs';
import type { Point } from '../../../server/src/drawing/svg';
import { ROOT_KEY, type NodeKey } from '../../../server/src/protocol/sentence-view';
import { wordAt } from '../context';

/** All in pixels. A shorter move is a click that slipped, and a drag that ends so near its start is given up. */
const LEAST_DRAG = 16;
/** An arc snaps to a word from this far. */
const REACH = 48;
/** This near the side, a long sentence scrolls. */
const EDGE = 36;
const FASTEST_SCROLL = 18;

export interface DragListener {
  readonly onMove: (head: NodeKey | undefined, pointer: Point) => void;
  /** With no head if the drag was given up. */
  readonly onEnd: (head: NodeKey | undefined) => void;
}

export function followDrag(
  start: PointerEvent,
  strip: HTMLElement,
  drawing: TreeDrawing,
  listener: DragListener,
): void {
  const listening = new AbortController();
  const { signal } = listening;
  let last: PointerEvent | undefined;

  const isNearStart = ({ clientX, clientY }: PointerEvent): boolean =>
    Math.hypot(clientX - start.clientX, clientY - start.clientY) < LEAST_DRAG;
  const locate = (event: PointerEvent): [head: NodeKey | undefined, pointer: Point] => {
    const toDrawing = strip.querySelector('svg')?.getScreenCTM()?.inverse();
    const pointer = new DOMPoint(event.clientX, event.clientY).matrixTransform(toDrawing);
    if (isNearStart(event)) return [undefined, pointer];
    const under = document.elementFromPoint(event.clientX, event.clientY);
    if (under?.closest('.root-target')) return [ROOT_KEY, pointer];
    const word = strip.contains(under) && under?.closest('.word') ? wordAt(under) : undefined;
    return [word ?? nearestWord(drawing, pointer), pointer];
  };
  const scrollAtEdges = (): void => {
    if (signal.aborted || !last) return;
    const { left, right } = strip.getBoundingClientRect();
    const beyond = Math.max(0, last.clientX - right + EDGE) + Math.min(0, last.clientX - left - EDGE);
    if (beyond !== 0) {
      strip.scrollBy({ left: Math.sign(beyond) * Math.min(Math.abs(beyond) / 2, FASTEST_SCROLL) });
      listener.onMove(...locate(last));
    }
    requestAnimationFrame(scrollAtEdges);
  };
  const move = (event: PointerEvent): void => {
    if (!last && isNearStart(event)) return;
    if (!last) {
      // The capture also keeps the release from being a click on whatever lies under it.
      strip.setPointerCapture(event.pointerId);
      requestAnimationFrame(scrollAtEdges);
    }
    listener.onMove(...locate((last = event)));
  };
  const end = (head?: NodeKey): void => {
    listening.abort();
    if (last) listener.onEnd(head);
  };
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', (event) => end(locate(event)[0]), { signal });
  addEventListener('pointercancel', () => end(), { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && end(), { signal, capture: true });
}

function nearestWord({ anchors }: TreeDrawing, { x, y }: Point): NodeKey | undefined {
  let nearest: NodeKey | undefined;
  let least = REACH;
  for (const [word, anchor] of anchors) {
    const distance = Math.hypot(anchor.x - x, anchor.y - y);
    if (distance < least) [nearest, least] = [word, distance];
  }
  return nearest;
}
