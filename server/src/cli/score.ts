import { Command } from 'commander';
import type { AlignedSentences } from '../compare/align-annotations';
import { scoreAsSharedTask } from '../compare/shared-task-scores';
import { annotatedArcsOf } from '../parsing/complete';
import { scoreAttachments, type Accuracy, type AttachmentScores, type GoldAndSystem } from '../parsing/score';
import { treeOf } from '../tree/graph';
import { NO_HEAD } from '../tree/tree';
import { counted, decimal, grouped } from '../wording/figures';
import { alignFiles } from './aligned-sentences';
import { readParses } from './compared-files';
import { examples, formatOption } from './options';
import { print, printJson, printTable, warn } from './output';
import { nameOfInput, noTreesIn } from './read-trees';

const CONFUSIONS_SHOWN = 10;

export const scoreCommand = new Command('score')
  .argument('<gold>', 'the right trees')
  .argument('<system>', 'the same words with the trees to score, or - for standard input')
  .option('--align', 'score across different tokens and sentences, as the CoNLL 2018 shared task did')
  .addOption(formatOption('json'))
  .addHelpText(
    'after',
    examples(
      'stemma score la_perseus-ud-test.conllu parsed.conllu',
      'stemma score gold.conllu from-raw-text.conllu --align',
    ),
  )
  .action((gold: string, system: string, { format, align = false }: { format: string; align?: boolean }) => {
    const aligned = alignFiles(readParses([gold, system], 1), [gold, system], align);
    if (align) return printSharedTaskScores(aligned, format);
    const scores = scoreAttachments(treesToScore(aligned, gold, system));
    if (format === 'json') printJson(scores);
    else printScores(scores);
  });

function* treesToScore(
  aligned: Iterable<AlignedSentences>,
  goldPath: string,
  systemPath: string,
): Generator<GoldAndSystem> {
  let trees = 0;
  let others = 0;
  let words = 0;
  let headless = 0;
  for (const sentences of aligned) {
    // Several roots are no obstacle to scoring, whatever the scheme.
    const gold = treeOf(sentences.old[0].sentence, 'other');
    if (!gold) {
      others++;
      continue;
    }
    const system = annotatedArcsOf(sentences.new[0].sentence);
    trees++;
    words += system.length;
    headless += system.filter(({ head }) => head === NO_HEAD).length;
    yield { gold, system };
  }
  if (trees === 0) throw noTreesIn([goldPath], others);
  if (headless === words) throw noTreesIn([systemPath], trees);
  if (others > 0) warn(`Left out ${counted(others, 'sentence')} with no tree in ${nameOfInput(goldPath)}.`);
  if (headless > 0)
    warn(`Counted as wrong: ${counted(headless, 'word')} with no head in ${nameOfInput(systemPath)}.`);
}

function printSharedTaskScores(aligned: Iterable<AlignedSentences>, format: string): void {
  const measures = scoreAsSharedTask(aligned);
  if (format === 'json')
    return printJson({ words: measures.Words.gold, uas: measures.UAS.f1, las: measures.LAS.f1, measures });
  printTable([
    ['Measure', 'Gold', 'System', 'Correct', 'Precision', 'Recall', 'F1'],
    ...Object.entries(measures).map(([name, { gold, system, correct, precision, recall, f1 }]) => [
      name,
      ...[gold, system, correct].map(grouped),
      ...[precision, recall, f1].map((rate) => decimal(rate, 2)),
    ]),
  ]);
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
