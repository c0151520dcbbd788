/** The formats of `stemma check`. */
import { SEVERITIES, type Severity } from '../checks/problem';
import { counted, grouped } from '../wording/figures';
import type { FileProblem, FileReport } from '../workspace/files/check-files';
import { print, printJson, printTable } from './output';

export interface Reporter {
  add(report: FileReport): void;
  end(): void;
}

/** Problems are printed in batches: few writes, and no second copy of a long report in memory. */
const LINES_AT_ONCE = 2000;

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
  return lineReporter(
    isQuiet,
    (path, { line, column, severity, message, code }) =>
      `${path}:${line}:${column}: ${severity}: ${message} [${code}]`,
  );
}

/** Prints GitHub's workflow commands, which GitHub shows on the lines of a pull request. */
export function githubReporter(isQuiet: boolean): Reporter {
  const escape = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);
  return lineReporter(isQuiet, (path, { line, column, endColumn, severity, message, code }) => {
    const place = `file=${escape(path, /[%\r\n:,]/g)},line=${line},col=${column},endColumn=${endColumn}`;
    return `::${severity === 'info' ? 'notice' : severity} ${place},title=${code}::${escape(message, /[%\r\n]/g)}`;
  });
}

function problemsToList({ problems }: FileReport, isQuiet: boolean): readonly FileProblem[] {
  return isQuiet ? problems.filter(({ severity }) => severity === 'error') : problems;
}

interface RuleTally {
  readonly code: string;
  readonly severity: Severity;
  count: number;
}

/** Prints a line for each problem, and then a summary by rule. */
function lineReporter(isQuiet: boolean, lineOf: (path: string, problem: FileProblem) => string): Reporter {
  const tallies = new Map<string, RuleTally>();
  const total = { files: 0, sentences: 0, words: 0, fixable: 0 };
  return {
    add: (report) => {
      total.files++;
      total.sentences += report.sentences;
      total.words += report.words;
      for (const { code, severity, isFixable } of report.problems) {
        const tally = tallies.get(code + severity) ?? { code, severity, count: 0 };
        tallies.set(code + severity, tally);
        tally.count++;
        total.fixable += Number(isFixable);
      }
      const problems = problemsToList(report, isQuiet);
      for (let start = 0; start < problems.length; start += LINES_AT_ONCE) {
        print(
          problems
            .slice(start, start + LINES_AT_ONCE)
            .map((problem) => lineOf(report.path, problem))
            .join('\n'),
        );
      }
    },
    end: () => {
      const rank = ({ severity }: RuleTally): number => SEVERITIES.indexOf(severity);
      const rules = [...tallies.values()].sort((a, b) => rank(a) - rank(b) || b.count - a.count);
      if (rules.length > 0) {
        print('');
        printTable(rules.map(({ code, severity, count }) => [code, severity, grouped(count)]));
        print('');
      }
      const [errors, warnings, notes] = SEVERITIES.map((severity) =>
        rules.reduce((sum, rule) => sum + (rule.severity === severity ? rule.count : 0), 0),
      );
      const size = `${counted(total.files, 'file')}, ${counted(total.sentences, 'sentence')}, ${counted(total.words, 'word')}`;
      print(
        `${size}: ${counted(errors, 'error')}, ${counted(warnings, 'warning')}, ${counted(notes, 'note')}.`,
      );
      if (total.fixable > 0) print(`--fix can mend ${grouped(total.fixable)} of them.`);
    },
  };
}
