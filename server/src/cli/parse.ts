import { Command } from 'commander';
import { sentencesWithWords } from '../conllu/file';
import { isParserInput, STANDARD_COLUMNS } from '../conllu/columns';
import { isFilled } from '../conllu/row';
import { completeSentence, type FilledWord } from '../parsing/complete';
import { counted } from '../wording/figures';
import { readTreebankFile, type TreebankFile } from '../workspace/files/treebank-file';
import {
  COMPARISON_PLAN,
  COMPLETION_PLAN,
  openParser,
  parserChooser,
  type ParserChooser,
} from '../workspace/jobs/parser-model';
import { UserError } from '../workspace/user-error';
import { modelOption, trainOnTreebank } from './choose-model';
import { fillFile, printFilled } from './fill-file';
import { examples, formatOption } from './options';
import { warn } from './output';
import { noTreesIn, whyFormatHasNoTrees } from './read-trees';

interface ParseOptions {
  readonly model?: string;
  readonly overwrite?: boolean;
}

export const parseCommand = new Command('parse')
  .argument('<file>', 'a CoNLL-U file, or - for standard input')
  .addOption(modelOption())
  .option('--overwrite', 'predict every head and relation, also those that are filled in')
  .addOption(formatOption('json').hideHelp())
  .addHelpText(
    'after',
    examples('stemma parse new-text.conllu --model latin-parser.stemma --out parsed.conllu'),
  )
  .action(parseFile);

async function parseFile(path: string, options: ParseOptions): Promise<void> {
  const file = withColumnsForArcs(readTreebankFile(path));
  if (whyFormatHasNoTrees(file.dialect) !== undefined || sentencesWithWords(file).next().done)
    throw noTreesIn([path], 0, [file.dialect]);
  const parserFor = await chooseParser(path, file.blocks, options);
  const settings = { scheme: file.dialect.scheme, overwrites: options.overwrite };
  let untagged = 0;
  const filled = await fillFile('Parsing', path, file, ({ sentence }) => {
    const completion = completeSentence(parserFor(sentence.words), sentence, settings);
    if ('words' in completion) untagged += completion.words.filter(isParsedUntagged).length;
    return completion;
  });
  printFilled(filled);
  if (untagged > 0) {
    warn(
      `Parsed ${counted(untagged, 'word')} with no UPOS. A joint or ensemble model that learned from tags would have tagged them first.`,
    );
  }
}

/** MaltParser's input stops after FEATS, and its output has all ten columns. */
function withColumnsForArcs(file: TreebankFile): TreebankFile {
  if (!isParserInput(file.dialect.columns)) return file;
  const blocks = file.blocks.map((block) =>
    block.replace(/^\d+(?:\t[^\t\r\n]*){5}(?=[\r\n]|$)/gm, '$&\t_\t_\t_\t_'),
  );
  return { ...file, blocks, dialect: { ...file.dialect, columns: STANDARD_COLUMNS } };
}

function isParsedUntagged({ row, cells }: FilledWord): boolean {
  return !isFilled(row.upos) && cells.UPOS === undefined && cells.HEAD !== undefined;
}

async function chooseParser(
  path: string,
  blocks: readonly string[],
  { model, overwrite }: ParseOptions,
): Promise<ParserChooser> {
  if (model !== undefined) {
    const parser = await openParser(model);
    return () => parser;
  }
  // A parser that had learned the trees that it overwrites would only repeat them.
  const plan = overwrite ? COMPARISON_PLAN : COMPLETION_PLAN;
  const { name, outcome } = await trainOnTreebank('Training a parser', path, blocks, plan);
  if (outcome.kind === 'too-few') {
    const has = counted(outcome.treebankTrees, 'finished tree');
    throw new UserError(
      `A parser needs ${plan.minTrees} trees to learn from, and ${name} has ${has}. Name a model with --model.`,
    );
  }
  const folds = plan.isCrossFitted
    ? ', in folds, so that no sentence is parsed by a model that learned from it'
    : '';
  warn(
    `The ${plan.method} parser, self-trained on ${counted(outcome.learnedTrees, 'tree')} of ${name}${folds}.`,
  );
  return parserChooser(outcome);
}
