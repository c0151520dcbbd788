import { Command } from 'commander';
import { ROOT_RELATION } from '../conllu/universal';
import { unknownRelation } from '../edits/arcs';
import { combineSentences } from '../parsing/combine';
import { needsSingleRoot } from '../tree/tree';
import { alignFiles } from './aligned-sentences';
import { fillFile, printFilled } from './fill-file';
import { examples, formatOption } from './options';

export const combineCommand = new Command('combine')
  .argument(
    '<file...>',
    'files with the same words; the first gives the other columns, and the earlier wins a tie',
  )
  .addOption(formatOption('json').hideHelp())
  .addHelpText(
    'after',
    examples('stemma combine graph.conllu joint.conllu revision.conllu --out voted.conllu'),
  )
  .action(combineFiles);

async function combineFiles(paths: string[]): Promise<void> {
  const { first, counterpartsOf, finish } = alignFiles(paths);
  const { scheme } = first.dialect;
  const otherRelation = unknownRelation(scheme);
  const rules = {
    needsSingleRoot: needsSingleRoot(scheme),
    rootRelation: needsSingleRoot(scheme) ? ROOT_RELATION : otherRelation,
    otherRelation,
  };
  const filled = await fillFile('Voting', paths[0], first, (placed) =>
    combineSentences(
      [placed, ...counterpartsOf(placed)].map(({ sentence }) => sentence),
      rules,
    ),
  );
  finish();
  printFilled(filled);
}
