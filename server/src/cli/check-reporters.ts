/** The formats of `stemma check`. */
import { appendFileSync } from 'node:fs';
import { SEVERITIES, type Severity } from '../checks/problem';
import { counted, grouped } from '../wording/figures';
import type { FileProblem, FileReport } from '../workspace/files/check-files';
import { withDiskErrors } from '../workspace/files/disk';
import { escapeMarkdown } from './markdown';
import { print, printJson, printTable } from './output';

export interface Reporter {
  add(report: FileReport): void;
  end(): void;
}

/** Problems are printed in batches: few writes, and no second copy of a long report in memory. */
const LINES_AT_ONCE = 2000;
/** GitHub drops a step's summary of more than 1 MiB. */
const MOST_JOB_SUMMARY_BYTES = 1_000_000;

interface ProblemInFile extends FileProblem {
  readonly path: string;
}

/** The JSON is printed at the end, so that a run that fails prints no partial document. */
export function jsonReporter(isQuiet: boolean): Reporter {
  const files: object[] = [];
  return {
    add: (report) => {
      const problems = problemsToList(report, isQuiet).map(({ line, column, code, severity, message }) => ({
        line,
        column,
        code,
        severity,
        message,
      }));
      files.push({ path: report.path, sentences: report.sentences, words: report.words, problems });
    },
    end: () => printJson({ files }),
  };
}

export function textReporter(isQuiet: boolean): Reporter {
  const summary = new Summary();
  return {
    add: (report) => {
      summary.add(report);
      printLines(
        problemsToList(report, isQuiet),
        ({ line, column, severity, message, code }) =>
          `${report.path}:${line}:${column}: ${severity}: ${message} [${code}]`,
      );
    },
    end: () => summary.print(),
  };
}

/**
 * Prints GitHub's workflow commands, which GitHub shows on the lines of a pull request. It shows only ten of a step's,
 * so the errors come first, and the whole list goes into the job's summary.
 */
export function githubReporter(isQuiet: boolean): Reporter {
  const escape = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);
  const summary = new Summary();
  const problems: ProblemInFile[] = [];
  return {
    add: (report) => {
      summary.add(report);
      for (const problem of problemsToList(report, isQuiet)) problems.push({ ...problem, path: report.path });
    },
    end: () => {
      problems.sort((a, b) => rankOf(a) - rankOf(b));
      printLines(problems, ({ path, line, column, endColumn, severity, message, code }) => {
        const place = `file=${escape(path, /[%\r\n:,]/g)},line=${line},col=${column},endColumn=${endColumn}`;
        return `::${severity === 'info' ? 'notice' : severity} ${place},title=${code}::${escape(message, /[%\r\n]/g)}`;
      });
      summary.print();
      const path = process.env.GITHUB_STEP_SUMMARY;
      if (path) withDiskErrors('write', path, () => appendFileSync(path, jobSummaryOf(summary, problems)));
    },
  };
}

function jobSummaryOf(summary: Summary, problems: readonly ProblemInFile[]): string {
  const row = (...cells: string[]): string => `| ${cells.map(escapeMarkdown).join(' | ')} |\n`;
  let text = `### ${summary.total}\n\n`;
  if (problems.length === 0) return text;
  text += `| Rule | Severity | Count |\n| :-- | :-- | --: |\n${summary.rules.map((cells) => row(...cells)).join('')}\n`;
  text += '| Severity | Where | Problem | Rule |\n| :-- | :-- | :-- | :-- |\n';
  let room = MOST_JOB_SUMMARY_BYTES - Buffer.byteLength(text);
  for (const [index, { severity, path, line, message, code }] of problems.entries()) {
    const next = row(severity, `${path}:${line}`, message, code);
    room -= Buffer.byteLength(next);
    if (room < 0)
      return `${text}\nThe step’s log has ${counted(problems.length - index, 'more problem')}.\n\n`;
    text += next;
  }
  return `${text}\n`;
}

function printLines<Item>(items: readonly Item[], lineOf: (item: Item) => string): void {
  for (let start = 0; start < items.length; start += LINES_AT_ONCE)
    print(
      items
        .slice(start, start + LINES_AT_ONCE)
        .map(lineOf)
        .join('\n'),
    );
}

function problemsToList({ problems }: FileReport, isQuiet: boolean): readonly FileProblem[] {
  return isQuiet ? problems.filter(({ severity }) => severity === 'error') : problems;
}

function rankOf({ severity }: { readonly severity: Severity }): number {
  return SEVERITIES.indexOf(severity);
}

/** The problems counted by rule, and the size of what was checked. */
class Summary {
  readonly #tallies = new Map<string, { code: string; severity: Severity; count: number }>();
  readonly #sums = { files: 0, sentences: 0, words: 0, fixable: 0, error: 0, warning: 0, info: 0 };

  add({ level, sentences, words, problems }: FileReport): void {
    const sums = this.#sums;
    sums.files += Number(level !== undefined);
    sums.sentences += sentences;
    sums.words += words;
    for (const { code, severity, isFixable } of problems) {
      const tally = this.#tallies.get(code + severity) ?? { code, severity, count: 0 };
      this.#tallies.set(code + severity, tally);
      tally.count++;
      sums[severity]++;
      sums.fixable += Number(isFixable);
    }
  }

  /** The code, severity and count of each, the gravest and commonest first. */
  get rules(): string[][] {
    return [...this.#tallies.values()]
      .sort((a, b) => rankOf(a) - rankOf(b) || b.count - a.count)
      .map(({ code, severity, count }) => [code, severity, grouped(count)]);
  }

  get total(): string {
    const { files, sentences, words, error, warning, info } = this.#sums;
    const size = `${counted(files, 'file')}, ${counted(sentences, 'sentence')}, ${counted(words, 'word')}`;
    return `${size}: ${counted(error, 'error')}, ${counted(warning, 'warning')}, ${counted(info, 'note')}.`;
  }

  print(): void {
    if (this.#tallies.size > 0) {
      print('');
      printTable(this.rules);
      print('');
    }
    print(this.total);
    if (this.#sums.fixable > 0) print(`--fix can mend ${grouped(this.#sums.fixable)} of them.`);
  }
}
