/**
 * What Table 1 does not show of the precedence linearizer: its non-projective arcs, whether its probabilities hold,
 * and its speed. docs/benchmarks/word-order.md has the results. It runs bundled, as the product does: tsx more than doubles
 * the times.
 */
import { Command, Option } from 'commander';
import { basename } from 'node:path';
import { wholeNumber } from '../../server/src/cli/options';
import { print, printTable, warn } from '../../server/src/cli/output';
import { readTrees } from '../../server/src/cli/read-trees';
import { decimal, grouped, percent } from '../../server/src/wording/figures';
import { runBenchmark } from './command-line';
import { measureKernels } from './precedence/kernel-speed';
import { calibrationBand, measure, type Measurement } from './precedence/measure';
import { crossFitted, heldOut, type Split } from './precedence/splits';
import { findTreebanks } from './treebanks';

const BANDS = [
  [0.5, 0.6],
  [0.6, 0.7],
  [0.7, 0.8],
  [0.8, 0.9],
  [0.9, 0.93],
  [0.93, 0.97],
  [0.97, 0.99],
  [0.99, 1],
] as const;

interface Options {
  readonly on: 'dev' | 'test';
  readonly crossFit?: readonly string[];
  readonly seed?: number;
  readonly trees?: number;
  readonly kernels?: string;
}

function run(folder: string | undefined, { on, crossFit = [], seed, trees, kernels }: Options): void {
  if (kernels !== undefined) return printKernels(kernels);
  const rows: [string, Measurement][] = [];
  const add = (name: string, splits: readonly Split[]): void => {
    warn(name);
    const shortened = splits.map(({ learned, judged }) => ({ learned: learned.slice(0, trees), judged }));
    rows.push([name, measure(shortened, seed)]);
  };
  for (const treebank of folder === undefined ? [] : findTreebanks(folder))
    add(treebank.name, [heldOut(treebank, on)]);
  for (const path of crossFit) add(basename(path), crossFitted([...readTrees([path])]));
  if (rows.length === 0)
    throw new Error('Give a folder of treebanks with train and test files, or --cross-fit.');
  printTreebanks(rows);
  printCalibration(rows.flatMap(([, { pairProbabilities }]) => pairProbabilities));
}

function printKernels(path: string): void {
  printTable([
    ['Inner loops', 'Words/s', 'Sum of scores'],
    ...measureKernels([...readTrees([path])]).map(({ name, wordsPerSecond, sum }) => [
      name,
      grouped(Math.round(wordsPerSecond)),
      grouped(Math.round(sum)),
    ]),
  ]);
}

function printTreebanks(rows: readonly [string, Measurement][]): void {
  const share = (part: number, whole: number): string => (whole === 0 ? '–' : percent(part / whole));
  printTable([
    [
      'Treebank',
      'ρ',
      'BLEU',
      'Proj.',
      'Attested',
      'NP arcs',
      'Predicted',
      'Precision',
      'Recall',
      '95% holds',
      'Training s',
      'Words/s',
    ],
    ...rows.map(([name, { evaluation, arcs, pairProbabilities, trainingSeconds, wordsPerSecond }]) => {
      const band = calibrationBand(pairProbabilities, 0.93, 0.97);
      return [
        name,
        decimal(evaluation.spearman, 3),
        decimal(evaluation.bleu, 1),
        decimal(evaluation.projectivity, 3),
        decimal(evaluation.attestedProjectivity, 3),
        grouped(arcs.attested),
        grouped(arcs.predicted),
        share(arcs.both, arcs.predicted),
        share(arcs.both, arcs.attested),
        share(band.held, band.pairs),
        decimal(trainingSeconds, 1),
        grouped(Math.round(wordsPerSecond)),
      ];
    }),
  ]);
  const mean = (key: 'spearman' | 'bleu'): number =>
    rows.reduce((sum, [, { evaluation }]) => sum + evaluation[key], 0) / rows.length;
  print(`\nMean ρ ${decimal(mean('spearman'), 3)}, mean BLEU ${decimal(mean('bleu'), 1)}\n`);
}

function printCalibration(probabilities: readonly number[]): void {
  printTable([
    ['Probability', 'Pairs', 'Expected to hold', 'Held'],
    ...BANDS.flatMap(([least, most]) => {
      const { pairs, expected, held } = calibrationBand(probabilities, least, most);
      const cells = [
        `${percent(least)} to ${percent(most)}`,
        grouped(pairs),
        percent(expected / pairs, 1),
        percent(held / pairs, 1),
      ];
      return pairs === 0 ? [] : [cells];
    }),
  ]);
}

runBenchmark(
  new Command('npm run bench:precedence --')
    .argument('[folder]', 'holds a folder for each treebank, with *-train, *-test and perhaps *-dev.conllu')
    .addOption(
      new Option('--on <part>', 'choose settings on dev, and report test')
        .choices(['dev', 'test'])
        .default('test'),
    )
    .option('--cross-fit <files...>', 'treebanks of one file each, judged in folds as the editor does')
    .option('--seed <n>', 'for training', wholeNumber)
    .option('--trees <n>', 'learn from only the first so many trees', wholeNumber)
    .option('--kernels <file>', 'only time the SIMD kernels beside scalar loops, on this file')
    .action(run),
);
