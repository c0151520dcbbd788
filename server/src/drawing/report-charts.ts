import type { ReportChart, ReportLink } from '../protocol/report';
import { COLOUR } from './colours';
import { drawDistanceHistogram } from './distance-histogram';
import { drawLineChart } from './line-chart';
import { svg, type Drawing } from './svg';
import { estimateTextWidth, FONT_SIZE, text } from './text';

const HEADING = { height: 34, indent: 10 };

/** With `urlOf`, each bar, or each sentence length, is a link. */
export function drawReportChart(chart: ReportChart, urlOf?: (link: ReportLink) => string): Drawing {
  if (chart.kind === 'histogram') {
    const urlOfBar = urlOf && ((least: number, most: number): string => urlOf(chart.linkOf(least, most)));
    return drawDistanceHistogram(chart, { width: 230, urlOf: urlOfBar });
  }
  const { series, groups, most } = chart;
  return drawLineChart({
    xLabel: 'words in the sentence',
    series: series.map((label, index) => ({
      label,
      points: groups.map(({ meanLength, distances }) => ({ x: meanLength, y: distances[index] ?? NaN })),
    })),
    yScale: 'log',
    corners: [
      { x: 0, y: 1 },
      { x: most.length, y: most.distance },
    ],
    strips: groups.map(({ meanLength, description, link }) => ({
      x: meanLength,
      tooltip: description,
      url: urlOf?.(link),
    })),
    width: 480,
    height: 340,
  });
}

/** For a file, which has no page to give its title and caption. */
export function drawTitledChart(chart: ReportChart): Drawing {
  const { title, caption } = chart;
  const { width, height, children } = drawReportChart(chart);
  const widths = [title, caption].map(
    (line) => estimateTextWidth(line, FONT_SIZE.label) + 2 * HEADING.indent,
  );
  return {
    width: Math.max(width, ...widths),
    height: height + HEADING.height,
    description: `${title}: ${caption}`,
    children: [
      text(title, HEADING.indent, 16, { 'text-anchor': 'start', 'font-weight': 600, fill: COLOUR.ink }),
      text(caption, HEADING.indent, 30, { 'text-anchor': 'start' }),
      svg('g', { transform: `translate(0 ${HEADING.height})` }, children),
    ],
  };
}
