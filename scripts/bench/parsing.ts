/**
 * Redoes the experiments of Ponti's slides on a treebank, or measures each method on it. It drives the built command,
 * as a user would. Each result is saved, so a run that was stopped resumes.
 */
import { Command, Option } from 'commander';
import { basename, join } from 'node:path';
import { print } from '../../server/src/cli/output';
import { PARSER_METHOD_NAMES } from '../../server/src/parsing/methods';
import { ROOT, STEMMA } from '../project';
import { runBenchmark } from './command-line';
import { learningCurve, methodsTable, slidesTable } from './parsing/experiments';
import { Laboratory } from './parsing/laboratory';

interface Options {
  readonly methods?: readonly string[];
  readonly results: string;
  readonly stemma: string;
}

function run(train: string, test: string, { methods, results, stemma }: Options): void {
  const folder = join(results, [train, test].map((path) => basename(path, '.conllu')).join('+'));
  const laboratory = new Laboratory({ train, test, folder, stemma });
  if (methods) return print(methodsTable(laboratory, methods));
  print(slidesTable(laboratory));
  print(`\n${learningCurve(laboratory, join(folder, 'learning-curve.svg'))}`);
}

runBenchmark(
  new Command('npm run bench:parsing --')
    .argument('<train>', 'the CoNLL-U file to learn from')
    .argument('<test>', 'the one to score on')
    .addOption(
      new Option('--methods <names...>', "measure these, in place of Ponti's experiments").choices(
        PARSER_METHOD_NAMES,
      ),
    )
    .option(
      '--results <folder>',
      'delete a result here to have it measured again',
      join(ROOT, '.results/parsing'),
    )
    .option('--stemma <file>', 'the built command', STEMMA)
    .action(run),
);
