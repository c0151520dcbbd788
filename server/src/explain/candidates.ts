/** A beam search for the conditions that depart most from what is expected, after paying for their length. */
import { countAll } from '../learning/counts';
import { gainOf, isTelling, riseOf, type Departure, type ExpectedShares, type Parts } from './expectations';
import { isLexical, type Factor } from './factors';

export interface Candidate extends Departure {
  readonly parts: Parts;
  readonly value: string;
  /** In nats, what it takes to pick its factors from all those that were tried. Chance alone gains about as much. */
  readonly cost: number;
  readonly score: number;
}

const MAX_PARTS = 3;
const MAX_LEMMAS = 10;
const BEAM = 4;
/** A factor needs this many cases with the value. */
const LEAST_CASES = 3;
/** A further part must raise the score by this factor, since a reader pays for it too. */
const LEAST_IMPROVEMENT = 1.15;
/** In nats. UD's tags and features are plainer to read than a treebank's own XPOS, and go first where they say the same. */
const XPOS_COST = 4;

export class CandidateSearch {
  /** By factor. */
  readonly #costs: number[];
  readonly #subjects: string[];

  constructor(
    private readonly factors: readonly Factor[],
    private readonly expectations: ExpectedShares,
    private readonly values: readonly string[],
  ) {
    this.#subjects = factors.map(subjectOf);
    const families = factors.map(familyOf);
    const sizes = countAll(
      families.filter((_, factor) => expectations.casesWith[factor].length >= LEAST_CASES),
    );
    this.#costs = families.map(
      (family, factor) =>
        Math.log((sizes.get(family) ?? 1) * sizes.size) + (factors[factor].name === 'xpos' ? XPOS_COST : 0),
    );
  }

  /** The best first. */
  find(): Candidate[] {
    const all = this.expectations.select([]);
    let beam = this.values.flatMap((value) => this.#extend({ parts: [], value, cost: 0, score: 0 }, all));
    const found = [...beam];
    for (let length = 2; length <= MAX_PARTS; length++) {
      beam = this.values
        .flatMap((value) =>
          best(
            beam.filter((each) => each.value === value),
            BEAM,
          ),
        )
        .sort(byScore)
        .slice(0, 2 * BEAM)
        .flatMap((start) => this.#extend(start, this.expectations.select(start.parts)));
      found.push(...beam);
    }
    return found.filter((each) => each.score > 0 && isTelling(each)).sort(byScore);
  }

  /** The conditions with one more part. `selected` are the cases that fit `start`. */
  #extend(
    start: Pick<Candidate, 'parts' | 'value' | 'cost' | 'score'>,
    selected: readonly number[],
  ): Candidate[] {
    const { value } = start;
    const departures = this.#departuresByFactor(selected, value);
    const candidateOf = (part: readonly number[]): Candidate => {
      const sum = (read: (factor: number) => number): number =>
        part.reduce((total, each) => total + read(each), 0);
      const [cases, observed, expected] = departures.map((counts) => sum((factor) => counts[factor]));
      // The lemmas of a list come from one family, in any order.
      const cost =
        start.cost + sum((factor) => this.#costs[factor]) - (part.length - 1) * Math.log(part.length + 1);
      const departure = { cases, observed, expected };
      // Of two conditions that gain as much, the sharper one tells a reader more than the wider one.
      const score = (gainOf(departure) - cost) * Math.sqrt(riseOf(departure));
      return { parts: [...start.parts, part], value, cases, observed, expected, cost, score };
    };
    const used = new Set(start.parts.map(([factor]) => this.#subjects[factor]));
    const singles: Candidate[] = [];
    const [, observed, expected] = departures;
    for (let factor = 0; factor < this.factors.length; factor++) {
      const isOfUse = observed[factor] >= LEAST_CASES && observed[factor] > expected[factor];
      if (isOfUse && !used.has(this.#subjects[factor])) singles.push(candidateOf([factor]));
    }
    const lists = this.#listsOfLemmas(singles, candidateOf);
    const least = start.parts.length === 0 ? -Infinity : Math.max(0, LEAST_IMPROVEMENT * start.score);
    return [...singles, ...lists].filter(({ score }) => score > least);
  }

  /** The cases, the observed and the expected, each by factor. */
  #departuresByFactor(selected: readonly number[], value: string): Float64Array[] {
    const [cases, observed, expected] = [0, 1, 2].map(() => new Float64Array(this.factors.length));
    const shares = this.expectations.sharesOf(value);
    for (const index of selected) {
      const each = this.expectations.cases[index];
      const { factors } = each;
      const hit = each.value === value ? 1 : 0;
      const share = shares[index];
      for (let at = 0; at < factors.length; at++) {
        const factor = factors[at];
        cases[factor]++;
        observed[factor] += hit;
        expected[factor] += share;
      }
    }
    return [cases, observed, expected];
  }

  /** For each node, its most telling lemmas, for as long as each adds to the score. */
  #listsOfLemmas(singles: readonly Candidate[], candidateOf: (part: number[]) => Candidate): Candidate[] {
    const lists = new Map<string, Candidate>();
    const lastFactorOf = ({ parts }: Candidate): number => parts[parts.length - 1][0];
    const telling = singles.filter((each) => isLexical(this.factors[lastFactorOf(each)]) && isTelling(each));
    for (const factor of telling.sort(byScore).map(lastFactorOf)) {
      const family = familyOf(this.factors[factor]);
      const list = lists.get(family);
      const lemmas = list?.parts.at(-1) ?? [];
      const longer = lemmas.length < MAX_LEMMAS && candidateOf([...lemmas, factor]);
      if (longer && longer.score > (list?.score ?? -Infinity)) lists.set(family, longer);
    }
    return [...lists.values()].filter(({ parts }) => parts[parts.length - 1].length > 1);
  }
}

/** Factors of a family are alike in how many of them there are to choose from. */
function familyOf({ kind, slot, name = '' }: Factor): string {
  return `${kind} ${slot} ${['lemma', 'form', 'upos', 'xpos'].includes(name) ? name : name && 'feature'}`;
}

/** A condition says one thing of each subject. Two dependents with one relation would have to be two words. */
function subjectOf({ kind, slot, relation, name, value }: Factor): string {
  return `${kind} ${slot} ${(kind === 'before' ? value : (relation ?? name)) ?? ''}`;
}

function byScore(a: Candidate, b: Candidate): number {
  return b.score - a.score;
}

function best(candidates: Candidate[], count: number): Candidate[] {
  return candidates.sort(byScore).slice(0, count);
}
