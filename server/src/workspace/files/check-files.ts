/** Checks files on disk, a sentence at a time: `stemma check`, and the editor's check of a whole treebank. */
import { basename } from 'node:path';
import { checkFileAmong } from '../../checks/check-file';
import { checkSentence } from '../../checks/check-sentence';
import { factsOf, type BlockFacts } from '../../checks/facts';
import { CODES_OF_UNEVEN_DEPS } from '../../checks/fix-deps';
import type { Problem, Severity } from '../../checks/problem';
import { takenIdsOf, type TakenIds } from '../../checks/rules/sequence';
import { sentencesOf, type PlacedSentence } from '../../conllu/file';
import { readSentence } from '../../conllu/sentence';
import { detached } from '../../conllu/split';
import { attempt, type OnFailure } from '../user-error';
import { checkContextFor, type CheckOptions } from './check-context';
import type { OwnChecks } from './own-checks';
import { streamTreebankFile } from './treebank-file';
import { treebankOf } from './treebank-paths';

/** A problem as plain data. Lines and columns count from 1, in UTF-16 code units, and `endColumn` is exclusive. */
export interface FileProblem {
  readonly line: number;
  readonly column: number;
  readonly endColumn: number;
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  /** Whether "Fix all" and `check --fix` would mend it. */
  readonly isFixable: boolean;
}

export interface FileReport {
  readonly path: string;
  readonly sentences: number;
  readonly words: number;
  /** In the order of the file. */
  readonly problems: readonly FileProblem[];
  /** Why levels 4 and 5, which were asked for, were not checked. */
  readonly whyNoLanguageData?: string;
}

/**
 * One report for each file, as it is done. A sent_id that two of these files share is reported in the later one.
 * A file that cannot be read goes to `onFailure`, or without that is a `UserError`.
 */
export function* checkFiles(
  paths: readonly string[],
  options: CheckOptions,
  onFailure?: OnFailure,
  ownChecks?: OwnChecks,
): Generator<FileReport> {
  const earlier = new Map<string, TakenIds>();
  const checkAfterEarlier = (path: string): FileReport => {
    const { key, sharesSentIds } = treebankOf(path);
    const taken = earlier.get(key) ?? takenIdsOf([]);
    if (sharesSentIds) earlier.set(key, taken);
    return checkFileOnDisk(path, taken, options, ownChecks);
  };
  for (const path of paths) {
    const report = attempt(() => checkAfterEarlier(path), onFailure);
    if (report) yield report;
  }
}

function checkFileOnDisk(
  path: string,
  taken: TakenIds,
  options: CheckOptions,
  ownChecks?: OwnChecks,
): FileReport {
  const file = streamTreebankFile(path, { allowsUndecodable: true });
  const context = checkContextFor(path, file.dialect, options);
  const problems: FileProblem[] = [];
  const blocks: BlockFacts[] = [];
  const firstLines: number[] = [];
  let sentences = 0;
  let words = 0;
  const checked: Iterable<PlacedSentence & { readonly ownProblems?: readonly Problem[] }> =
    ownChecks?.rulesFor(path).length
      ? ownChecks.check(path, sentencesOf(file), file.dialect.scheme)
      : sentencesOf(file);
  for (const { sentence, firstLine, ownProblems = [] } of checked) {
    for (const problem of checkSentence(sentence, context).concat(ownProblems))
      problems.push(toFileProblem(problem, firstLine));
    blocks.push(factsOf(sentence));
    firstLines.push(firstLine);
    sentences += Number(sentence.words.length > 0);
    words += sentence.words.length;
  }
  // A file with no text may still have a byte order mark.
  if (blocks.length === 0) blocks.push(factsOf(readSentence('', file.dialect.columns)));
  const facts = { name: basename(path), blocks, storage: file.storage };
  for (const [index, found] of checkFileAmong(facts, taken, context)) {
    for (const problem of found) problems.push(toFileProblem(problem, firstLines.at(index) ?? 0));
  }
  takenIdsOf([facts], taken);
  problems.sort((a, b) => a.line - b.line || a.column - b.column);
  // `--fix` never rewrites a file with undecodable bytes, so none of its problems is fixable.
  const listed = file.storage.undecodable
    ? problems.map((problem) => ({ ...problem, isFixable: false }))
    : problems;
  return { path, sentences, words, problems: listed, whyNoLanguageData: context.whyNoLanguageData };
}

function toFileProblem(
  { span, code, severity, message, fixes, fileFix }: Problem,
  firstLine: number,
): FileProblem {
  return {
    line: firstLine + span.line + 1,
    column: span.start + 1,
    endColumn: span.end + 1,
    code,
    severity,
    message: detached(message),
    isFixable:
      (fileFix !== undefined && !CODES_OF_UNEVEN_DEPS.includes(code)) || fixes?.at(0)?.isCertain === true,
  };
}
