import { Command } from 'commander';
import { alignWordsOf, arcsOfNewSide, type AlignedSentences } from '../compare/align-annotations';
import { ROOT_RELATION } from '../conllu/universal';
import { unknownRelation } from '../edits/arcs';
import { combineSentences } from '../parsing/combine';
import type { HeadAndRelation } from '../tree/arc';
import { needsSingleRoot } from '../tree/tree';
import { alignFiles } from './aligned-sentences';
import { readParses } from './compared-files';
import { fillFile, printFilled } from './fill-file';
import { examples, formatOption } from './options';

export const combineCommand = new Command('combine')
  .argument(
    '<file...>',
    'files with the same words; the first gives the other columns, and the earlier wins a tie',
  )
  .option(
    '--align',
    'let files with other tokens and sentences vote on the words that they share with the first',
  )
  .addOption(formatOption('json').hideHelp())
  .addHelpText(
    'after',
    examples('stemma combine graph.conllu joint.conllu revision.conllu --out voted.conllu'),
  )
  .action(combineFiles);

async function combineFiles(paths: string[], { align = false }: { align?: boolean }): Promise<void> {
  const [first, ...others] = readParses(paths);
  const voters = others.map((other, index) =>
    ballotsOf(alignFiles([first, other], [paths[0], paths[index + 1]], align)),
  );
  const nextBallots = (): HeadAndRelation[][] => voters.map((voter) => voter.next().value ?? []);
  const { scheme } = first.dialect;
  const otherRelation = unknownRelation(scheme);
  const rules = {
    needsSingleRoot: needsSingleRoot(scheme),
    rootRelation: needsSingleRoot(scheme) ? ROOT_RELATION : otherRelation,
    otherRelation,
  };
  const filled = await fillFile('Voting', paths[0], first, ({ sentence }) =>
    combineSentences(sentence, nextBallots(), rules),
  );
  // Reading on to the end finds the sentences that only another file has.
  nextBallots();
  printFilled(filled);
}

/** Another file's arcs for each sentence of the first. */
function* ballotsOf(aligned: Iterable<AlignedSentences>): Generator<HeadAndRelation[], undefined> {
  for (const sentences of aligned) {
    const words = alignWordsOf(sentences);
    for (const index of sentences.old.keys()) yield arcsOfNewSide(words, index);
  }
}
