/** What the conditions found so far lead one to expect, and how far a further condition departs from that. */
import type { Case } from './cases';

/** Indexes of factors. A case fits if it has one factor of each part. */
export type Parts = readonly (readonly number[])[];

/** Of the cases that fit a condition, for one value of the key. */
export interface Departure {
  readonly cases: number;
  readonly observed: number;
  readonly expected: number;
}

const LEAST_ODDS_RATIO = 2.5;
/** A value that is nearly the rule anyway needs no condition. A rare one need only double its share. */
const LEAST_RISE = 0.1;

/** In nats, the log-likelihood ratio of the observed share against the expected. It is 0 unless there are more than expected. */
export function gainOf({ cases, observed, expected }: Departure): number {
  if (observed <= expected + 1e-6) return 0;
  const others = cases - observed;
  return (
    observed * Math.log(observed / expected) +
    (others > 0 ? others * Math.log(others / (cases - expected)) : 0)
  );
}

/** How far the value's share among the cases is above the expected. */
export function riseOf({ cases, observed, expected }: Departure): number {
  return (observed - expected) / cases;
}

/** In a large treebank the smallest difference is significant, so a departure must also be large. */
export function isTelling(departure: Departure): boolean {
  const { cases, observed, expected } = departure;
  // Half a case keeps the odds finite.
  const oddsOf = (count: number): number => (count + 0.5) / (cases - count + 0.5);
  return (
    oddsOf(observed) >= LEAST_ODDS_RATIO * oddsOf(expected) &&
    riseOf(departure) >= Math.min(LEAST_RISE, expected / cases)
  );
}

/**
 * Cases that fit the same conditions make a cell, and each is expected to have a value as often as its cell does. So
 * a condition that repeats an earlier one, or is its opposite, departs from nothing.
 */
export class ExpectedShares {
  /** By factor, the indexes of the cases that have it. */
  readonly casesWith: readonly number[][];
  /** By case, a bit for each condition that it fits. */
  readonly #cells: Int32Array;
  #conditions = 0;
  readonly #shares = new Map<string, Float64Array>();

  constructor(
    readonly cases: readonly Case[],
    factorCount: number,
  ) {
    this.#cells = new Int32Array(cases.length);
    this.casesWith = Array.from({ length: factorCount }, (): number[] => []);
    for (const [index, { factors }] of cases.entries())
      for (const factor of factors) this.casesWith[factor].push(index);
  }

  /** The indexes of the cases that fit. No case has two factors of one part. */
  select(parts: Parts): number[] {
    const partsFitted = new Uint8Array(this.cases.length);
    for (const factor of parts.flat()) for (const index of this.casesWith[factor]) partsFitted[index]++;
    const selected: number[] = [];
    for (let index = 0; index < partsFitted.length; index++)
      if (partsFitted[index] === parts.length) selected.push(index);
    return selected;
  }

  /** At most 31 conditions can be added. */
  add(parts: Parts): void {
    for (const index of this.select(parts)) this.#cells[index] |= 1 << this.#conditions;
    this.#conditions++;
    this.#shares.clear();
  }

  /** By case, the probability that it has the value. */
  sharesOf(value: string): Float64Array {
    const known = this.#shares.get(value);
    if (known) return known;
    const cells = new Map<number, { cases: number; observed: number }>();
    const own = Array.from(this.#cells, (name, index) => {
      const cell = cells.get(name) ?? { cases: 0, observed: 0 };
      cells.set(name, cell);
      cell.cases++;
      if (this.cases[index].value === value) cell.observed++;
      return cell;
    });
    const shares = new Float64Array(own.map(({ cases, observed }) => observed / cases));
    this.#shares.set(value, shares);
    return shares;
  }

  departureOf(selected: readonly number[], value: string): Departure {
    const shares = this.sharesOf(value);
    let [observed, expected] = [0, 0];
    for (const index of selected) {
      if (this.cases[index].value === value) observed++;
      expected += shares[index];
    }
    return { cases: selected.length, observed, expected };
  }

  /** The cases of one sentence, and of its copies, tend to agree, so together they are only as much evidence as one. */
  evidenceOf(selected: readonly number[], value: string): number {
    const sentences = new Set(selected.map((index) => this.cases[index].sentence));
    return selected.length === 0
      ? 0
      : (gainOf(this.departureOf(selected, value)) * sentences.size) / selected.length;
  }
}
