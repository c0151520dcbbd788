/** What `search` and `rewrite` share: going through the sentences within the limits, and saying where a mistake is. */
import type { BlockSource, PlacedSentence } from '../conllu/file';
import { metadata, readSentence } from '../conllu/sentence';
import { GrewError, type Place } from '../grew/errors';
import type { UnknownName } from '../grew/inventory';
import { LimitError, StepBudget } from '../grew/limits';
import { mapWithTimeLimit } from '../workspace/time-limit';
import { UserError } from '../workspace/user-error';
import { warn } from './output';
import { nameOfInput } from './read-trees';

/** Steps are counted, so only a regular expression that backtracks without end takes this long on one sentence. */
const SENTENCE_TIME_LIMIT_MS = 5000;
const MAX_UNKNOWN_NAMES = 10;

/** `source` names text that is in no file, such as "the request". */
export function compiled<Result>(source: string, compile: () => Result): Result {
  try {
    return compile();
  } catch (error) {
    if (!(error instanceof GrewError)) throw error;
    throw new UserError(`${nameOfPlace(error.place, source)}: ${error.message}`, { cause: error });
  }
}

export function warnOfUnknownNames(names: readonly UnknownName[], source: string): void {
  const firsts = names.filter(
    ({ message }, index) => names.findIndex((each) => each.message === message) === index,
  );
  for (const { place, message } of firsts.slice(0, MAX_UNKNOWN_NAMES))
    warn(`${nameOfPlace(place, source)}: ${message}`);
}

/** Does the work on each sentence within the limits of steps and time. Past one, the command ends. */
export function mapSentences<Result>(
  path: string,
  { blocks, dialect }: BlockSource,
  maxSteps: number,
  work: (placed: PlacedSentence, budget: StepBudget) => Result,
): Generator<Result> {
  let firstLine = 0;
  let budget = new StepBudget(maxSteps);
  const stop = (block: string, reason: string): never => {
    const sentence = readSentence(block, dialect.columns);
    throw new UserError(`${nameOfSentence(path, { sentence, firstLine })}: ${reason}`);
  };
  const readAndWork = (block: string): Result => {
    const sentence = readSentence(block, dialect.columns);
    budget = new StepBudget(maxSteps);
    try {
      const result = work({ sentence, firstLine }, budget);
      firstLine += sentence.lineEnds;
      return result;
    } catch (error) {
      if (error instanceof LimitError) stop(block, error.message);
      throw error;
    }
  };
  return mapWithTimeLimit(blocks, SENTENCE_TIME_LIMIT_MS, readAndWork, (block) =>
    stop(
      block,
      `${budget.subject} goes past the limit of ${SENTENCE_TIME_LIMIT_MS / 1000} seconds on one sentence. Look for a regular expression that repeats a repetition, such as (a+)+.`,
    ),
  );
}

export function nameOfSentence(path: string, { sentence, firstLine }: PlacedSentence): string {
  return nameOfLine(path, firstLine + 1, metadata(sentence, 'sent_id'));
}

/** `file.conllu:12: sentence s3` */
export function nameOfLine(path: string, line: number, sentId: string | undefined): string {
  return `${nameOfInput(path)}:${line}${sentId === undefined ? '' : `: sentence ${sentId}`}`;
}

function nameOfPlace({ path, line, column }: Place, source: string): string {
  return path === undefined ? `In ${source}, line ${line}, column ${column}` : `${path}:${line}:${column}`;
}
