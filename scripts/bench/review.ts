/**
 * Measures the review against what the maintainers of seven treebanks later corrected. Each treebank is ranked by
 * weights that were fitted on the other six.
 */
import { Command } from 'commander';
import { join } from 'node:path';
import { print } from '../../server/src/cli/output';
import { ROOT } from '../project';
import { runBenchmark } from './command-line';
import { earlierFindings } from './review/earlier-build';
import { fit, KINDS, leaveOut, withShippedWeights, type Treebank } from './review/leave-out';
import { speedTable } from './review/speed';
import { arcTable, cellTable, confidenceTable, lengthTable, signalTable } from './review/tables';
import { runTrials, type Trials, type Versions } from './review/trials';

const TREEBANKS = [
  'English-EWT',
  'English-LinES',
  'French-GSD',
  'French-ParTUT',
  'Greek-GDT',
  'Portuguese-Bosque',
  'Swedish-Talbanken',
];
const SAMPLE_WORDS = [6000, 2000];

interface Options {
  readonly cache: string;
  readonly earlier?: string;
  readonly fit?: boolean;
  readonly signals?: boolean;
  readonly speed?: boolean;
}

async function measure(name: string, versions: Versions, { cache, earlier }: Options): Promise<Treebank> {
  const runs: Trials[] = [];
  for (const maxWords of [undefined, ...SAMPLE_WORDS])
    runs.push(withShippedWeights(await runTrials(versions, cache, maxWords)));
  return { name, runs, earlier: earlier ? await earlierFindings(earlier, versions, cache) : undefined };
}

async function run(before: string, after: string, options: Options): Promise<void> {
  const versionsOf = (name: string): Versions => ({
    before: join(before, `UD_${name}`),
    after: join(after, `UD_${name}`),
  });
  const english = versionsOf(TREEBANKS[0]);
  if (options.speed) print(`${await speedTable(english.before)}\n`);

  const treebanks: Treebank[] = [];
  for (const name of TREEBANKS) treebanks.push(await measure(name, versionsOf(name), options));
  if (options.fit) {
    const weights = Object.fromEntries(KINDS.map((kind) => [kind, fit(kind, treebanks)]));
    const round = (_: string, value: unknown): unknown =>
      typeof value === 'number' ? Number(value.toFixed(2)) : value;
    print(`${JSON.stringify(weights, round)}\n`);
  }

  const leftOut = KINDS.reduce((scored, kind) => leaveOut(scored, kind), treebanks);
  for (const table of [arcTable, cellTable, confidenceTable]) print(`${table(leftOut)}\n`);
  const corrected = await runTrials({ ...english, before: english.after }, options.cache);
  print(
    lengthTable({
      [`${TREEBANKS[0]}, before`]: treebanks[0].runs[0],
      [`${TREEBANKS[0]}, corrected`]: withShippedWeights(corrected),
    }),
  );
  if (options.signals) print(`\n${signalTable(leftOut)}`);
}

runBenchmark(
  new Command('npm run bench:review --')
    .argument('<before>', `holds UD_${TREEBANKS.join(', UD_')} at r2.4`)
    .argument('<after>', 'holds the same at r2.16')
    .option('--earlier <stemma.js>', 'also rank the arcs with this build')
    .option('--signals', 'also fit without each signal in turn')
    .option('--speed', 'also time a first run')
    .option('--fit', 'also print the weights for review/signals.ts, fitted on all seven')
    .option('--cache <folder>', 'where the models and signals are kept', join(ROOT, '.results/review'))
    .action(run),
);
