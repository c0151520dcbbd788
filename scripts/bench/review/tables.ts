/** The tables of docs/benchmarks/review.md. */
import { confidenceOf, isStrong } from '../../../server/src/review/findings';
import { decimal, grouped, percent } from '../../../server/src/wording/figures';
import { queueOf } from '../../../server/src/workspace/jobs/review';
import { markdownTable } from '../markdown-table';
import type { Verdict } from './corrections';
import { KINDS, leaveOut, signalsOf, TOP, type FittedKind, type Treebank } from './leave-out';
import type { Outcome, Trial, Trials } from './trials';

const LEVELS: Readonly<Record<string, (trial: Trial) => boolean>> = {
  diagnostics: isStrong,
  likely: (trial) => confidenceOf(trial) === 'likely',
  possible: (trial) => confidenceOf(trial) === 'possible',
  doubtful: (trial) => confidenceOf(trial) === 'doubtful',
};

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const mean = (values: readonly number[]): string => decimal(sum(values) / values.length, 1);

/** Among the first findings of a kind that can be judged. */
function hits(ranked: readonly Outcome[], kind: FittedKind, what: keyof Verdict = 'isHit'): number {
  const top = ranked.filter((each) => each.kind === kind && each.verdict).slice(0, TOP[kind]);
  return top.filter(({ verdict }) => verdict?.[what]).length;
}

/** In the list that `stemma review --kind KIND --top N` gives. */
function ownHits({ runs: [whole] }: Treebank, kind: FittedKind, what?: keyof Verdict): number {
  return hits(queueOf(whole.trials, kind), kind, what);
}

type Column = readonly [heading: string, count: (treebank: Treebank) => number];

function tableOf(treebanks: readonly Treebank[], columns: readonly Column[]): string {
  const counts = columns.map(([, count]) => treebanks.map(count));
  return markdownTable([
    ['treebank', ...columns.map(([heading]) => heading)],
    ...treebanks.map(({ name }, row) => [name, ...counts.map((column) => String(column[row]))]),
    ['mean', ...counts.map(mean)],
  ]);
}

function columnsOf(kind: FittedKind): Column[] {
  return [
    [`${kind}, top ${TOP[kind]}`, (treebank) => ownHits(treebank, kind)],
    ['as suggested', (treebank) => ownHits(treebank, kind, 'isTheirs')],
    ['plain', ({ runs: [whole] }) => hits(whole.plain, kind)],
  ];
}

export function arcTable(treebanks: readonly Treebank[]): string {
  const earlierColumns: Column[] = [
    ['earlier build', ({ earlier = [] }) => hits(earlier, 'arc')],
    ['as it suggested', ({ earlier = [] }) => hits(earlier, 'arc', 'isTheirs')],
  ];
  return tableOf(treebanks, [...columnsOf('arc'), ...(treebanks[0].earlier ? earlierColumns : [])]);
}

export function cellTable(treebanks: readonly Treebank[]): string {
  return tableOf(treebanks, KINDS.filter((kind) => kind !== 'arc').flatMap(columnsOf));
}

/** Of the findings of all kinds at each level, how many there are, and the share that was later corrected. */
export function confidenceTable(treebanks: readonly Treebank[]): string {
  const row = (name: string, runs: readonly Trials[]): string[] => {
    const queue = runs.flatMap(({ trials }) => queueOf(trials)).filter(({ verdict }) => verdict);
    const cells = Object.values(LEVELS).map((isIn) => {
      const own = queue.filter(isIn);
      const corrected = own.filter(({ verdict }) => verdict?.isHit);
      return own.length === 0 ? '0' : `${percent(corrected.length / own.length)} of ${grouped(own.length)}`;
    });
    return [name, grouped(sum(runs.map(({ words }) => words))), ...cells];
  };
  return markdownTable([
    ['later corrected', 'words', ...Object.keys(LEVELS)],
    ...treebanks.map(({ name, runs: [whole] }) => row(name, [whole])),
    ...treebanks[0].runs.map(({ words }, size) =>
      row(
        size === 0 ? 'all seven' : `seven samples of ${grouped(Math.floor(words / 1000) * 1000)}`,
        treebanks.map(({ runs }) => runs[size]),
      ),
    ),
  ]);
}

export function lengthTable(runs: Readonly<Record<string, Trials>>): string {
  return markdownTable([
    ['findings', ...Object.keys(LEVELS)],
    ...Object.entries(runs).map(([name, { trials }]) => [
      name,
      ...Object.values(LEVELS).map((isIn) => grouped(queueOf(trials).filter(isIn).length)),
    ]),
  ]);
}

export function signalTable(treebanks: readonly Treebank[]): string {
  const rows = KINDS.flatMap((kind) =>
    signalsOf(kind).map((signal) => {
      const without = leaveOut(
        treebanks,
        kind,
        signalsOf(kind).filter((other) => other !== signal),
      );
      const gains = treebanks.map((treebank, at) => ownHits(treebank, kind) - ownHits(without[at], kind));
      const count = (sign: number): string => String(gains.filter((gain) => Math.sign(gain) === sign).length);
      return [`${kind}: \`${signal}\``, mean(gains), count(1), count(-1)];
    }),
  );
  return markdownTable([['signal', 'hits that it adds, mean', 'treebanks that gain', 'that lose'], ...rows]);
}
