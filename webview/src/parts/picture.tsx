/** Shows a drawing. Its strings only ever become text nodes and attribute values. */
import { h, type ComponentChild, type ComponentChildren, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Stretch, Drawing, SvgNode } from '../../../server/src/drawing/svg';

interface PictureProps {
  readonly drawing: Drawing;
  readonly scale?: number;
  /** Leaves out what lies beyond this. */
  readonly only?: Stretch;
  /** Drawn on top, in the drawing's own coordinates. */
  readonly children?: ComponentChildren;
}

export function Picture({ drawing, scale = 1, only, children }: PictureProps): VNode {
  const { width, height, description } = drawing;
  const content = useMemo(
    () => <g>{drawing.children.map((node) => toElement(node, only))}</g>,
    [drawing, only],
  );
  const size = { width: width * scale, height: height * scale, viewBox: `0 0 ${width} ${height}` };
  return (
    <svg class="drawing" role="img" aria-label={description} {...size}>
      {content}
      {children}
    </svg>
  );
}

function toElement(node: SvgNode | string, only: Stretch | undefined): ComponentChild {
  if (typeof node === 'string') return node;
  const { tag, attributes, children, stretch } = node;
  if (only && stretch && (stretch[1] < only[0] || only[1] < stretch[0])) return null;
  return h(
    tag,
    attributes,
    children.map((child) => toElement(child, only)),
  );
}
