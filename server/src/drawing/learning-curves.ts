import type { CurvePoint } from '../protocol/models';
import { drawLineChart } from './line-chart';
import type { Drawing } from './svg';
import type { MeasureText } from './text';

const SIZE = { width: 330, height: 190 };

/** A chart of the loss and one of the score, each only if there is any, with a line for each fold. */
export function drawLearningCurves(curve: readonly CurvePoint[], measure: MeasureText): Drawing[] {
  const folds: CurvePoint[][] = [];
  curve.forEach((point, index) => {
    if (index === 0 || point.step <= curve[index - 1].step) folds.push([]);
    folds[folds.length - 1].push(point);
  });
  const chart = (title: string, valueOf: (point: CurvePoint) => number | undefined): Drawing[] => {
    if (!curve.some((point) => Number.isFinite(valueOf(point)))) return [];
    const series = folds.map((fold, index) => ({
      label: `fold ${index + 1}`,
      points: fold.map((point) => ({ x: point.step, y: valueOf(point) ?? NaN })),
    }));
    return [drawLineChart({ title, xLabel: 'step', series, ...SIZE }, measure)];
  };
  return [...chart('Loss', ({ loss }) => loss), ...chart('Held-out score', ({ devScore }) => devScore)];
}
