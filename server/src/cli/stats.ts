import { Command } from 'commander';
import { measureTreebank, type Statistics } from '../tree/statistics';
import { decimal, grouped, percent } from '../wording/figures';
import { examples, formatOption } from './options';
import { printJson, printTable } from './output';
import { readTrees } from './read-trees';

export const statsCommand = new Command('stats')
  .argument('<path...>', 'files or folders, or - for standard input')
  .addOption(formatOption('json'))
  .addHelpText('after', examples('stemma stats la_perseus-ud-train.conllu'))
  .action((paths: string[], { format }: { format: string }) => {
    const statistics = measureTreebank(readTrees(paths));
    if (format === 'json') printJson(statistics);
    else printStatistics(statistics);
  });

function printStatistics(statistics: Statistics): void {
  const { sentences, words } = statistics;
  const share = (name: string, count: number, all: number): string[] => [
    name,
    grouped(count),
    percent(count / all, 2),
  ];
  const byDegree = (name: string, trees: Statistics['gapDegree']): string[][] =>
    Object.entries(trees).map(([degree, count]) =>
      share(`Trees of ${name} degree ${degree}`, count, sentences),
    );
  printTable([
    ['Sentences', grouped(sentences), ''],
    ['Words', grouped(words), ''],
    ['Mean dependency distance', decimal(statistics.meanDistance, 2), ''],
    share('Non-projective arcs', statistics.nonProjectiveArcs, words),
    share('Words in their gaps', statistics.wordsInGaps, words),
    share('Non-projective sentences', statistics.nonProjectiveSentences, sentences),
    share('Ill-nested sentences', statistics.illNested, sentences),
    ...byDegree('gap', statistics.gapDegree),
    ...byDegree('edge', statistics.edgeDegree),
  ]);
}
