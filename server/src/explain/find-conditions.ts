/**
 * Finds conditions one after another, each for what the earlier ones leave unexplained. They are sought in two thirds of
 * the sentences, and kept only if they hold in the other third.
 */
import { commonestFirst, countAll } from '../learning/counts';
import { foldOf } from '../learning/folds';
import { CandidateSearch, type Candidate } from './candidates';
import type { Case } from './cases';
import type { Alternatives } from './clauses';
import { ExpectedShares, isTelling, riseOf } from './expectations';
import { isLexical, type Factor } from './factors';

export interface FoundCondition {
  readonly parts: readonly Alternatives[];
  readonly value: string;
}

const MAX_CONDITIONS = 8;
/** Only the commonest values of a key are explained. */
const MAX_EXPLAINED_VALUES = 6;
/** Each failure on the held-out sentences gives chance another try. */
const MAX_FAILURES = 3;
/** In nats. Chance reaches it once in a hundred times. */
const LEAST_HELD_OUT_EVIDENCE = 2.7;
/** A condition repeats those before it if they already give its value to more than this share of its cases. */
const MOST_OVERLAP = 0.5;
/** A class of words goes before a list of lemmas if it has this part of the list's rise, and this share of its cases is in the list. */
const CLASS_BEFORE_LIST = { rise: 0.6, overlap: 0.25 };

/** Yields after each try, so that the caller can pause. */
export function* findConditions(
  cases: readonly Case[],
  factors: readonly Factor[],
): Generator<undefined, FoundCondition[]> {
  const isHeldOut = ({ sentence }: Case): boolean => foldOf(sentence) === 0;
  const seen = new ExpectedShares(
    cases.filter((each) => !isHeldOut(each)),
    factors.length,
  );
  const heldOut = new ExpectedShares(cases.filter(isHeldOut), factors.length);
  const overall = new ExpectedShares(seen.cases, factors.length);
  const commonest = commonestFirst(countAll(cases.map(({ value }) => value))).slice(0, MAX_EXPLAINED_VALUES);
  const search = new CandidateSearch(
    factors,
    seen,
    commonest.map(([value]) => value),
  );
  const kept: Candidate[] = [];
  /** By value, the seen cases of its conditions. */
  const explained = new Map<string, Set<number>>();

  const isWorthTesting = ({ parts, value, cost }: Candidate): boolean => {
    const selected = seen.select(parts);
    const repeated = selected.filter((index) => explained.get(value)?.has(index));
    return (
      repeated.length <= MOST_OVERLAP * selected.length &&
      // It is shown alone, so it must also tell without the others.
      isTelling(overall.departureOf(selected, value)) &&
      seen.evidenceOf(selected, value) > cost
    );
  };

  for (let failures = 0; kept.length < MAX_CONDITIONS && failures < MAX_FAILURES; yield) {
    const next = choose(search.find(), factors, seen, isWorthTesting);
    if (!next) break;
    const { parts, value } = next;
    if (heldOut.evidenceOf(heldOut.select(parts), value) >= LEAST_HELD_OUT_EVIDENCE) {
      kept.push(next);
      explained.set(value, new Set([...(explained.get(value) ?? []), ...seen.select(parts)]));
    } else failures++;
    seen.add(parts);
    heldOut.add(parts);
  }
  return kept.map(({ parts, value }) => ({
    parts: parts.map((part) => part.map((factor) => factors[factor])),
    value,
  }));
}

/** A list of lemmas can stand in for any class of words, so "ordinals" is tried before "premier, deuxième, petit". */
function choose(
  candidates: readonly Candidate[],
  factors: readonly Factor[],
  seen: ExpectedShares,
  isWorthTesting: (candidate: Candidate) => boolean,
): Candidate | undefined {
  const namesLemmas = ({ parts }: Candidate): boolean => parts.some(([factor]) => isLexical(factors[factor]));
  const best = candidates.find(isWorthTesting);
  if (!best || !namesLemmas(best)) return best;
  const isClassInList = (each: Candidate): boolean =>
    each.value === best.value &&
    !namesLemmas(each) &&
    riseOf(each) >= CLASS_BEFORE_LIST.rise * riseOf(best) &&
    seen.select([...each.parts, ...best.parts]).length >= CLASS_BEFORE_LIST.overlap * each.cases;
  return candidates.find((each) => isClassInList(each) && isWorthTesting(each)) ?? best;
}
