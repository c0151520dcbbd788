import { Command } from 'commander';
import { tablesOf } from '../drawing/report-files';
import { formatValue } from '../drawing/report-table';
import { CLAUSE_ORDERS } from '../order/clause-order';
import { summariseRelation } from '../order/profile';
import type { ReportTable } from '../protocol/report';
import { eachWithoutPunctuation } from '../tree/punctuation';
import { measureTreebank, type Statistics } from '../tree/statistics';
import { predictabilityOf, type MeasuredTreebank } from '../views/report/measured';
import { reportOf } from '../views/report/report';
import { decimal, grouped, percent } from '../wording/figures';
import {
  HOW_TO_KEEP_APART,
  measureEachTreebank,
  perTreebankOption,
  punctuationOption,
  type MeasureOptions,
} from './measure-treebanks';
import { examples, formatOption } from './options';
import { print, printJson, printTable } from './output';
import { readTrees } from './read-trees';

/** The tables of the report that `--per-treebank` prints after the figures of plain `stats`. */
const COMPARED_TABLES = ['clause-order', 'clause-order-nouns', 'relations', 'predictability'];

export const statsCommand = new Command('stats')
  .argument('<path...>', 'files or folders, or - for standard input')
  .addOption(punctuationOption())
  .addOption(perTreebankOption())
  .addOption(formatOption('json'))
  .addHelpText(
    'after',
    examples(
      'stemma stats la_perseus-ud-train.conllu',
      'stemma stats latin/ french/ --per-treebank --no-punct',
    ),
  )
  .action(async (paths: string[], { punct, perTreebank, format }: MeasureOptions) => {
    if (!perTreebank) {
      const trees = readTrees(paths, HOW_TO_KEEP_APART);
      const statistics = measureTreebank(punct ? trees : eachWithoutPunctuation(trees));
      return format === 'json' ? printJson(statistics) : printTable(statisticsRows([statistics]));
    }
    const treebanks = (await measureEachTreebank(paths)).map((each) =>
      punct ? each.withPunctuation : each.withoutPunctuation,
    );
    if (format === 'json') return treebanks.map(asJson).forEach(printJson);
    const names = ['', ...treebanks.flatMap(({ name }) => [name, ''])];
    printTable([names, ...statisticsRows(treebanks.map(({ statistics }) => statistics))]);
    for (const table of tablesOf(reportOf(treebanks)).filter(({ name }) => COMPARED_TABLES.includes(name))) {
      print('');
      printTable(rowsOf(table));
    }
  });

/** Each treebank has two columns: a figure, and its share if it has one. */
function statisticsRows(all: readonly Statistics[]): string[][] {
  const figure = (name: string, textOf: (each: Statistics) => string): string[] => [
    name,
    ...all.flatMap((each) => [textOf(each), '']),
  ];
  const share = (
    name: string,
    countOf: (each: Statistics) => number,
    whole: 'words' | 'sentences',
  ): string[] => [
    name,
    ...all.flatMap((each) => [grouped(countOf(each)), percent(countOf(each) / Math.max(1, each[whole]), 2)]),
  ];
  const byDegree = (name: string, key: 'gapDegree' | 'edgeDegree'): string[][] =>
    [...new Set(all.flatMap((each) => Object.keys(each[key]).map(Number)))]
      .sort((a, b) => a - b)
      .map((degree) =>
        share(`Trees of ${name} degree ${degree}`, (each) => each[key][degree] ?? 0, 'sentences'),
      );
  return [
    figure('Sentences', ({ sentences }) => grouped(sentences)),
    figure('Words', ({ words }) => grouped(words)),
    figure('Mean dependency distance', ({ meanDistance }) => decimal(meanDistance, 2)),
    figure('  in random orders', ({ baselines }) => decimal(baselines.random, 2)),
    figure('  in random projective orders', ({ baselines }) => decimal(baselines.randomProjective, 2)),
    figure('  in the best projective order', ({ baselines }) => decimal(baselines.leastProjective, 2)),
    share('Non-projective arcs', (each) => each.nonProjectiveArcs, 'words'),
    share('Words in their gaps', (each) => each.wordsInGaps, 'words'),
    share('Non-projective sentences', (each) => each.nonProjectiveSentences, 'sentences'),
    share('Ill-nested sentences', (each) => each.illNested, 'sentences'),
    ...byDegree('gap', 'gapDegree'),
    ...byDegree('edge', 'edgeDegree'),
  ];
}

function rowsOf({ label, treebanks, columns, rows }: ReportTable): string[][] {
  return [
    ['', ...treebanks.flatMap((name) => columns.map((_, index) => (index === 0 ? name : '')))],
    [label.heading, ...treebanks.flatMap(() => columns.map(({ heading }) => heading))],
    ...rows.map((row) => [
      row.label,
      ...row.entries.flatMap((entry) =>
        columns.map((column, index) => formatValue(entry?.values[index], column)),
      ),
    ]),
  ];
}

function asJson(treebank: MeasuredTreebank): object {
  const byOrder = (counts: MeasuredTreebank['clauses']): object =>
    Object.fromEntries(CLAUSE_ORDERS.map((order) => [order, counts.get(order) ?? 0]));
  const relations = Array.from(
    treebank.relations,
    ([name, relation]) => [name, summariseRelation(relation)] as const,
  );
  const predicted = predictabilityOf(treebank);
  return {
    treebank: treebank.name,
    ...treebank.statistics,
    clauses: byOrder(treebank.clauses),
    clausesWithTwoNouns: byOrder(treebank.clausesWithTwoNouns),
    relations: Object.fromEntries(relations),
    predictability: predicted ? { ...predicted.evaluation, meanDistance: predicted.meanDistance } : null,
  };
}
