/** The job that checks the files of a treebank that are not open. */
import { SEVERITIES } from '../../checks/problem';
import type { CheckOptions } from '../files/check-context';
import { checkFiles, type FileProblem } from '../files/check-files';
import { countSeverities, type SeverityCounts } from '../severity-counts';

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

/** Yields one report for each file. */
export function* checkClosed({ paths, options, maxProblems }: Input): Generator<ClosedFileReport> {
  for (const { path, problems } of checkFiles(paths, options)) {
    const ranked = SEVERITIES.flatMap((wanted) => problems.filter(({ severity }) => severity === wanted));
    yield {
      path,
      problems: ranked.slice(0, maxProblems),
      leftOut: countSeverities(ranked.slice(maxProblems)),
    };
  }
}
