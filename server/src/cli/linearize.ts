import { Command } from 'commander';
import { sentencesOf } from '../conllu/file';
import { metadata } from '../conllu/sentence';
import { linearize, type Linearization } from '../order/linearizer';
import { spearman } from '../order/measures';
import { treeOf, treesOf } from '../tree/graph';
import type { Tree } from '../tree/tree';
import { spellOrder } from '../views/spell-order';
import { correlation } from '../wording/figures';
import { readTreebankFile } from '../workspace/files/treebank-file';
import { chooseModel, languageOption, modelOption, type ModelOptions } from './choose-model';
import { examples, formatOption } from './options';
import { print, printJson } from './output';
import { noTreesIn } from './read-trees';

export const linearizeCommand = new Command('linearize')
  .argument('<file>', 'a treebank file, or - for standard input')
  .addOption(modelOption())
  .addOption(languageOption())
  .addOption(formatOption('json'))
  .addHelpText('after', examples('stemma linearize la_perseus-ud-test.conllu --model latin.stemma'))
  .action(linearizeFile);

async function linearizeFile(path: string, options: ModelOptions & { format: string }): Promise<void> {
  const file = readTreebankFile(path);
  const { scheme } = file.dialect;
  const hasTree = !treesOf(file).next().done;
  const model = hasTree ? await chooseModel(path, file.blocks, options) : undefined;

  let sentences = 0;
  for (const { sentence, firstLine } of sentencesOf(file)) {
    if (sentence.words.length === 0) continue;
    sentences++;
    const tree = treeOf(sentence, scheme);
    const prediction = tree && model && linearize(model.linearizerFor(tree), tree);
    const sentId = metadata(sentence, 'sent_id') ?? null;
    if (options.format === 'json')
      printJson({ sentId, order: prediction?.order ?? null, poset: prediction?.poset ?? [] });
    else print(describe(sentId ?? `line ${firstLine + 1}`, tree, prediction));
  }
  if (!hasTree) throw noTreesIn([path], sentences);
}

function describe(name: string, tree: Tree | undefined, prediction: Linearization | undefined): string {
  if (!tree || !prediction) return `${name}  no tree ("stemma check" says why)\n`;
  return [
    `${name}  ρ ${correlation(spearman(prediction.order))}`,
    `  attested   ${spellOrder(tree)}`,
    `  predicted  ${spellOrder(tree, prediction.order)}\n`,
  ].join('\n');
}
