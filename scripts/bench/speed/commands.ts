/** What a whole process costs. */
import { spawnSync } from 'node:child_process';
import { STEMMA } from '../../project';

export interface Cost {
  readonly cpuSeconds: number;
  readonly wallSeconds: number;
  /** The peak, which only Stemma is made to report. */
  readonly megabytes: number;
}

/** A check that finds errors has still run. */
const WORST_STATUS = 1;
const REPORT_PEAK = `process.on('exit', () => process._rawDebug('peak', process.resourceUsage().maxRSS));`;

export function costOfStemma(args: readonly string[]): Cost {
  return costOf([process.execPath, '--import', `data:text/javascript,${REPORT_PEAK}`, STEMMA, ...args]);
}

/** The shell's `times` ends with its children's user and system time, as in `0m1.20s 0m0.08s`. */
export function costOf(command: readonly string[]): Cost {
  const started = performance.now();
  const { stdout, stderr, status } = spawnSync(
    'sh',
    ['-c', '"$@" >/dev/null; status=$?; times; exit $status', 'sh', ...command],
    { encoding: 'utf8', maxBuffer: Infinity },
  );
  const wallSeconds = (performance.now() - started) / 1000;
  if (status === null || status > WORST_STATUS || stderr.includes('Traceback'))
    throw new Error(`${command.join(' ')} could not run:\n${stderr.slice(-1000)}`);
  const [user, system] = Array.from(
    stdout.matchAll(/(\d+)m([\d.]+)s/g),
    ([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds),
  ).slice(-2);
  const megabytes = (Number(/^peak (\d+)$/m.exec(stderr)?.[1]) * 1024) / 1e6;
  return { cpuSeconds: user + system, wallSeconds, megabytes };
}
