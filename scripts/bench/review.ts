/**
 * Measures the review against what the maintainers of two treebanks later corrected, and what each signal adds.
 * Weights are fitted on the dev sentences of English-EWT alone.
 */
import { Command } from 'commander';
import { join } from 'node:path';
import { print } from '../../server/src/cli/output';
import { isStrong, onePerMistake } from '../../server/src/review/findings';
import { SIGNALS } from '../../server/src/review/signals';
import { decimal } from '../../server/src/wording/figures';
import { ROOT } from '../project';
import { runBenchmark } from './command-line';
import { markdownTable } from './markdown-table';
import type { Verdict } from './review/corrections';
import { fitWeights, scoreWith } from './review/fit';
import { runTrials, type Trial } from './review/trials';

const TREEBANKS = ['UD_English-EWT', 'UD_French-ParTUT'];
const KEPT = Object.keys(SIGNALS);

const isIn = (part: string) => (trial: Trial) => trial.place.path.endsWith(`-${part}.conllu`);
const valuesOf = (names: readonly string[], { signals }: Trial): number[] =>
  names.map((name) => signals[name]);

/** The first findings that can be judged. */
function top(count: number, ranked: readonly Trial[]): Trial[] {
  return onePerMistake(ranked)
    .filter(({ verdict }) => verdict)
    .slice(0, count);
}

function tally(trials: readonly Trial[], what: keyof Verdict = 'isHit'): string {
  return String(trials.filter(({ verdict }) => verdict?.[what]).length);
}

function weightsFor(names: readonly string[], english: readonly Trial[]): number[] {
  const cases = english
    .filter(isIn('dev'))
    .flatMap((trial) =>
      trial.verdict ? [{ values: valuesOf(names, trial), isHit: trial.verdict.isHit }] : [],
    );
  return fitWeights(cases);
}

function headlines(english: readonly Trial[], french: readonly Trial[]): string {
  const row = (name: string, trials: readonly Trial[]): string[] => [
    name,
    String(trials.length),
    ...(['isHit', 'hasTheirHead', 'isTheirs'] as const).map((what) => tally(trials, what)),
  ];
  return markdownTable([
    ['findings', 'number', 'later corrected', 'to the suggested head', 'and relation'],
    row('English-EWT, top 100', top(100, english)),
    row('those in its dev sentences', top(100, english).filter(isIn('dev'))),
    row('those in its test sentences', top(100, english).filter(isIn('test'))),
    row('English-EWT, diagnostics', top(Infinity, english).filter(isStrong)),
    row('French-ParTUT, top 100', top(100, french)),
    row('French-ParTUT, diagnostics', top(Infinity, french).filter(isStrong)),
  ]);
}

/** With no French trials, nothing but the dev sentences is looked at. */
function ablations(english: readonly Trial[], french?: readonly Trial[]): string {
  const tried = Object.keys(english[0].signals).filter((name) => !KEPT.includes(name));
  const variants: (readonly [string, readonly string[]])[] = [
    ['all that are kept', KEPT],
    ...KEPT.map((name) => [`without \`${name}\``, KEPT.filter((other) => other !== name)] as const),
    ...tried.map((name) => [`with \`${name}\``, [...KEPT, name]] as const),
    ['`wordOrder` alone', ['wordOrder']],
  ];
  const rows = variants.map(([title, names]) => {
    const weights = weightsFor(names, english);
    const hits = (count: number, trials: readonly Trial[]): string => {
      const scored = trials.map((trial) => ({ ...trial, score: scoreWith(weights, valuesOf(names, trial)) }));
      return tally(
        top(
          count,
          scored.sort((a, b) => b.score - a.score),
        ),
      );
    };
    const onDev = [50, 200].map((count) => hits(count, english.filter(isIn('dev'))));
    return [
      title,
      ...onDev,
      ...(french ? [hits(50, english.filter(isIn('test'))), hits(100, english), hits(100, french)] : []),
    ];
  });
  const columns = [
    'signals',
    'EWT dev, top 50',
    'top 200',
    'EWT test, top 50',
    'EWT, top 100',
    'ParTUT, top 100',
  ];
  return markdownTable([columns.slice(0, rows[0].length), ...rows]);
}

function run(before: string, after: string, options: { fit?: boolean; cache: string }): void {
  const trialsOf = (name: string): Trial[] => runTrials(join(before, name), join(after, name), options.cache);
  const english = trialsOf(TREEBANKS[0]);
  if (options.fit) {
    const weights = weightsFor(KEPT, english);
    print(
      markdownTable([
        ['signal', 'weight'],
        ...['bias', ...KEPT].map((name, at) => [name, decimal(weights[at], 2)]),
      ]),
    );
    print(`\n${ablations(english)}`);
    return;
  }
  const french = trialsOf(TREEBANKS[1]);
  print(`${headlines(english, french)}\n\n${ablations(english, french)}`);
}

runBenchmark(
  new Command('npm run bench:review --')
    .argument('<before>', `holds ${TREEBANKS.join(' and ')} at r2.4; of English, only dev and test`)
    .argument('<after>', 'holds the same at r2.16')
    .option('--fit', 'print the weights for review/signals.ts, and look at the dev sentences only')
    .option(
      '--cache <folder>',
      'where the models are kept; empty it when they change',
      join(ROOT, '.results/review'),
    )
    .action(run),
);
