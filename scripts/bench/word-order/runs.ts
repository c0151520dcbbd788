/** Trains and evaluates one system on one treebank, and keeps the result on disk. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TrainingProgress } from '../../../server/src/learning/training';
import type { Evaluation } from '../../../server/src/order/evaluate';
import { writeAtomically } from '../../../server/src/workspace/files/disk';
import { runCommand } from '../run-command';
import type { Treebank } from '../treebanks';

/** The arguments of `stemma train`, quickest first. */
const SYSTEMS = {
  avg: ['--method', 'avg'],
  precedence: ['--method', 'precedence'],
  gnn: ['--method', 'gnn'],
  'gnn-paper': ['--method', 'gnn', '--preset', 'paper'],
};
export type System = keyof typeof SYSTEMS;
export const SYSTEM_NAMES = Object.keys(SYSTEMS) as System[];

const SHUFFLE_SEED = '1';

export interface Result extends Evaluation {
  readonly curve: readonly NonNullable<TrainingProgress['point']>[];
  /** Of the whole command, start-up and reading included. */
  readonly trainingCpuSeconds: number;
}

export interface Row {
  readonly name: string;
  readonly results: Partial<Record<System, Result>>;
}

export function savedResults({ name }: Treebank, folder: string): Row['results'] {
  const results: Row['results'] = {};
  for (const system of SYSTEM_NAMES) {
    const path = join(folder, `${name}.${system}.json`);
    if (existsSync(path)) results[system] = readJson(path) as Result;
  }
  return results;
}

export function measure(
  { name, train, dev, test }: Treebank,
  system: System,
  stemma: string,
  folder: string,
): void {
  const stem = join(folder, `${name}.${system}`);
  const [model, curve] = [`${stem}.stemma`, `${stem}.curve.json`];
  const data = [train, ...(dev ? ['--dev', dev] : [])];
  const training = runCommand(stemma, [
    'train',
    ...data,
    ...SYSTEMS[system],
    '--out',
    model,
    '--curve',
    curve,
  ]);
  const { stdout } = runCommand(stemma, [
    'evaluate',
    test,
    '--model',
    model,
    '--shuffle',
    SHUFFLE_SEED,
    '--format',
    'json',
  ]);
  const result: Result = {
    ...(JSON.parse(stdout) as Evaluation),
    curve: readJson(curve) as Result['curve'],
    trainingCpuSeconds: training.cpuSeconds,
  };
  writeAtomically(`${stem}.json`, JSON.stringify(result));
}

function readJson(path: string): unknown {
  return JSON.parse(readFileSync(path, 'utf8'));
}
