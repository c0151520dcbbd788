/** The matches that conditions are found on, each as the numbers of its factors and of its key's value. */
import type { Match } from '../grew/match';
import { factorsOf, type Factor } from './factors';

export interface ValuedMatch extends Pick<Match, 'graph' | 'nodes'> {
  /** A hash that the copies of a sentence share. */
  readonly sentence: number;
  readonly value: string;
}

export interface Case {
  readonly sentence: number;
  readonly value: string;
  /** Indexes into the list of all factors. */
  readonly factors: readonly number[];
}

/** More would add time, and only conditions too rare to be among the first few. */
export const MAX_CASES = 10_000;
/** Keeps a request that matches in every combination from filling the sample with one sentence. */
export const MAX_CASES_A_SENTENCE = 200;

const EXCLUDED = -1;

/** Keeps the sentences with the lowest hashes, so the sample does not depend on the order of the files. */
export class MatchSample {
  #matches: ValuedMatch[] = [];
  #bound = Infinity;

  add(match: ValuedMatch): void {
    if (match.sentence <= this.#bound && this.#matches.push(match) > 2 * MAX_CASES) this.#trim();
  }

  toCases(isExcluded: (factor: Factor) => boolean): { cases: Case[]; factors: Factor[] } {
    this.#trim();
    const factors: Factor[] = [];
    const indexes = new Map<string, number>();
    const indexOf = (factor: Factor): number => {
      const { kind, slot, relation = '', name = '', value = '' } = factor;
      const text = `${kind}${slot}\t${relation}\t${name}\t${value}`;
      let index = indexes.get(text);
      if (index === undefined)
        indexes.set(text, (index = isExcluded(factor) ? EXCLUDED : factors.push(factor) - 1));
      return index;
    };
    const cases = this.#matches.map((match) => ({
      sentence: match.sentence,
      value: match.value,
      factors: factorsOf(match)
        .map(indexOf)
        .filter((index, at, all) => index !== EXCLUDED && all.indexOf(index) === at),
    }));
    return { cases, factors };
  }

  #trim(): void {
    this.#matches = this.#matches.sort((a, b) => a.sentence - b.sentence).slice(0, MAX_CASES);
    if (this.#matches.length === MAX_CASES) this.#bound = this.#matches[MAX_CASES - 1].sentence;
  }
}
