/**
 * Reproduces Table 1 of Dyer (2019), with this project's columns beside the paper's, and draws the learning curves.
 * It drives the built command, as a user would. Each result is saved, so a run that was stopped resumes.
 */
import { Command, Option } from 'commander';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { print, warn } from '../../server/src/cli/output';
import { serialiseSvg } from '../../server/src/drawing/serialise';
import { writeAtomically } from '../../server/src/workspace/files/disk';
import { ROOT, STEMMA } from '../project';
import { runBenchmark } from './command-line';
import { findTreebanks } from './treebanks';
import { drawCurves } from './word-order/curves';
import { measure, savedResults, SYSTEM_NAMES, type System } from './word-order/runs';
import { tables } from './word-order/tables';

interface Options {
  readonly methods: readonly System[];
  readonly only?: readonly string[];
  readonly results: string;
  readonly stemma: string;
}

function run(folder: string, { methods, only, results, stemma }: Options): void {
  const treebanks = findTreebanks(folder);
  const chosen = treebanks.filter(({ name }) => only?.some((part) => name.includes(part)) ?? true);
  if (chosen.length === 0) throw new Error(`${folder} has no such folder with a train and a test file.`);
  mkdirSync(results, { recursive: true });
  for (const system of methods) {
    for (const treebank of chosen) {
      if (savedResults(treebank, results)[system]) continue;
      warn(`${treebank.name}: ${system}`);
      measure(treebank, system, stemma, results);
    }
  }
  const rows = treebanks.map((treebank) => ({
    name: treebank.name,
    results: savedResults(treebank, results),
  }));
  print(tables(rows));
  const chart = join(results, 'learning-curves.svg');
  writeAtomically(chart, serialiseSvg(drawCurves(rows)));
  warn(`The learning curves are in ${chart}.`);
}

runBenchmark(
  new Command('npm run bench:word-order --')
    .argument('<folder>', 'holds a folder for each treebank, with *-train, *-test and perhaps *-dev.conllu')
    .addOption(new Option('--methods <names...>', 'what to run').choices(SYSTEM_NAMES).default(SYSTEM_NAMES))
    .option('--only <names...>', 'run only the treebanks whose names hold one of these')
    .option(
      '--results <folder>',
      'delete a result here to have it measured again',
      join(ROOT, '.results/word-order'),
    )
    .option('--stemma <file>', 'the built command', STEMMA)
    .action(run),
);
