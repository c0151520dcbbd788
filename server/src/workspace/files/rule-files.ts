/** Requests, rules and lexicons on disk. */
import { dirname, isAbsolute, join } from 'node:path';
import { compileRuleFile, type RuleFile, type SourceFile } from '../../grew/rule-file';
import { UserError } from '../user-error';
import { readBytes } from './disk';
import { decodeTreebank } from './treebank-file';

/** What a rule file imports, includes or takes a lexicon from is named relative to that file, which is `from`. */
export function readGrewFile(name: string, from?: string): SourceFile {
  const path = from === undefined || isAbsolute(name) ? name : join(dirname(from), name);
  const { text, storage } = decodeTreebank(readBytes(path), path);
  if (!storage.undecodable) return { path, text };
  throw new UserError(
    `Cannot read ${path}: line ${storage.undecodable.line + 1} is not UTF-8. Save the file as UTF-8.`,
  );
}

export function loadRuleFile(path: string): RuleFile {
  return compileRuleFile(readGrewFile(path), readGrewFile);
}
