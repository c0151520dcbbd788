/** The job that checks the files of a treebank that are not open. */
import { SEVERITIES } from '../../checks/problem';
import type { CheckOptions } from '../files/check-context';
import { checkFiles, type FileProblem } from '../files/check-files';
import { OwnChecks } from '../files/own-checks';
import { countSeverities, type SeverityCounts } from '../severity-counts';
import { UserError, type OnFailure } from '../user-error';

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
  const onFailure: OnFailure = (message) => failures.add(message);
  for (const { path, problems } of checkFiles(paths, options, onFailure, new OwnChecks(options, onFailure))) {
    const ranked = SEVERITIES.flatMap((wanted) => problems.filter(({ severity }) => severity === wanted));
    yield {
      path,
      problems: ranked.slice(0, maxProblems),
      leftOut: countSeverities(ranked.slice(maxProblems)),
    };
  }
  if (failures.size > 0) throw new UserError([...failures].join(' '));
}
