/** The service that checks an open file's sentences against the treebank's own rules. */
import type { Problem } from '../../checks/problem';
import type { Dialect } from '../../conllu/file';
import { readSentence } from '../../conllu/sentence';
import type { CheckOptions } from '../files/check-context';
import { OwnChecks } from '../files/own-checks';

interface Question {
  readonly path: string;
  readonly dialect: Dialect;
  readonly blocks: readonly { readonly text: string; readonly firstLine: number }[];
}

interface Answer {
  /** For each block. */
  readonly problems: readonly (readonly Problem[])[];
  /** The rule files and rules that have turned out to be unusable since the last answer. */
  readonly failures: readonly string[];
}

export function loadOwnChecksService(options: CheckOptions): (question: Question) => Answer {
  const failures: string[] = [];
  const checks = new OwnChecks(options, (message) => failures.push(message));
  return ({ path, dialect, blocks }) => {
    const sentences = blocks.map(({ text, firstLine }) => ({
      sentence: readSentence(text, dialect.columns),
      firstLine,
    }));
    const problems = Array.from(
      checks.check(path, sentences, dialect.scheme),
      ({ ownProblems }) => ownProblems,
    );
    return { problems, failures: failures.splice(0) };
  };
}
