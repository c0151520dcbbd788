/** Trains, combines and scores parsers on one treebank, and keeps each result on disk. */
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { warn } from '../../../server/src/cli/output';
import { sentencesOf } from '../../../server/src/conllu/file';
import { UNSPECIFIED } from '../../../server/src/conllu/row';
import type { Sentence } from '../../../server/src/conllu/sentence';
import { DEFAULT_SEED, seededRandom, shuffled } from '../../../server/src/learning/random';
import type { AttachmentScores } from '../../../server/src/parsing/score';
import { writeAtomically } from '../../../server/src/workspace/files/disk';
import { readTreebankFile } from '../../../server/src/workspace/files/treebank-file';
import { runCommand } from '../run-command';

export interface Setting {
  readonly train: string;
  readonly test: string;
  readonly folder: string;
  readonly stemma: string;
}

export interface Result extends Pick<AttachmentScores, 'words' | 'uas' | 'las' | 'nonProjective'> {
  /** Names its files. */
  readonly name: string;
  /** Both are of the whole command, start-up and reading included. A combination has neither. */
  readonly trainingCpuSeconds?: number;
  readonly parsingCpuSeconds?: number;
}

/** A run shorter than this is mostly start-up, so it is timed again on the test file many times over. */
const SHORTEST_TIMED_SECONDS = 2;
const REPEATS = 10;
const BARE_COLUMNS = ['ID', 'FORM'];

export class Laboratory {
  /** In a fixed random order, so that any first part is a fair sample. */
  readonly sentences: readonly Sentence[];

  constructor(private readonly setting: Setting) {
    this.sentences = shuffled(sentencesIn(setting.train), seededRandom(DEFAULT_SEED));
    mkdirSync(setting.folder, { recursive: true });
  }

  /** `flags` are a method and its options, as for `stemma train`. */
  train(flags: string, sentences: number = this.sentences.length): Result {
    const isSample = sentences < this.sentences.length;
    const name = `${flags.replace(/ --\w+ /g, '.')}${isSample ? `.${sentences}` : ''}`;
    return this.measure(name, () => {
      const sample = this.sentences.slice(0, sentences);
      const data = isSample ? this.write('sample.conllu', textOf(sample)) : this.setting.train;
      const model = this.pathOf(`${name}.stemma`);
      const training = this.run('train', data, '--out', model, '--method', ...flags.split(' '));
      const { stdout, cpuSeconds } = this.run('parse', this.setting.test, '--model', model, '--overwrite');
      const isBrief = cpuSeconds < SHORTEST_TIMED_SECONDS && !isSample;
      return {
        stdout,
        trainingCpuSeconds: training.cpuSeconds,
        parsingCpuSeconds: isBrief ? this.timeRepeated(model) : cpuSeconds,
      };
    });
  }

  /** The same model, given nothing but the forms. */
  fromBareWords({ name }: Result): Result {
    return this.measure(`${name}.bare`, () => {
      const bare = this.write('bare.conllu', sentencesIn(this.setting.test).map(bareText).join(''));
      const { stdout, cpuSeconds } = this.run('parse', bare, '--model', this.pathOf(`${name}.stemma`));
      return { stdout, parsingCpuSeconds: cpuSeconds };
    });
  }

  combine(...voters: readonly Result[]): Result {
    const names = voters.map(({ name }) => name);
    return this.measure(names.join('+'), () => ({
      stdout: this.run('combine', ...names.map((name) => this.pathOf(`${name}.conllu`))).stdout,
    }));
  }

  private timeRepeated(model: string): number {
    const repeated = this.write('repeated.conllu', textOf(sentencesIn(this.setting.test)).repeat(REPEATS));
    return this.run('parse', repeated, '--model', model, '--overwrite').cpuSeconds / REPEATS;
  }

  private measure(name: string, parse: () => Partial<Result> & { stdout: string }): Result {
    const saved = this.pathOf(`${name}.json`);
    if (!existsSync(saved)) {
      warn(`Measuring ${name}`);
      const { stdout, ...costs } = parse();
      const scoring = this.run(
        'score',
        this.setting.test,
        this.write(`${name}.conllu`, stdout),
        '--format',
        'json',
      );
      writeAtomically(
        saved,
        JSON.stringify({ name, ...costs, ...(JSON.parse(scoring.stdout) as AttachmentScores) }),
      );
    }
    return JSON.parse(readFileSync(saved, 'utf8')) as Result;
  }

  private run(...args: readonly string[]): ReturnType<typeof runCommand> {
    return runCommand(this.setting.stemma, args);
  }

  private write(name: string, text: string): string {
    writeAtomically(this.pathOf(name), text);
    return this.pathOf(name);
  }

  private pathOf(name: string): string {
    return join(this.setting.folder, name);
  }
}

function sentencesIn(path: string): Sentence[] {
  return Array.from(sentencesOf(readTreebankFile(path)), ({ sentence }) => sentence).filter(
    ({ words }) => words.length > 0,
  );
}

function textOf(sentences: readonly Sentence[]): string {
  return sentences.map(({ text }) => `${text.trimEnd()}\n\n`).join('');
}

function bareText({ words }: Sentence): string {
  const lines = words.map(({ cells, columns }) =>
    cells.map((cell, index) => (BARE_COLUMNS.includes(columns.names[index]) ? cell : UNSPECIFIED)).join('\t'),
  );
  return `${lines.join('\n')}\n\n`;
}
