/** Which of a file's problems an editor is sent. VS Code draws 500 squiggles a file, and drops the rest unranked. */
import { SEVERITIES, type Problem } from '../../checks/problem';
import type { LineRange } from '../../protocol/session';
import type { Block } from '../../workspace/document';

export const MAX_DIAGNOSTICS = 500;

export interface PlacedProblem {
  readonly block: Pick<Block, 'firstLine'>;
  readonly problem: Problem;
}

export interface Selection {
  readonly shown: readonly PlacedProblem[];
  readonly leftOut: readonly PlacedProblem[];
}

export function lineOf({ block, problem }: PlacedProblem): number {
  return block.firstLine + problem.span.line;
}

export function inFileOrder(a: PlacedProblem, b: PlacedProblem): number {
  return lineOf(a) - lineOf(b) || a.problem.span.start - b.problem.span.start;
}

export function isWithin(ranges: readonly LineRange[], line: number): boolean {
  return ranges.some(({ first, last }) => first <= line && line <= last);
}

/** The visible ones, then errors, then the rest. One place is kept for the note of what was left out. */
export function selectProblems(problems: readonly PlacedProblem[], visible: readonly LineRange[]): Selection {
  if (problems.length <= MAX_DIAGNOSTICS) return { shown: problems, leftOut: [] };
  const tiers = Array.from({ length: 1 + SEVERITIES.length }, (): PlacedProblem[] => []);
  for (const placed of problems) {
    tiers[isWithin(visible, lineOf(placed)) ? 0 : 1 + SEVERITIES.indexOf(placed.problem.severity)].push(
      placed,
    );
  }
  const ranked = ([] as PlacedProblem[]).concat(...tiers);
  return { shown: ranked.slice(0, MAX_DIAGNOSTICS - 1), leftOut: ranked.slice(MAX_DIAGNOSTICS - 1) };
}
