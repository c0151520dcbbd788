/** The arc that a gesture would make. */
import type { VNode } from 'preact';
import type { TreeDrawing } from '../../../server/src/drawing/arcs';
import { path, type Point } from '../../../server/src/drawing/svg';
import type { Gesture } from './gestures';

/** In pixels. */
const HIGHEST_RISE = 70;

export function MovingArc(props: { drawing: TreeDrawing; gesture: Gesture; pointer?: Point }): VNode | null {
  const { drawing, gesture, pointer } = props;
  const to = drawing.anchors.get(gesture.word);
  const head = gesture.head === undefined ? undefined : drawing.anchors.get(gesture.head);
  const from = head ?? pointer;
  if (!to || !from) return null;
  const top = Math.max(0, Math.min(from.y, to.y) - Math.min(HIGHEST_RISE, 24 + Math.abs(from.x - to.x) / 4));
  return (
    <g class="moving-arc">
      <path class="line" d={path`M${from.x} ${from.y}C${from.x} ${top} ${to.x} ${top} ${to.x} ${to.y - 6}`} />
      <path d={path`M${to.x} ${to.y}l-4 -9h8z`} />
      <circle cx={from.x} cy={from.y} r={head ? 5 : 3} />
    </g>
  );
}
