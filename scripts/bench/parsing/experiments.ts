/** The experiments, each of which ends in a Markdown table for the manual. */
import { warn } from '../../../server/src/cli/output';
import { drawLineChart } from '../../../server/src/drawing/line-chart';
import { serialiseSvg } from '../../../server/src/drawing/serialise';
import { decimal, grouped } from '../../../server/src/wording/figures';
import { writeAtomically } from '../../../server/src/workspace/files/disk';
import { markdownTable } from '../markdown-table';
import type { Laboratory, Result } from './laboratory';

const CURVE_METHODS = ['shift-reduce', 'graph', 'ensemble'];
const FEWEST_SENTENCES = 50;

export function methodsTable(laboratory: Laboratory, methods: readonly string[]): string {
  return resultsTable(Object.fromEntries(methods.map((method) => [method, laboratory.train(method)])));
}

/** LR and RL are Ponti's names for the directions. The voters stand in his order, which breaks ties. */
export function slidesTable(laboratory: Laboratory): string {
  const leftToRight = laboratory.train('shift-reduce');
  const rightToLeft = laboratory.train('shift-reduce --direction backward');
  const rev2 = laboratory.train('revision --direction backward');
  const rev3 = laboratory.train('revision');
  const graph = laboratory.train('graph');
  const joint = laboratory.train('joint');
  const ensemble = laboratory.train('ensemble');
  return resultsTable({
    'SVM LR': leftToRight,
    'SVM RL': rightToLeft,
    'ME LR': laboratory.train('shift-reduce --learner maxent'),
    'ME RL': laboratory.train('shift-reduce --learner maxent --direction backward'),
    'MLP LR': laboratory.train('shift-reduce --learner mlp'),
    'MLP RL': laboratory.train('shift-reduce --learner mlp --direction backward'),
    'SVM LR, Latin features': laboratory.train('shift-reduce --features latin'),
    'SVM RL, Latin features': laboratory.train('shift-reduce --features latin --direction backward'),
    Rev2: rev2,
    Rev3: rev3,
    graph,
    joint,
    'joint, from bare words': laboratory.fromBareWords(joint),
    'Rev3 + RL + LR': laboratory.combine(rev3, rightToLeft, leftToRight),
    'Rev2 + Rev3 + RL': laboratory.combine(rev2, rev3, rightToLeft),
    'Rev2 + Rev3 + LR': laboratory.combine(rev2, rev3, leftToRight),
    'Rev2 + RL + LR': laboratory.combine(rev2, rightToLeft, leftToRight),
    'RL + LR + graph': laboratory.combine(rightToLeft, leftToRight, graph),
    'RL + joint + LR': laboratory.combine(rightToLeft, joint, leftToRight),
    'RL + joint + LR + graph': laboratory.combine(rightToLeft, joint, leftToRight, graph),
    ensemble,
    'ensemble, from bare words': laboratory.fromBareWords(ensemble),
  });
}

/** LAS against the size of the training data, which doubles at each step. It is also drawn. */
export function learningCurve(laboratory: Laboratory, chartPath: string): string {
  const all = laboratory.sentences.length;
  const sizes: number[] = [];
  for (let size = FEWEST_SENTENCES; 1.5 * size < all; size *= 2) sizes.push(size);
  sizes.push(all);
  const series = CURVE_METHODS.map((label) => ({
    label,
    points: sizes.map((size) => ({ x: size, y: laboratory.train(label, size).las })),
  }));
  writeAtomically(
    chartPath,
    serialiseSvg(drawLineChart({ title: 'LAS', xLabel: 'training sentences', xScale: 'log', series })),
  );
  warn(`The learning curve is in ${chartPath}.`);
  return markdownTable([
    ['sentences', ...CURVE_METHODS],
    ...sizes.map((size, index) => [
      grouped(size),
      ...series.map(({ points }) => decimal(points[index].y, 2)),
    ]),
  ]);
}

function resultsTable(results: Readonly<Record<string, Result>>): string {
  return markdownTable([
    ['parser', 'UAS', 'LAS', 'UAS, non-projective', 'training, CPU s', 'words a CPU second'],
    ...Object.entries(results).map(([title, result]) => [
      title,
      decimal(result.uas, 2),
      decimal(result.las, 2),
      decimal(result.nonProjective.uas, 1),
      result.trainingCpuSeconds === undefined ? '' : decimal(result.trainingCpuSeconds, 0),
      result.parsingCpuSeconds === undefined
        ? ''
        : grouped(100 * Math.round(result.words / result.parsingCpuSeconds / 100)),
    ]),
  ]);
}
