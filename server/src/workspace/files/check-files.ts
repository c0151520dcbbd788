/** Checks files on disk, a sentence at a time: `stemma check`, and the editor's check of a whole treebank. */
import { basename } from 'node:path';
import { RULES } from '../../checks/catalogue';
import { checkFile } from '../../checks/check-file';
import { checkSentence } from '../../checks/check-sentence';
import { factsOf, type BlockFacts, type FileFacts } from '../../checks/facts';
import type { Problem, Severity } from '../../checks/problem';
import { needsFeatures } from '../../checks/severity';
import { censusOf, emptyPrelude, extendPrelude } from '../../checks/treebank-facts';
import { sentencesOf, type PlacedSentence } from '../../conllu/file';
import { readSentence } from '../../conllu/sentence';
import { detached } from '../../conllu/split';
import { attempt, type OnFailure } from '../user-error';
import { checkContextFor, type CheckOptions, type FileContext } from './check-context';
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
  /** The highest that was checked. A README or a folder, on which the release check reports, has none. */
  readonly level?: number;
}

/** A file whose sentences have each been checked by itself. */
interface HalfCheckedFile extends FileFacts {
  readonly context: FileContext;
  readonly firstLines: readonly number[];
  readonly report: FileReport;
}

/**
 * One report for each file, in their order. Those of one treebank are judged together, and a sent_id that two of them
 * share is reported in the later one. A file that cannot be read goes to `onFailure`, or without that is a `UserError`.
 */
export function* checkFiles(
  paths: readonly string[],
  options: CheckOptions,
  onFailure?: OnFailure,
  ownChecks?: OwnChecks,
): Generator<FileReport> {
  const groups = new Map<string, string[]>();
  const groupOf = new Map<string, string[]>();
  for (const path of paths) {
    const treebank = attempt(() => treebankOf(path), onFailure);
    if (!treebank) continue;
    const group = groups.get(treebank.key) ?? [];
    if (treebank.sharesSentIds) groups.set(treebank.key, group);
    group.push(path);
    groupOf.set(path, group);
  }
  const reports = new Map<string, FileReport>();
  for (const [path, group] of groupOf) {
    if (path === group[0]) {
      const files = group.flatMap(
        (each) => attempt(() => checkSentences(each, options, ownChecks), onFailure) ?? [],
      );
      for (const report of checkTogether(files)) reports.set(report.path, report);
    }
    const report = reports.get(path);
    reports.delete(path);
    if (report) yield report;
  }
}

function checkSentences(path: string, options: CheckOptions, ownChecks?: OwnChecks): HalfCheckedFile {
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
  const { level, whyNoLanguageData } = context;
  const report = { path, sentences, words, problems, level, whyNoLanguageData };
  return { name: basename(path), blocks, storage: file.storage, context, firstLines, report };
}

function checkTogether(files: readonly HalfCheckedFile[]): FileReport[] {
  const treebank = { census: censusOf(files), prelude: emptyPrelude() };
  return files.map((file) => {
    const { context, firstLines, storage, report } = file;
    const problems = report.problems.filter(
      (problem) => treebank.census.hasFeatures || !needsFeatures(problem),
    );
    for (const [index, found] of checkFile(file, treebank, context)) {
      for (const problem of found) problems.push(toFileProblem(problem, firstLines.at(index) ?? 0));
    }
    if (file !== files.at(-1)) extendPrelude(treebank.prelude, file);
    problems.sort((a, b) => a.line - b.line || a.column - b.column);
    // `--fix` never rewrites a file with undecodable bytes, so none of its problems is fixable.
    const listed = storage?.undecodable
      ? problems.map((problem) => ({ ...problem, isFixable: false }))
      : problems;
    return { ...report, problems: listed };
  });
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
      (fileFix !== undefined && RULES.get(code)?.certainFix !== undefined) ||
      fixes?.at(0)?.isCertain === true,
  };
}
