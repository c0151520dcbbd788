/** Going through a file's sentences with a user's request or rules, which may take any time. */
import type { BlockSource, PlacedSentence } from '../conllu/file';
import { metadata, readSentence } from '../conllu/sentence';
import { LimitError, SENTENCE_TIME_LIMIT_MS, StepBudget } from '../grew/limits';
import { mapWithTimeLimit } from './time-limit';
import { UserError } from './user-error';

/** Past the limit of steps or of time, it throws a `UserError` that names the rule and the sentence. */
export function mapSentences<Result>(
  fileName: string,
  { blocks, dialect }: BlockSource,
  maxSteps: number,
  work: (placed: PlacedSentence, budget: StepBudget) => Result,
): Generator<Result> {
  let firstLine = 0;
  let budget = new StepBudget(maxSteps);
  const stop = (block: string, reason: string): never => {
    const sentence = readSentence(block, dialect.columns);
    throw new UserError(`${nameOfSentence(fileName, { sentence, firstLine })}: ${reason}`);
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
    stop(block, budget.tooSlow),
  );
}

/** `file.conllu:12: sentence s3` */
export function nameOfSentence(fileName: string, { sentence, firstLine }: PlacedSentence): string {
  return nameOfLine(fileName, firstLine + 1, metadata(sentence, 'sent_id'));
}

export function nameOfLine(fileName: string, line: number, sentId: string | undefined): string {
  return `${fileName}:${line}${sentId === undefined ? '' : `: sentence ${sentId}`}`;
}
