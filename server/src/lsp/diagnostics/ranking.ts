/** Which of a file's problems an editor is sent. VS Code draws 500 squiggles a file, and drops the rest unranked. */
import { SEVERITIES, type Problem, type Severity } from '../../checks/problem';
import type { LineRange } from '../../protocol/session';
import { countWhile } from '../../workspace/open/bisect';
import type { Block } from '../../workspace/open/document';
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

export function lineOfProblem({ block, problem }: PlacedProblem): number {
  return block.firstLine + problem.span.line;
}

export function isWithin(ranges: readonly LineRange[], line: number): boolean {
  return ranges.some(({ first, last }) => first <= line && line <= last);
}

/** A file's problems by severity and place. The blocks that an edit does not touch keep their order, and so do they. */
export class Ranking {
  readonly #tiers: Record<Severity, PlacedProblem[]> = { error: [], warning: [], info: [] };
  readonly #byBlock = new Map<PlacedProblem['block'], PlacedProblem[]>();

  constructor(problems: readonly PlacedProblem[]) {
    for (const placed of problems.toSorted(inFileOrder)) this.#insert(placed, this.#tierOf(placed).length);
  }

  /** Blocks that have left the file must be removed before any problem is added, since their lines are stale. */
  remove(block: PlacedProblem['block']): void {
    for (const placed of this.#byBlock.get(block) ?? []) {
      const tier = this.#tierOf(placed);
      tier.splice(tier.indexOf(placed), 1);
    }
    this.#byBlock.delete(block);
  }

  add(placed: PlacedProblem): void {
    this.#insert(
      placed,
      countWhile(this.#tierOf(placed), (other) => inFileOrder(other, placed) <= 0),
    );
  }

  all(): PlacedProblem[] {
    return SEVERITIES.flatMap((severity) => this.#tiers[severity]).sort(inFileOrder);
  }

  /** The visible ones, then errors, then the rest. One place is kept for the note of what was left out. */
  select(visible: readonly LineRange[]): Selection {
    const { error, warning, info } = this.#tiers;
    const leftOut = { error: error.length, warning: warning.length, info: info.length };
    if (error.length + warning.length + info.length <= MAX_DIAGNOSTICS)
      return { shown: this.all(), leftOut: countSeverities([]) };

    const tiers = SEVERITIES.map((severity) => this.#tiers[severity]);
    const inView = tiers.flatMap((tier) => visible.flatMap((range) => partOn(range, tier))).sort(inFileOrder);
    const shown = new Set<PlacedProblem>();
    for (const list of [inView, ...tiers]) {
      for (let index = 0; index < list.length && shown.size < MAX_DIAGNOSTICS - 1; index++)
        shown.add(list[index]);
    }
    for (const { problem } of shown) leftOut[problem.severity]--;
    return { shown: [...shown], leftOut };
  }

  #tierOf({ problem }: PlacedProblem): PlacedProblem[] {
    return this.#tiers[problem.severity];
  }

  #insert(placed: PlacedProblem, index: number): void {
    this.#tierOf(placed).splice(index, 0, placed);
    if (!this.#byBlock.get(placed.block)?.push(placed)) this.#byBlock.set(placed.block, [placed]);
  }
}

function inFileOrder(a: PlacedProblem, b: PlacedProblem): number {
  return lineOfProblem(a) - lineOfProblem(b) || a.problem.span.start - b.problem.span.start;
}

function partOn({ first, last }: LineRange, tier: readonly PlacedProblem[]): PlacedProblem[] {
  return tier.slice(
    countWhile(tier, (placed) => lineOfProblem(placed) < first),
    countWhile(tier, (placed) => lineOfProblem(placed) <= last),
  );
}
