/** How far from its head a relation's dependent tends to be: Dyer's distance tolerance (2019, §4.2). */
import { scaleBand, scaleLinear } from 'd3-scale';
import type { ToleranceView } from '../protocol/sentence-view';
import { counted, percent } from '../wording/figures';
import { COLOUR } from './colours';
import { clickableArea, path, svg, type Drawing, type SvgNode } from './svg';
import { FONT_SIZE, text } from './text';

export interface HistogramOptions {
  /** The signed distance of the arc in question. */
  readonly marked?: number;
  /** The address that a bar leads to, by its least and greatest signed distance. Either may be infinite. */
  readonly urlOf?: (least: number, most: number) => string;
  readonly width?: number;
  readonly height?: number;
}

/** Distances from here on share a bar. */
const FARTHEST = 10;
const BINS = Array.from({ length: 2 * FARTHEST + 1 }, (_, index) => index - FARTHEST);
const LABELLED = [-FARTHEST, -5, -1, 1, 5, FARTHEST];
const MARGIN = { top: 20, side: 10, bottom: 28 };

export function drawDistanceHistogram(
  { relation, distances }: ToleranceView,
  { marked, urlOf, width = 230, height = 100 }: HistogramOptions = {},
): Drawing {
  const binOf = (distance: number): number => Math.min(Math.max(distance, -FARTHEST), FARTHEST);
  const cases = new Map<number, number>();
  for (const [distance, count] of distances)
    cases.set(binOf(distance), (cases.get(binOf(distance)) ?? 0) + count);
  const total = distances.reduce((sum, [, count]) => sum + count, 0);
  const base = height - MARGIN.bottom;
  const band = scaleBand(BINS, [MARGIN.side, width - MARGIN.side]).paddingInner(0.18);
  const barHeight = scaleLinear([0, Math.max(1, ...cases.values())], [0, base - MARGIN.top]);
  const middleOf = (bin: number): number => (band(bin) ?? 0) + band.bandwidth() / 2;
  // Even a single case shows.
  const topOf = (bin: number): number =>
    base - (cases.has(bin) ? Math.max(1, barHeight(cases.get(bin) ?? 0)) : 0);
  const markedBin = marked === undefined ? undefined : binOf(marked);
  const small = { 'font-size': FONT_SIZE.small };

  const drawBar = ([bin, count]: readonly [number, number]): SvgNode => {
    const title = `${nameOf(bin)} ${bin < 0 ? 'before' : 'after'}: ${counted(count, 'case')} (${percent(count / total)})`;
    const place = { x: band(bin), y: topOf(bin), width: band.bandwidth(), height: base - topOf(bin) };
    const fill = bin === markedBin ? COLOUR.accent : COLOUR.line;
    const bar = svg('rect', { ...place, fill }, svg('title', {}, title));
    if (!urlOf) return bar;
    const href = urlOf(bin === -FARTHEST ? -Infinity : bin, bin === FARTHEST ? Infinity : bin);
    const column = { ...place, y: MARGIN.top, height: base - MARGIN.top };
    return svg('a', { href }, clickableArea(column, title), bar);
  };
  const drawMark = (bin: number): SvgNode =>
    svg(
      'g',
      { class: 'mark', fill: COLOUR.accent },
      svg('path', { d: path`M${middleOf(bin)} ${topOf(bin) - 2}l-3.5 -6h7z` }),
      text('here', middleOf(bin), topOf(bin) - 11, { ...small, fill: COLOUR.accent }),
    );
  return {
    width,
    height,
    description: `The distances of ${relation} from its head, in ${counted(total, 'case')}`,
    children: [
      ...Array.from(cases, drawBar),
      svg('path', { d: path`M${MARGIN.side} ${base + 0.5}H${width - MARGIN.side}`, stroke: COLOUR.grid }),
      svg('path', { d: path`M${middleOf(0)} ${MARGIN.top}V${base + 14}`, stroke: COLOUR.grid }),
      ...LABELLED.map((bin) => text(nameOf(bin), middleOf(bin), base + 12, small)),
      text('before', middleOf(-FARTHEST / 2), base + 24, small),
      text('head', middleOf(0), base + 24, small),
      text('after', middleOf(FARTHEST / 2), base + 24, small),
      ...(markedBin === undefined ? [] : [drawMark(markedBin)]),
    ],
  };
}

function nameOf(bin: number): string {
  return Math.abs(bin) === FARTHEST ? `${FARTHEST}+` : String(Math.abs(bin));
}
