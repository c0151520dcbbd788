import { Command } from 'commander';
import { annotatedArcsOf } from '../parsing/complete';
import { scoreAttachments, type Accuracy, type AttachmentScores, type GoldAndSystem } from '../parsing/score';
import { treeOf } from '../tree/graph';
import { NO_HEAD } from '../tree/tree';
import { counted, decimal, grouped } from '../wording/figures';
import { alignFiles, sentencesWithWords } from './aligned-sentences';
import { examples, formatOption } from './options';
import { print, printJson, printTable, warn } from './output';
import { nameOfInput, noTreesIn } from './read-trees';

const CONFUSIONS_SHOWN = 10;

export const scoreCommand = new Command('score')
  .argument('<gold>', 'the right trees')
  .argument('<system>', 'the same words with the trees to score, or - for standard input')
  .addOption(formatOption('json'))
  .addHelpText('after', examples('stemma score la_perseus-ud-test.conllu parsed.conllu'))
  .action((gold: string, system: string, { format }: { format: string }) => {
    const scores = scoreAttachments(compareFiles(gold, system));
    if (format === 'json') printJson(scores);
    else printScores(scores);
  });

function* compareFiles(goldPath: string, systemPath: string): Generator<GoldAndSystem> {
  const { first, counterpartsOf, finish } = alignFiles([goldPath, systemPath]);
  let trees = 0;
  let others = 0;
  let headless = 0;
  for (const placed of sentencesWithWords(first)) {
    const [counterpart] = counterpartsOf(placed);
    // Several roots are no obstacle to scoring, whatever the scheme.
    const gold = treeOf(placed.sentence, 'other');
    if (!gold) {
      others++;
      continue;
    }
    const system = annotatedArcsOf(counterpart.sentence);
    trees++;
    headless += system.filter(({ head }) => head === NO_HEAD).length;
    yield { gold, system };
  }
  finish();
  if (trees === 0) throw noTreesIn([goldPath], others);
  if (others > 0) warn(`Left out ${counted(others, 'sentence')} with no tree in ${nameOfInput(goldPath)}.`);
  if (headless > 0)
    warn(`Counted as wrong: ${counted(headless, 'word')} with no head in ${nameOfInput(systemPath)}.`);
}

function printScores(scores: AttachmentScores): void {
  const figure = (value: number, count: number): string => (count === 0 ? '-' : decimal(value, 2));
  const row = (name: string, { words, uas, las }: Accuracy): string[] => [
    name,
    grouped(words),
    figure(uas, words),
    figure(las, words),
  ];
  printTable([
    ['Gold arcs', 'Words', 'UAS', 'LAS'],
    row('All', scores),
    row('Projective', scores.projective),
    row('Non-projective', scores.nonProjective),
    ...scores.byDistance.map((band) =>
      row(band.distance === 'root' ? 'From the root' : `Distance ${band.distance}`, band),
    ),
  ]);
  print('');
  printTable([
    ['Relation', 'Words', 'UAS', 'LAS', 'Predicted', 'Precision'],
    ...scores.byRelation.map((each) => [
      ...row(each.relation, each),
      grouped(each.predicted),
      figure(each.precision, each.predicted),
    ]),
  ]);
  if (scores.confusions.length === 0) return;
  print('');
  printTable([
    ['Commonest confusions', 'Words'],
    ...scores.confusions
      .slice(0, CONFUSIONS_SHOWN)
      .map(({ gold, system, count }) => [`${gold} taken for ${system}`, grouped(count)]),
  ]);
}
