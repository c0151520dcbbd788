import { scaleLinear, scaleLog } from 'd3-scale';
import { COLOUR } from './colours';
import {
  clickableArea,
  path,
  polyline,
  svg,
  type Attributes,
  type Drawing,
  type Point,
  type SvgNode,
} from './svg';
import { estimateTextWidth, FONT_SIZE, text, type MeasureText } from './text';

export interface LineChart {
  /** A chart that stands under a caption needs none. */
  readonly title?: string;
  readonly xLabel: string;
  /** Points that are not finite are left out. The legend shows only when there are several lines. */
  readonly series: readonly { readonly label: string; readonly points: readonly Point[] }[];
  /** Level lines to compare with, such as a baseline's score. */
  readonly references?: readonly { readonly label: string; readonly y: number }[];
  readonly xScale?: 'linear' | 'log';
  readonly yScale?: 'linear' | 'log';
  /** Points that the axes reach even if no line does, so that several charts can share a scale. */
  readonly corners?: readonly Point[];
  /** Upright strips, from left to right, that each have a tooltip and may be a link. Each reaches halfway to the next. */
  readonly strips?: readonly { readonly x: number; readonly tooltip: string; readonly url?: string }[];
  readonly width?: number;
  readonly height?: number;
}

const MARGIN = { top: 30, right: 18, bottom: 38, left: 48 };
const LEGEND = { rowHeight: 16, sample: 22, gap: 14 };
/** More dots than this would blur into the line. */
const MOST_DOTS = 16;
/** 1, 2, 3, 5, 10, 20 and so on lie about evenly on a logarithmic scale. */
const ROUND_ON_LOG_SCALE = /^[0.]*[1235]0*$/;

/** Lines differ in their dashes too, so that colour is not needed to tell them apart. */
const SERIES_COLOURS = [COLOUR.accent, COLOUR.notice, COLOUR.green, COLOUR.purple, COLOUR.error];
const SERIES_DASHES = [undefined, '7 3', '2 3', '9 3 2 3', '4 4', '12 4'];

export function drawLineChart(chart: LineChart, measure: MeasureText = estimateTextWidth): Drawing {
  const {
    title,
    xLabel,
    references = [],
    corners = [],
    strips = [],
    xScale,
    yScale,
    width = 480,
    height = 260,
  } = chart;
  const isDrawable = ({ x, y }: Point): boolean =>
    Number.isFinite(x + y) && (xScale !== 'log' || x > 0) && (yScale !== 'log' || y > 0);
  const series = chart.series.map(({ points }) => points.filter(isDrawable));
  const xs = [...series.flat(), ...corners].map((point) => point.x);
  const ys = [...series.flat(), ...references, ...corners].map((point) => point.y);
  const legendTop = title === undefined ? LEGEND.rowHeight : MARGIN.top;
  const legend = drawLegend(chart.series.length > 1 ? chart.series : [], legendTop, width, measure);
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = (xScale === 'log' ? scaleLog() : scaleLinear()).domain(extentOf(xs)).range([MARGIN.left, right]);
  const top = legendTop + legend.height;
  const y =
    yScale === 'log'
      ? scaleLog(extentOf(ys), [bottom, top])
      : scaleLinear(extentOf(ys), [bottom, top]).nice(4);
  const yTicks =
    yScale === 'log' ? y.ticks().filter((tick) => ROUND_ON_LOG_SCALE.test(String(tick))) : y.ticks(4);
  const xTickCount = Math.max(2, Math.floor(width / 90));
  const [formatX, formatY] = [x.tickFormat(xTickCount, ',~f'), yScale === 'log' ? String : y.tickFormat(4)];

  const level = (value: number, attributes: Attributes): SvgNode =>
    svg('path', { d: path`M${MARGIN.left} ${y(value)}H${right}`, ...attributes });
  const line = (points: readonly Point[], index: number): SvgNode => {
    const placed = points.map((point) => ({ x: x(point.x), y: y(point.y) }));
    const fill = SERIES_COLOURS[index % SERIES_COLOURS.length];
    const dots = placed.length <= MOST_DOTS ? placed : placed.slice(-1);
    return svg(
      'g',
      { class: 'series' },
      svg('path', { d: polyline(placed), ...strokeOf(index) }),
      dots.map((dot) => svg('circle', { cx: dot.x, cy: dot.y, r: 2.5, fill })),
    );
  };
  const edges = [
    MARGIN.left,
    ...strips.slice(1).map((strip, index) => (x(strips[index].x) + x(strip.x)) / 2),
    right,
  ];
  const areas = strips.map(({ tooltip, url }, index) => {
    const place = { x: edges[index], y: top, width: edges[index + 1] - edges[index], height: bottom - top };
    const area = clickableArea(place, tooltip);
    return url === undefined ? area : svg('a', { href: url }, area);
  });
  const children = [
    ...(title === undefined
      ? []
      : [text(title, MARGIN.left, 16, { 'text-anchor': 'start', 'font-weight': 600, fill: COLOUR.ink })]),
    ...legend.nodes,
    ...yTicks.flatMap((tick) => [
      level(tick, { stroke: COLOUR.grid }),
      text(formatY(tick), MARGIN.left - 6, y(tick) + 4, { 'text-anchor': 'end' }),
    ]),
    ...x.ticks(xTickCount).map((tick) => text(formatX(tick), x(tick), bottom + 15)),
    text(xLabel, (MARGIN.left + right) / 2, height - 6),
    ...references.flatMap((reference) => [
      level(reference.y, { stroke: COLOUR.line, 'stroke-dasharray': '3 3' }),
      text(reference.label, right, y(reference.y) - 4, { 'text-anchor': 'end' }),
    ]),
    ...series.map(line),
    ...areas,
  ];
  return { width, height, description: `${title ?? 'A chart'}, by ${xLabel}`, children };
}

function strokeOf(index: number): Attributes {
  return {
    fill: 'none',
    stroke: SERIES_COLOURS[index % SERIES_COLOURS.length],
    'stroke-dasharray': SERIES_DASHES[index % SERIES_DASHES.length],
    'stroke-width': 1.75,
    'stroke-linejoin': 'round',
  };
}

function drawLegend(
  series: LineChart['series'],
  top: number,
  width: number,
  measure: MeasureText,
): { nodes: SvgNode[]; height: number } {
  let [x, y] = [MARGIN.left, top];
  const nodes = series.flatMap(({ label, points }, index) => {
    if (!points.some((point) => Number.isFinite(point.y))) return [];
    const entryWidth = LEGEND.sample + 4 + measure(label, FONT_SIZE.label);
    if (x > MARGIN.left && x + entryWidth > width) [x, y] = [MARGIN.left, y + LEGEND.rowHeight];
    const entry = [
      svg('path', { d: path`M${x} ${y}h${LEGEND.sample}`, ...strokeOf(index) }),
      text(label, x + LEGEND.sample + 4, y + 4, { 'text-anchor': 'start' }),
    ];
    x += entryWidth + LEGEND.gap;
    return entry;
  });
  return { nodes, height: series.length === 0 ? 0 : y - top + LEGEND.rowHeight };
}

/** Never a single value, which would leave an axis with no length. */
function extentOf(values: readonly number[]): [number, number] {
  if (values.length === 0) return [1, 10];
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  const room = least === most ? Math.abs(least) / 10 || 1 : 0;
  return [least - room, most + room];
}
