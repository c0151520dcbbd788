/** A small chart for each treebank: ρ on the held-out sentences as the two networks train. */
import { drawLineChart } from '../../../server/src/drawing/line-chart';
import { svg, type Drawing } from '../../../server/src/drawing/svg';
import type { Row } from './runs';

const CHART = { width: 320, height: 200 };
const CHARTS_ACROSS = 3;
const NETWORKS = ['gnn', 'gnn-paper'] as const;

export function drawCurves(rows: readonly Row[]): Drawing {
  const children = rows.map(({ name, results }, index) => {
    const series = NETWORKS.map((label) => ({
      label,
      points: (results[label]?.curve ?? []).map(({ step, devScore = NaN }) => ({ x: step, y: devScore })),
    }));
    const chart = drawLineChart({
      title: `${name}: ρ on dev`,
      xLabel: 'steps',
      xScale: 'log',
      series,
      ...CHART,
    });
    const [x, y] = [(index % CHARTS_ACROSS) * CHART.width, Math.floor(index / CHARTS_ACROSS) * CHART.height];
    return svg('g', { transform: `translate(${x} ${y})` }, chart.children);
  });
  return {
    width: Math.min(rows.length, CHARTS_ACROSS) * CHART.width,
    height: Math.ceil(rows.length / CHARTS_ACROSS) * CHART.height,
    description: 'Learning curves of the graph networks on each treebank',
    children,
  };
}
