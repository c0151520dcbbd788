import { Command } from 'commander';
import { canBeEvaluated, evaluate, withShuffledInput, type Orderer } from '../order/evaluate';
import { linearize } from '../order/linearizer';
import { decimal, grouped, percent } from '../wording/figures';
import { readTreebankFile } from '../workspace/files/treebank-file';
import { UserError } from '../workspace/user-error';
import { chooseModel, languageOption, modelOption, type ModelOptions } from './choose-model';
import { examples, formatOption, wholeNumber } from './options';
import { printJson, printTable, withProgress } from './output';
import { treesIn } from './read-trees';
import { tuneForShortRun } from './short-run';

export const evaluateCommand = new Command('evaluate')
  .argument('<file>', 'a treebank file, or - for standard input')
  .addOption(modelOption())
  .addOption(languageOption())
  .option(
    '--shuffle <seed>',
    'scramble each sentence first, so that even identical siblings fall at random',
    wholeNumber,
  )
  .addOption(formatOption('json'))
  .addHelpText(
    'after',
    examples('stemma evaluate la_perseus-ud-test.conllu --model latin.stemma --shuffle 1'),
  )
  .action(evaluateFile);

async function evaluateFile(
  path: string,
  options: ModelOptions & { shuffle?: number; format: string },
): Promise<void> {
  tuneForShortRun();
  const file = readTreebankFile(path);
  const trees = [...treesIn([file], [path])].filter(canBeEvaluated);
  if (trees.length === 0)
    throw new UserError(`Nothing to evaluate in ${path}: every tree has only one word.`);
  const model = await chooseModel(path, file.blocks, options);
  const asGiven: Orderer = (tree) => linearize(model.linearizerFor(tree), tree).order;
  const orderOf = options.shuffle === undefined ? asGiven : withShuffledInput(asGiven, options.shuffle);
  const outcomes = await withProgress('Predicting', (onProgress) =>
    trees.map((tree, done) => {
      onProgress({ fraction: done / trees.length });
      return { tree, order: orderOf(tree) };
    }),
  );
  const scores = evaluate(outcomes);
  if (options.format === 'json') {
    printJson(scores);
    return;
  }
  printTable([
    ['Sentences', grouped(scores.sentences)],
    ["Spearman's ρ", decimal(scores.spearman, 3)],
    ['Exact match', percent(scores.exactMatch, 1)],
    ['BLEU', decimal(scores.bleu, 1)],
    ['Projectivity, predicted', decimal(scores.projectivity, 3)],
    ['Projectivity, attested', decimal(scores.attestedProjectivity, 3)],
  ]);
}
