/** Which of a file's problems an editor is sent. VS Code draws 500 squiggles a file, and drops the rest unranked. */
import { SEVERITIES, type Problem, type Severity } from '../../checks/problem';
import type { LineRange } from '../../protocol/session';
import type { Block } from '../../workspace/document';
import { countSeverities, type SeverityCounts } from '../../workspace/severity-counts';

export const MAX_DIAGNOSTICS = 500;

export interface PlacedProblem {
  readonly block: Pick<Block, 'firstLine'>;
  readonly problem: Problem;
}

export interface Selection {
  readonly shown: readonly PlacedProblem[];
  readonly leftOut: SeverityCounts;
}

export function lineOf({ block, problem }: PlacedProblem): number {
  return block.firstLine + problem.span.line;
}

export function inFileOrder(a: PlacedProblem, b: PlacedProblem): number {
  return lineOf(a) - lineOf(b) || a.problem.span.start - b.problem.span.start;
}

export function isWithin(ranges: readonly LineRange[], line: number): boolean {
  for (const { first, last } of ranges) if (first <= line && line <= last) return true;
  return false;
}

/**
 * The visible ones, then errors, then the rest. One place is kept for the note of what was left out. This runs at
 * every keystroke, so only the tiers that get a place are sorted.
 */
export function selectProblems(problems: PlacedProblem[], visible: readonly LineRange[]): Selection {
  if (problems.length <= MAX_DIAGNOSTICS)
    return { shown: problems.sort(inFileOrder), leftOut: countSeverities([]) };
  const inView: PlacedProblem[] = [];
  const others: Record<Severity, PlacedProblem[]> = { error: [], warning: [], info: [] };
  for (const placed of problems)
    (isWithin(visible, lineOf(placed)) ? inView : others[placed.problem.severity]).push(placed);

  const shown: PlacedProblem[] = [];
  const leftOut = countSeverities([]);
  for (const tier of [inView, ...SEVERITIES.map((severity) => others[severity])]) {
    const room = MAX_DIAGNOSTICS - 1 - shown.length;
    if (room > 0) shown.push(...tier.sort(inFileOrder).slice(0, room));
    for (let index = room; index < tier.length; index++) leftOut[tier[index].problem.severity]++;
  }
  return { shown, leftOut };
}
