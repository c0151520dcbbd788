import { Command, Option } from 'commander';
import { sentencesOf, type ConlluFile } from '../conllu/file';
import { metadata, readSentence } from '../conllu/sentence';
import { linearize, type Linearization } from '../order/linearizer';
import { spearman } from '../order/measures';
import { bitsOf, type Surprise } from '../order/surprise';
import { treeOf, treesOf } from '../tree/graph';
import type { Tree } from '../tree/tree';
import { spellOrder } from '../views/spell-order';
import { describeSurprises } from '../views/surprises';
import { correlation, decimal } from '../wording/figures';
import { readTreebankFile } from '../workspace/files/treebank-file';
import { surprisesUnder } from '../workspace/jobs/marked-orders';
import type { OrderModel } from '../workspace/jobs/order-model';
import { chooseModel, languageOption, modelOption, type ModelOptions } from './choose-model';
import { examples, formatOption, wholeNumber } from './options';
import { print, printJson } from './output';
import { noTreesIn } from './read-trees';
import { tuneForShortRun } from './short-run';

interface Options extends ModelOptions {
  readonly format: string;
  readonly sort: 'input' | 'surprise';
  readonly top?: number;
  readonly reasons?: boolean;
}

/** A sentence of the file. It has `surprises` if it is a tree and they are asked for. */
interface Entry {
  readonly sentId: string | null;
  readonly line: number;
  /** Reads it again, so that sorting a large file does not hold all its trees. */
  readonly readTree: () => Tree | undefined;
  readonly surprises?: readonly Surprise[];
}

export const linearizeCommand = new Command('linearize')
  .argument('<file>', 'a treebank file, or - for standard input')
  .addOption(modelOption())
  .addOption(languageOption())
  .addOption(
    new Option('--sort <order>', '"surprise" puts the most marked orders first, with their reasons')
      .choices(['input', 'surprise'])
      .default('input'),
  )
  .addOption(
    new Option('--top <n>', 'only so many sentences, the most surprising unless --sort says otherwise')
      .argParser(wholeNumber)
      .implies({ sort: 'surprise' }),
  )
  .option('--reasons', "give each sentence's surprise, and the words that are out of place")
  .addOption(formatOption('json'))
  .addHelpText(
    'after',
    examples(
      'stemma linearize la_perseus-ud-test.conllu --model latin.stemma',
      'stemma linearize fr_partut-ud-train.conllu --sort surprise --top 20',
    ),
  )
  .action(linearizeFile);

async function linearizeFile(path: string, options: Options): Promise<void> {
  tuneForShortRun();
  const file = readTreebankFile(path);
  const model = treesOf(file).next().done ? undefined : await chooseModel(path, file.blocks, options);
  const isJudged = options.reasons === true || options.sort === 'surprise';
  const entries = entriesOf(file, isJudged ? model : undefined);
  const rankOf = ({ surprises }: Entry): number => (surprises ? bitsOf(surprises) : -1);
  if (options.sort === 'surprise') entries.sort((a, b) => rankOf(b) - rankOf(a));

  for (const { sentId, line, readTree, surprises } of entries.slice(0, options.top)) {
    const tree = readTree();
    const prediction = tree && model && linearize(model.linearizerFor(tree), tree);
    const surprise = surprises && bitsOf(surprises);
    const reasons = tree && surprises ? describeSurprises(tree, surprises) : [];
    if (options.format === 'json') {
      const judgment = isJudged && { line, surprise: surprise ?? null, reasons };
      printJson({ sentId, order: prediction?.order ?? null, poset: prediction?.poset ?? [], ...judgment });
    } else print(describe(sentId ?? `line ${line}`, tree, prediction, surprise, reasons));
  }
  if (!model) throw noTreesIn([path], entries.length, [file.dialect]);
}

function entriesOf(file: ConlluFile, judge: OrderModel | undefined): Entry[] {
  const { columns, scheme } = file.dialect;
  const entries: Entry[] = [];
  for (const { sentence, firstLine } of sentencesOf(file)) {
    if (sentence.words.length === 0) continue;
    const { text } = sentence;
    const tree = judge && treeOf(sentence, scheme);
    entries.push({
      sentId: metadata(sentence, 'sent_id') ?? null,
      line: firstLine + 1,
      readTree: () => treeOf(readSentence(text, columns), scheme),
      surprises: tree && surprisesUnder(judge, tree),
    });
  }
  return entries;
}

function describe(
  name: string,
  tree: Tree | undefined,
  prediction: Linearization | undefined,
  surprise: number | undefined,
  reasons: readonly string[],
): string {
  if (!tree || !prediction) return `${name}  no tree ("stemma check" says why)\n`;
  return [
    `${name}  ρ ${correlation(spearman(prediction.order))}${surprise === undefined ? '' : `  surprise ${decimal(surprise, 1)} bits`}`,
    `  attested   ${spellOrder(tree)}`,
    `  predicted  ${spellOrder(tree, prediction.order)}`,
    ...reasons.map((reason) => `  ${reason}`),
    '',
  ].join('\n');
}
