/** SVG as plain data. The panel renders it with preact; `serialiseSvg` writes it to a file. */

/** An attribute that is `undefined` is left out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>;

export type Stretch = readonly [left: number, right: number];

export interface SvgNode {
  readonly tag: string;
  readonly attributes: Attributes;
  /** A string is always text, never markup. */
  readonly children: readonly (SvgNode | string)[];
  /** How far it reaches across the drawing. The panel draws first what this puts in sight. */
  readonly stretch?: Stretch;
}

/** Sizes are in CSS pixels. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** For those who cannot see it. */
  readonly description: string;
  readonly children: readonly SvgNode[];
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Around a drawing of a sentence. */
export const MARGIN = 8;

type Child = SvgNode | string | false | undefined | readonly Child[];

/** Children may nest in lists, and those that are `false` or `undefined` are left out. */
export function svg(tag: string, attributes: Attributes, ...children: Child[]): SvgNode {
  return { tag, attributes, children: flatten(children, []) };
}

export function reaching(xs: readonly number[], node: SvgNode): SvgNode {
  return { ...node, stretch: [Math.min(...xs), Math.max(...xs)] };
}

/** Unseen, it takes the clicks and shows the tooltip for marks that are too small to hit. */
export function clickableArea(rectangle: Attributes, tooltip: string): SvgNode {
  return svg('rect', { ...rectangle, class: 'area', 'fill-opacity': 0 }, svg('title', {}, tooltip));
}

/** Path data, with its numbers rounded as attributes are. */
export function path(commands: TemplateStringsArray, ...numbers: number[]): string {
  return String.raw(commands, ...numbers.map(roundLength));
}

export function polyline(points: readonly Point[]): string {
  return points.map(({ x, y }, index) => (index === 0 ? path`M${x} ${y}` : path`L${x} ${y}`)).join('');
}

/** A hundredth of a pixel is more than any screen shows, and keeps files short. */
export function roundLength(length: number): number {
  return Math.round(length * 100) / 100;
}

/** Drawings are laid out from their start, which for a right-to-left script is the far side. */
export function mirrorFor(script: { readonly isRightToLeft: boolean }, width: number): (x: number) => number {
  return script.isRightToLeft ? (x) => width - x : (x) => x;
}

function flatten(children: readonly Child[], into: (SvgNode | string)[]): (SvgNode | string)[] {
  for (const child of children) {
    if (child === false || child === undefined) continue;
    if (typeof child === 'string' || 'tag' in child) into.push(child);
    else flatten(child, into);
  }
  return into;
}
