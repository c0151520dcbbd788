/**
 * Measures the review against what the maintainers of seven treebanks later corrected. Each treebank is ranked by
 * weights that were fitted on the other six.
 */
import { Command } from 'commander';
import { join } from 'node:path';
import { print } from '../../server/src/cli/output';
import { readSource } from '../../server/src/cli/read-source';
import { readTrees } from '../../server/src/cli/read-trees';
import { confidenceOf, isStrong } from '../../server/src/review/findings';
import { scoreWith, WEIGHTS, type Weights } from '../../server/src/review/signals';
import { decimal, percent } from '../../server/src/wording/figures';
import { queueOf } from '../../server/src/workspace/jobs/review';
import { ROOT } from '../project';
import { runBenchmark } from './command-line';
import { markdownTable } from './markdown-table';
import type { Verdict } from './review/corrections';
import { fitWeights } from './review/fit';
import { runTrials, type Outcome, type TreebankTrials, type Trial } from './review/trials';

const TREEBANKS = [
  'English-EWT',
  'English-LinES',
  'French-GSD',
  'French-ParTUT',
  'Greek-GDT',
  'Portuguese-Bosque',
  'Swedish-Talbanken',
];
/** The kinds whose weights are fitted, and how many findings of each are judged. */
const TOP = { arc: 100, upos: 50, lemma: 50, feats: 50 } as const;
type FittedKind = keyof typeof TOP;
const KINDS = Object.keys(TOP) as FittedKind[];

const signalsOf = (kind: FittedKind): string[] =>
  Object.keys(WEIGHTS[kind]).filter((name) => name !== 'bias');
const mean = (values: readonly number[]): string =>
  decimal(values.reduce((a, b) => a + b) / values.length, 1);

function fit(kind: FittedKind, treebanks: readonly TreebankTrials[], signals = signalsOf(kind)): Weights {
  const cases = treebanks.map(({ trials }) =>
    trials.flatMap(({ kind: own, measures, verdict }) =>
      own === kind && verdict ? { measures, isHit: verdict.isHit } : [],
    ),
  );
  return fitWeights(signals, cases);
}

/** Each treebank, with one kind scored by a fit that left it out. */
function leaveOut(
  treebanks: readonly TreebankTrials[],
  kind: FittedKind,
  signals?: string[],
): TreebankTrials[] {
  return treebanks.map((treebank) => {
    const weights = fit(
      kind,
      treebanks.filter((other) => other !== treebank),
      signals,
    );
    const trials = treebank.trials.map((trial) =>
      trial.kind === kind ? { ...trial, score: scoreWith(weights, trial.measures) } : trial,
    );
    return { ...treebank, trials: trials.sort((a, b) => b.score - a.score) };
  });
}

/** Among the first findings of a kind that can be judged. */
function hits(ranked: readonly Outcome[], kind: FittedKind, what: keyof Verdict = 'isHit'): number {
  const top = ranked.filter((each) => each.kind === kind && each.verdict).slice(0, TOP[kind]);
  return top.filter(({ verdict }) => verdict?.[what]).length;
}

function hitTable(treebanks: readonly TreebankTrials[]): string {
  const rows = treebanks.map(({ trials, plain }) =>
    KINDS.flatMap((kind) => [
      hits(queueOf(trials, kind), kind),
      hits(queueOf(trials, kind), kind, 'isTheirs'),
      hits(plain, kind),
    ]),
  );
  return markdownTable([
    ['treebank', ...KINDS.flatMap((kind) => [`${kind}, top ${TOP[kind]}`, 'as suggested', 'plain'])],
    ...rows.map((row, at) => [treebanks[at].name, ...row.map(String)]),
    ['mean', ...rows[0].map((_, column) => mean(rows.map((row) => row[column])))],
  ]);
}

function confidenceTable(treebanks: readonly TreebankTrials[]): string {
  const levels: Readonly<Record<string, (trial: Trial) => boolean>> = {
    diagnostics: isStrong,
    likely: (trial) => confidenceOf(trial) === 'likely',
    possible: (trial) => confidenceOf(trial) === 'possible',
    doubtful: (trial) => confidenceOf(trial) === 'doubtful',
  };
  const row = (name: string, queue: readonly Trial[]): string[] => [
    name,
    ...Object.values(levels).map((isIn) => {
      const own = queue.filter((trial) => trial.verdict && isIn(trial));
      return own.length === 0
        ? '0'
        : `${percent(own.filter(({ verdict }) => verdict?.isHit).length / own.length)} of ${own.length}`;
    }),
  ];
  const queues = treebanks.map(({ trials }) => queueOf(trials));
  return markdownTable([
    ['later corrected', ...Object.keys(levels)],
    ...queues.map((queue, at) => row(treebanks[at].name, queue)),
    row('all', queues.flat()),
  ]);
}

function signalTable(treebanks: readonly TreebankTrials[]): string {
  const rows = KINDS.flatMap((kind) =>
    signalsOf(kind).map((signal) => {
      const others = leaveOut(
        treebanks,
        kind,
        signalsOf(kind).filter((other) => other !== signal),
      );
      const [all, without] = [treebanks, others].map((each) =>
        each.map(({ trials }) => hits(queueOf(trials, kind), kind)),
      );
      const gains = all.map((count, at) => count - without[at]);
      const count = (sign: number): string => String(gains.filter((gain) => Math.sign(gain) === sign).length);
      return [`${kind}: \`${signal}\``, mean(gains), count(1), count(-1)];
    }),
  );
  return markdownTable([['signal', 'hits that it adds, mean', 'treebanks that gain', 'that lose'], ...rows]);
}

async function run(before: string, after: string, options: { fit?: boolean; cache: string }): Promise<void> {
  let treebanks: TreebankTrials[] = [];
  for (const folder of TREEBANKS.map((name) => `UD_${name}`))
    treebanks.push(
      await runTrials(readSource([join(before, folder)]), readTrees([join(after, folder)]), options.cache),
    );
  if (options.fit) {
    const weights = Object.fromEntries(KINDS.map((kind) => [kind, fit(kind, treebanks)]));
    print(
      JSON.stringify(weights, (_, value: unknown) =>
        typeof value === 'number' ? Number(value.toFixed(2)) : value,
      ),
    );
  }
  for (const kind of KINDS) treebanks = leaveOut(treebanks, kind);
  print([hitTable, confidenceTable, signalTable].map((table) => table(treebanks)).join('\n\n'));
}

runBenchmark(
  new Command('npm run bench:review --')
    .argument('<before>', `holds UD_${TREEBANKS.join(', UD_')} at r2.4`)
    .argument('<after>', 'holds the same at r2.16')
    .option('--fit', 'also print the weights for review/signals.ts, fitted on all seven')
    .option(
      '--cache <folder>',
      'where the models are kept; empty it when they change',
      join(ROOT, '.results/review'),
    )
    .action(run),
);
