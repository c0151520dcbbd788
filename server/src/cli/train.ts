import { Command, Option } from 'commander';
import { basename, resolve } from 'node:path';
import { encodeModel } from '../learning/model-format';
import { DEFAULT_SEED } from '../learning/random';
import type { CurvePoint } from '../protocol/models';
import { counted } from '../wording/figures';
import { writeAtomically } from '../workspace/files/disk';
import { fileIdentity } from '../workspace/files/file-identity';
import { STANDARD_INPUT } from '../workspace/files/treebank-paths';
import { METHOD_NAMES, trainMethod, type MethodName } from '../workspace/jobs/methods';
import { UserError } from '../workspace/user-error';
import { examples, formatOption, wholeNumber } from './options';
import { warn, withProgress } from './output';
import { checkOutputPath } from './output-guard';
import {
  learnableTrees,
  withFeatureFileErrors,
  PARSER_OPTIONS,
  readParserFlags,
  reportCoverage,
  type ParserFlags,
} from './parser-options';
import { readTrees } from './read-trees';
import { tuneForShortRun } from './short-run';

interface TrainOptions extends ParserFlags {
  readonly method: MethodName;
  readonly out: string;
  readonly dev?: string;
  readonly seed: number;
  readonly preset?: 'paper';
  readonly curve?: string;
}

export const trainCommand = new Command('train')
  .argument('<path...>', 'files or folders to learn from, or - for standard input')
  .addOption(new Option('--method <method>', 'what to train').choices(METHOD_NAMES).makeOptionMandatory())
  .requiredOption('--out <model>', 'where to save the model')
  .option('--dev <file>', 'held-out sentences, for a method that stops early or calibrates')
  .option('--seed <n>', 'the same data and seed give the same model', wholeNumber, DEFAULT_SEED)
  .addOption(new Option('--preset <preset>', "for gnn: the settings of Dyer's paper").choices(['paper']))
  .option('--curve <file>', 'also save the learning curve, as JSON')
  .addOption(formatOption('json').hideHelp())
  .addHelpText(
    'after',
    examples(
      'stemma train la_perseus-ud-train.conllu --method precedence --out latin.stemma',
      'stemma train la_perseus-ud-train.conllu --method ensemble --out latin-parser.stemma',
    ),
  )
  .action(train);
for (const option of PARSER_OPTIONS) trainCommand.addOption(option);

async function train(paths: string[], options: TrainOptions, command: Command): Promise<void> {
  const { method, out, seed, preset } = options;
  if (preset && method !== 'gnn') warn(`--preset changes only gnn; ${method} is trained as usual.`);
  if (method === 'precedence') tuneForShortRun();
  const parserOptions = readParserFlags(method, options);
  checkOutputPath(out, command, { isModel: true });
  if (options.curve) {
    checkOutputPath(options.curve, command);
    if (isSameName(options.curve, out)) throw new UserError(`--out and --curve both name ${out}.`);
  }
  const given = [...readTrees(paths)];
  const trees = learnableTrees(method, given);
  const dev = options.dev === undefined ? undefined : [...readTrees([options.dev])];
  const curve: CurvePoint[] = [];
  const parameters = await withProgress(`Training ${method}`, (showProgress) => {
    const onProgress: typeof showProgress = (progress) => {
      if (progress.point) curve.push(progress.point);
      showProgress(progress);
    };
    return withFeatureFileErrors(options, () =>
      trainMethod(method, given, { ...parserOptions, seed, preset, dev, onProgress }, warn),
    );
  });
  const name = paths
    .map((path) => (path === STANDARD_INPUT ? 'standard input' : basename(resolve(path))))
    .join(', ');
  const words = trees.reduce((sum, tree) => sum + tree.words.length, 0);
  writeAtomically(
    out,
    encodeModel({ ...parameters, method, learnedFrom: { name, trees: trees.length, words } }),
  );
  if (options.curve) writeAtomically(options.curve, `${JSON.stringify(curve)}\n`);
  reportCoverage(method, trees, options);
  warn(
    `Trained ${method} on ${counted(trees.length, 'tree')} (${counted(words, 'word')}), and saved it as ${out}.`,
  );
}

/** Whether two files, which may not exist yet, would be one on a disk that ignores letter case and normalisation. */
function isSameName(...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => fileIdentity(path).normalize().toLowerCase());
  return a === b;
}
