/** What `search` and `rewrite` both say: where a mistake is, and which sentence met a limit. */
import type { PlacedSentence } from '../conllu/file';
import { metadata } from '../conllu/sentence';
import { GrewError, type Place } from '../grew/errors';
import type { UnknownName } from '../grew/inventory';
import type { StepBudget } from '../grew/limits';
import { UserError } from '../workspace/user-error';
import { warn } from './output';
import { nameOfInput } from './read-trees';

/** Steps are counted, so only a regular expression that backtracks without end takes this long on one sentence. */
export const SENTENCE_TIME_LIMIT_MS = 5000;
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

/** `file.conllu:12: sentence s3` */
export function nameOfSentence(path: string, { sentence, firstLine }: PlacedSentence): string {
  const sentId = metadata(sentence, 'sent_id');
  return `${nameOfInput(path)}:${firstLine + 1}${sentId === undefined ? '' : `: sentence ${sentId}`}`;
}

export function tooSlow({ subject }: StepBudget): string {
  return `${subject} goes past the limit of ${SENTENCE_TIME_LIMIT_MS / 1000} seconds on one sentence. Look for a regular expression that repeats a repetition, such as (a+)+.`;
}

function nameOfPlace({ path, line, column }: Place, source: string): string {
  return path === undefined ? `In ${source}, line ${line}, column ${column}` : `${path}:${line}:${column}`;
}
