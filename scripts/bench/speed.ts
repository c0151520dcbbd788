/** `npm run bench -- LARGE.conllu [--validator validate.py] [--only PART]`: the figures of docs/benchmarks/speed.md. */
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { counted } from '../../server/src/wording/figures';
import { hasCodeServer } from '../editor/code-server';
import { buildOrExit, SAMPLE, STEMMA } from '../project';
import { packageExtension } from '../vsix';
import { measureInterruption, measureOpening, measureReopening, timeShutdown } from './speed/background';
import { costOf, costOfStemma } from './speed/commands';
import { timePanel } from './speed/panel';
import { median } from './speed/quantile';
import { timeEditing, timeReview, timeSelfTraining } from './speed/server';
import { cleanSentencesOf, middleTenthOf, piecesOf, wordsIn, writeCopies } from './speed/sizes';

interface Bench {
  readonly path: string;
  readonly text: string;
  readonly scratch: string;
  readonly validator: string | undefined;
}

/** The size of the largest UD treebanks. */
const HUGE_WORDS = 3_500_000;

/** A treebank in its first months. */
const SMALL_WORDS = 6000;
const MANY_TREEBANKS = 20;

const CHECK_ROUNDS = 3;
const CHECKS_A_ROUND = 3;
const HELP_RUNS = 21;

const PARTS: Readonly<Record<string, (bench: Bench) => unknown>> = {
  check,
  editing,
  review,
  unasked,
  treebanks,
  reopening,
  interrupted,
  shutdown,
  panel,
  help,
  huge,
  vsix,
};

function print(work: string, figure: string): void {
  console.log(`${work.padEnd(66)} ${figure}`);
}

/** The two take turns, since a machine's speed drifts. */
function check({ path, text, validator }: Bench): void {
  const own: number[] = [];
  const peer: number[] = [];
  for (let round = 0; round < CHECK_ROUNDS; round++) {
    for (let run = 0; run < CHECKS_A_ROUND; run++)
      own.push(costOfStemma(['check', path, '--level', '3']).cpuSeconds);
    if (validator) peer.push(costOf(['python3', validator, '--lang', 'ud', '--level', '3', path]).cpuSeconds);
  }
  const range = (seconds: number[]): string =>
    `${median(seconds).toFixed(2)} CPU s (${Math.min(...seconds).toFixed(2)} to ${Math.max(...seconds).toFixed(2)})`;
  print(`check, ${counted(wordsIn(text), 'word')}`, range(own));
  if (validator)
    print(
      'the official validator',
      `${range(peer)}, ${(median(peer) / median(own)).toFixed(1)} times as long`,
    );
}

async function editing({ path, text: all, scratch }: Bench): Promise<void> {
  for (const reportsLines of [true, false]) {
    console.log(
      reportsLines
        ? 'with a client that reports its visible lines:'
        : 'with a plain client, on the sentences that have no diagnostics:',
    );
    // A plain client is sent every diagnostic of the file at every keystroke, which would be all that is timed.
    const text = reportsLines ? all : cleanSentencesOf(path, all);
    const whole = await timeEditing(scratch, text, reportsLines);
    const tenth = await timeEditing(scratch, middleTenthOf(text), reportsLines);
    print('  opening, to the first diagnostics', `${whole.openingMs.toFixed(0)} ms`);
    print('  keystroke to diagnostics and hover, 95%', `${whole.keystrokeMs.toFixed(1)} ms`);
    print('  the same from the opening on, while it checks and trains', `${whole.atFirstMs.toFixed(1)} ms`);
    print('  the same later in the training', `${whole.whileTrainingMs.toFixed(1)} ms`);
    print('  the same in a file a tenth as long', `${tenth.keystrokeMs.toFixed(1)} ms`);
    print('  the server, with its linearizer trained', `${whole.megabytes.toFixed(0)} MB`);
  }
}

async function review({ text, scratch }: Bench): Promise<void> {
  const { firstSeconds, seconds, keystrokeMs, peakMegabytes } = await timeReview(scratch, text);
  print('review, from the end of the training to its first findings', `${firstSeconds.toFixed(0)} s`);
  print('  to the full ranking', `${seconds.toFixed(0)} s`);
  print('  keystroke to diagnostics and hover meanwhile, 95%', `${keystrokeMs.toFixed(1)} ms`);
  print('  the server at its largest, from the opening on', `${peakMegabytes.toFixed(0)} MB`);
}

async function unasked({ text, scratch }: Bench): Promise<void> {
  const { cpuSeconds, mostWorkers, peakMegabytes } = (await measureOpening(scratch, [text])).open;
  print(
    'opening the large file, and all that follows unasked',
    `${cpuSeconds.toFixed(0)} CPU s, ${counted(mostWorkers, 'worker')} at most, ${peakMegabytes.toFixed(0)} MB`,
  );
}

async function treebanks({ text, scratch }: Bench): Promise<void> {
  const { open, closed } = await measureOpening(scratch, piecesOf(text, SMALL_WORDS, MANY_TREEBANKS));
  print(
    `${MANY_TREEBANKS} treebanks of ${counted(SMALL_WORDS, 'word')}, trained and reviewed`,
    `${open.cpuSeconds.toFixed(0)} CPU s, ${counted(open.mostWorkers, 'worker')} at most, ${open.peakMegabytes.toFixed(0)} MB`,
  );
  print(
    '  closing them',
    `${(closed.cpuSeconds - open.cpuSeconds).toFixed(2)} CPU s, ${counted(closed.workersStarted - open.workersStarted, 'worker')} started`,
  );
}

async function reopening({ text, scratch }: Bench): Promise<void> {
  const { first, second } = await measureReopening(scratch, piecesOf(text, SMALL_WORDS, 1)[0]);
  print(`reopening ${counted(SMALL_WORDS, 'word')} after a sentence was deleted`, shareOf(second, first));
}

async function interrupted({ text, scratch }: Bench): Promise<void> {
  const { whole, rest } = await measureInterruption(scratch, piecesOf(text, SMALL_WORDS, 1)[0]);
  print('the rest of a review that was killed after two folds of three', shareOf(rest, whole));
}

function shareOf(part: number, whole: number): string {
  return `${part.toFixed(1)} of ${whole.toFixed(1)} CPU s (${((100 * part) / whole).toFixed(0)}%)`;
}

async function shutdown({ text, scratch }: Bench): Promise<void> {
  print(
    'from shutdown to exit, with three jobs running',
    `${(await timeShutdown(scratch, text)).toFixed(2)} s`,
  );
}

async function panel({ text, scratch }: Bench): Promise<void> {
  const work = 'cursor move to redrawn panel, 40 words';
  if (!hasCodeServer()) {
    print(work, 'not measured: it needs code-server and Chromium');
    return;
  }
  const { redrawn, withPosets } = await timePanel(scratch, text);
  for (const [name, times] of [
    [work, redrawn],
    ['  with what is out of sight, and both posets', withPosets],
  ] as const)
    print(name, `median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`);
}

function help(): void {
  const runs = Array.from({ length: HELP_RUNS }, () =>
    [
      [STEMMA, '--help'],
      ['-e', '0'],
    ].map((args) => 1000 * costOf([process.execPath, ...args]).wallSeconds),
  );
  const [own, bare] = [0, 1].map((part) => median(runs.map((run) => run[part])).toFixed(0));
  print('stemma --help', `${own} ms, of which Node.js alone takes ${bare}`);
}

async function huge({ text, scratch }: Bench): Promise<void> {
  const folder = mkdtempSync(join(scratch, 'huge-'));
  const path = join(folder, 'huge.conllu');
  const words = wordsIn(text);
  for (const size of [HUGE_WORDS / 2, HUGE_WORDS]) {
    const copies = Math.ceil(size / words);
    writeCopies(path, text, copies);
    for (const command of ['check', 'stats']) {
      const { cpuSeconds, megabytes } = costOfStemma([command, path]);
      print(
        `${command}, ${counted(copies * words, 'word')}`,
        `${cpuSeconds.toFixed(1)} CPU s, ${megabytes.toFixed(0)} MB`,
      );
    }
  }
  const beside = join(folder, 'open.conllu');
  const { seconds, status } = await timeSelfTraining(beside, readFileSync(SAMPLE, 'utf8'), scratch);
  print('self-training on that treebank', `${seconds.toFixed(0)} s: ${status.label}`);
}

async function vsix(): Promise<void> {
  print('the .vsix', `${(statSync(await packageExtension()).size / 1e6).toFixed(1)} MB`);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { validator: { type: 'string' }, only: { type: 'string', multiple: true } },
  });
  const names = values.only ?? Object.keys(PARTS);
  if (positionals.length !== 1 || !names.every((name) => name in PARTS)) {
    const parts = Object.keys(PARTS).join('|');
    console.error(`Usage: npm run bench -- LARGE.conllu [--validator validate.py] [--only ${parts}]`);
    process.exit(2);
  }
  const [path] = positionals;
  const text = readFileSync(path, 'utf8');
  buildOrExit();
  const scratch = mkdtempSync(join(tmpdir(), 'stemma-bench-'));
  try {
    for (const name of names) await PARTS[name]({ path, text, scratch, validator: values.validator });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

void main();
