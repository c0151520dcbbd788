/** Requests, rules and lexicons on disk. */
import { dirname, isAbsolute, join } from 'node:path';
import { GrewError, nameOfPlace } from '../../grew/errors';
import { compileRuleFile, type RuleFile, type RuleSource } from '../../grew/rule-file';
import { UserError } from '../user-error';
import { readBytes } from './disk';
import { decodeTreebank } from './treebank-file';

/** What a rule file imports, includes or takes a lexicon from is named relative to that file, which is `from`. */
export function readGrewFile(name: string, from?: string): RuleSource {
  const path = from === undefined || isAbsolute(name) ? name : join(dirname(from), name);
  const { text, storage } = decodeTreebank(readBytes(path), path);
  if (!storage.undecodable) return { path, text };
  throw new UserError(
    `Cannot read ${path}: line ${storage.undecodable.line + 1} is not UTF-8. Save the file as UTF-8.`,
  );
}

/** With all that it imports. A mistake is a `GrewError`. */
export function loadRuleFile(file: RuleSource): RuleFile {
  return compileRuleFile(file, file.path === undefined ? undefined : readGrewFile);
}

/** Turns a mistake into a `UserError` with its place. `source` names text that is in no file, such as "the request". */
export function compiled<Result>(source: string, compile: () => Result): Result {
  try {
    return compile();
  } catch (error) {
    if (!(error instanceof GrewError)) throw error;
    throw new UserError(`${nameOfPlace(error.place, source)}: ${error.message}`, { cause: error });
  }
}
