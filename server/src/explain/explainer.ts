/**
 * What decides a key? For `pattern { N -[amod]-> A }` and `N#A` in French, one answer is `A [NumType=Ord]`, with which
 * the value is nearly always `A << N`.
 *
 * The sentences are gone through twice: `observe` collects the cases, and after `findConditions`, `count` runs each
 * condition as the request that it is. So its figures are those of a search, also where the cases were a sample.
 */
import type { Graph } from '../grew/graph';
import { compileKey, type Key } from '../grew/keys';
import type { StepBudget } from '../grew/limits';
import type { Match } from '../grew/match';
import { compileRequest, visitMatches, type Request } from '../grew/request';
import { parseKey, parseRequest } from '../grew/syntax/parse';
import { addCount } from '../learning/counts';
import { sentenceKey } from '../learning/folds';
import { MatchSample, MAX_CASES_A_SENTENCE } from './cases';
import { clausesOf } from './clauses';
import { gainOf } from './expectations';
import type { Factor } from './factors';
import { findConditions, type FoundCondition } from './find-conditions';
import { restatesKey } from './key-subject';

export interface CountedCondition extends FoundCondition {
  /** Can stand in the request's `with { }`. */
  readonly clauses: string;
  readonly cases: number;
  /** The cases that have the value. */
  readonly examples: number;
  /** The share of all the request's matches that have the value. */
  readonly overallShare: number;
}

interface Tally extends FoundCondition {
  readonly clauses: string;
  readonly whether: Key;
  cases: number;
  examples: number;
}

export class Explainer {
  readonly request: Request;
  readonly key: Key;
  /** Of the request, in the sentences that have been observed. */
  matches = 0;
  readonly #sample = new MatchSample();
  readonly #restatesKey: (factor: Factor) => boolean;
  readonly #matchesByValue = new Map<string, number>();
  #tallies: Tally[] = [];

  /** Throws a `GrewError` at the first mistake in the request or the key. */
  constructor(request: string, key: string) {
    this.request = compileRequest(request);
    this.key = compileKey(key, this.request);
    this.#restatesKey = restatesKey(parseKey(key), parseRequest(request), this.request.scope);
  }

  observe(graph: Graph, budget: StepBudget): void {
    let sentence: number | undefined;
    let count = 0;
    const observe = (match: Match): boolean => {
      sentence ??= sentenceKey(graph.nodes);
      const value = this.key.valueIn(match, budget);
      addCount(this.#matchesByValue, value);
      if (count++ < MAX_CASES_A_SENTENCE)
        this.#sample.add({
          graph,
          nodes: match.nodes.slice(0, this.request.scope.nodeNames.length),
          sentence,
          value,
        });
      return false;
    };
    visitMatches(this.request, graph, observe, budget);
    this.matches += count;
  }

  /** Yields now and then, so that the caller can pause. */
  *findConditions(): Generator<undefined, void> {
    const { cases, factors } = this.#sample.toCases(this.#restatesKey);
    yield;
    this.#tallies = (yield* findConditions(cases, factors)).map((found) => {
      const clauses = clausesOf(found.parts, this.request.scope);
      return {
        ...found,
        clauses,
        whether: compileKey(`{ ${clauses} }`, this.request),
        cases: 0,
        examples: 0,
      };
    });
  }

  count(graph: Graph, budget: StepBudget): void {
    const count = (match: Match): boolean => {
      const value = this.key.valueIn(match, budget);
      for (const tally of this.#tallies) {
        if (tally.whether.valueIn(match, budget) !== 'Yes') continue;
        tally.cases++;
        if (value === tally.value) tally.examples++;
      }
      return false;
    };
    if (this.#tallies.length > 0) visitMatches(this.request, graph, count, budget);
  }

  /** The most telling first. */
  get conditions(): CountedCondition[] {
    const gain = ({ cases, examples, overallShare }: CountedCondition): number =>
      gainOf({ cases, observed: examples, expected: overallShare * cases });
    return this.#tallies
      .map(({ parts, value, clauses, cases, examples }) => {
        const overallShare = (this.#matchesByValue.get(value) ?? 0) / this.matches;
        return { parts, value, clauses, cases, examples, overallShare };
      })
      .filter((condition) => gain(condition) > 0)
      .sort((a, b) => gain(b) - gain(a));
  }
}
