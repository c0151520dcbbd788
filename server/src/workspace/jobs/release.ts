/** The jobs that ready a treebank for a release. */
import { LEVELS } from '../../checks/context';
import type { ReleaseReport } from '../../protocol/release';
import type { CheckOptions } from '../files/check-context';
import { checkRelease } from '../files/check-release';
import { downloadLanguageData } from '../files/download-language-data';
import { countSeverities } from '../severity-counts';

interface ReleaseInput {
  readonly folder: string;
  readonly options: CheckOptions;
  readonly maxProblems: number;
}

export function* reportOnRelease({ folder, options, maxProblems }: ReleaseInput): Generator<ReleaseReport> {
  const reports = [...checkRelease(folder, options)];
  const { error, warning } = countSeverities(reports.flatMap(({ problems }) => problems));
  const files = reports.map(({ path, problems }) => ({
    path,
    problems: ['error', 'warning']
      .flatMap((wanted) => problems.filter(({ severity }) => severity === wanted))
      .slice(0, maxProblems),
  }));
  const level = Math.min(LEVELS.length, ...reports.flatMap((report) => report.level ?? []));
  yield { errors: error, warnings: warning, level, files };
}

export async function* updateLanguageData({
  address,
}: {
  readonly address: string;
}): AsyncGenerator<{ languages: number }> {
  yield { languages: await downloadLanguageData(address) };
}
