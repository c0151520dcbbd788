/** How an arc's line and label look, wherever it is drawn. No kind of arc differs by colour alone. */
import type { ArcView } from '../protocol/sentence-view';
import { CHANGE_COLOUR, COLOUR } from './colours';
import { path, svg, type Attributes, type Point, type SvgNode } from './svg';
import { FONT_SIZE, text, type MeasureText } from './text';

export interface StyledArc extends ArcView {
  readonly kind: 'basic' | 'enhanced';
  /** It says the same as the basic arc, and fades so that those that differ stand out. */
  readonly isRepeat?: boolean;
}

const NON_PROJECTIVE_STROKE = { stroke: COLOUR.notice, 'stroke-width': 1.6, 'stroke-dasharray': '5 3' };

const LABEL_HEIGHT = 14;

export function labelWidth({ label, isInCycle }: ArcView, measure: MeasureText): number {
  return measure(labelText({ label, isInCycle }), FONT_SIZE.label) + 6;
}

/** `line` is path data, and `tip` is where it ends, pointing down (1) or up (−1). */
export function drawArc(
  arc: StyledArc,
  shape: { readonly line: string; readonly label: Point; readonly tip?: Point & { readonly points: number } },
  measure: MeasureText,
): SvgNode {
  const { line, label, tip } = shape;
  const stroke = strokeOf(arc);
  const width = labelWidth(arc, measure);
  const isPlain = stroke.stroke === COLOUR.line || stroke.stroke === COLOUR.faint;
  const isBoxed = arc.changedIn !== undefined;
  const marks = { 'data-word': arc.dependent, 'data-head': arc.head, 'data-arc': arc.kind };
  return svg(
    'g',
    { class: 'arc', ...marks, 'data-label': arc.label },
    svg('path', { class: 'grip', d: line, fill: 'none' }),
    svg('path', { class: 'line', d: line, fill: 'none', ...stroke }),
    tip && drawArrowhead(tip, tip.points, stroke.stroke),
    svg(
      'g',
      { class: 'label', 'data-column': 'DEPREL' },
      svg('rect', {
        x: label.x - width / 2,
        y: label.y - LABEL_HEIGHT / 2,
        width,
        height: LABEL_HEIGHT,
        rx: 3,
        fill: COLOUR.paper,
        stroke: isBoxed ? stroke.stroke : undefined,
      }),
      text(labelText(arc), label.x, label.y + 3.5, { fill: isPlain ? COLOUR.muted : stroke.stroke }),
    ),
  );
}

function drawArrowhead({ x, y }: Point, points: number, fill: string): SvgNode {
  return svg('path', { class: 'tip', d: path`M${x} ${y + points}l-3 ${-7 * points}h6z`, fill });
}

function labelText({ label, isInCycle }: Pick<ArcView, 'label' | 'isInCycle'>): string {
  return isInCycle ? `↻ ${label}` : label;
}

function strokeOf(arc: StyledArc): Attributes & { readonly stroke: string } {
  const { kind, gap, isInCycle, isRepeat, changedIn } = arc;
  if (changedIn)
    return { ...(gap && NON_PROJECTIVE_STROKE), stroke: CHANGE_COLOUR[changedIn], 'stroke-width': 2.2 };
  if (isInCycle) return { stroke: COLOUR.error, 'stroke-width': 2 };
  if (gap) return NON_PROJECTIVE_STROKE;
  if (isRepeat) return { stroke: COLOUR.faint, 'stroke-width': 1 };
  if (kind === 'enhanced') return { stroke: COLOUR.green, 'stroke-width': 1.8 };
  return { stroke: COLOUR.line, 'stroke-width': 1.1 };
}
