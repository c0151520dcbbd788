import type { Severity } from '../checks/problem';

export type SeverityCounts = Record<Severity, number>;

export function countSeverities(problems: Iterable<{ readonly severity: Severity }>): SeverityCounts {
  const counts = { error: 0, warning: 0, info: 0 };
  for (const { severity } of problems) counts[severity]++;
  return counts;
}
