/** Shows a drawing. Its strings only ever become text nodes and attribute values. */
import { h, type ComponentChild, type ComponentChildren, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Drawing, SvgNode } from '../../../server/src/drawing/svg';

interface PictureProps {
  readonly drawing: Drawing;
  readonly scale?: number;
  /** Drawn on top, in the drawing's own coordinates. */
  readonly children?: ComponentChildren;
}

export function Picture({ drawing, scale = 1, children }: PictureProps): VNode {
  const { width, height, description } = drawing;
  const content = useMemo(() => <g>{drawing.children.map(toElement)}</g>, [drawing]);
  const size = { width: width * scale, height: height * scale, viewBox: `0 0 ${width} ${height}` };
  return (
    <svg class="drawing" role="img" aria-label={description} {...size}>
      {content}
      {children}
    </svg>
  );
}

function toElement(node: SvgNode | string): ComponentChild {
  return typeof node === 'string' ? node : h(node.tag, node.attributes, node.children.map(toElement));
}
