/** The job that checks the files of a treebank that are not open. */
import { SEVERITIES } from '../../checks/problem';
import type { CheckOptions } from '../files/check-context';
import { checkFiles, type FileProblem } from '../files/check-files';
import { countSeverities, type SeverityCounts } from '../severity-counts';
import { UserError } from '../user-error';

export interface ClosedFileReport {
  readonly path: string;
  /** The gravest. */
  readonly problems: readonly FileProblem[];
  readonly leftOut: SeverityCounts;
}

interface Input {
  readonly paths: readonly string[];
  readonly options: CheckOptions;
  readonly maxProblems: number;
}

/** Yields one report for each file that can be read, and then fails if one could not. */
export function* checkClosed({ paths, options, maxProblems }: Input): Generator<ClosedFileReport> {
  const failures = new Set<string>();
  for (const { path, problems } of checkFiles(paths, options, (message) => failures.add(message))) {
    const ranked = SEVERITIES.flatMap((wanted) => problems.filter(({ severity }) => severity === wanted));
    yield {
      path,
      problems: ranked.slice(0, maxProblems),
      leftOut: countSeverities(ranked.slice(maxProblems)),
    };
  }
  if (failures.size > 0) throw new UserError([...failures].join(' '));
}
