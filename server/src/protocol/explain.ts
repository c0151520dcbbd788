/** "What decides this order?": the conditions that predict a key, between the server and Stemma's client. */
import { request } from './message';
import type { SearchFailure, ShowSearchParams } from './search';
import type { DocumentParams, LineParams } from './session';

/** "A" and "has NumType=Ord". */
export interface ConditionPart {
  /** An index into the request's nodes. */
  readonly node: number;
  readonly predicate: string;
}

export interface ConditionView {
  /** In Grew's language. They can stand in the request's `with { }`. */
  readonly clauses: string;
  /** The same in plain words. All of them hold. */
  readonly parts: readonly ConditionPart[];
  /** Of the key. */
  readonly value: string;
  readonly cases: number;
  /** The cases that have the value. The others are the exceptions. */
  readonly examples: number;
  /** The share of all the request's matches that have the value. */
  readonly overallShare: number;
}

export interface KeyExplanation {
  /** It is over at 1, and has no conditions until then. */
  readonly progress: number;
  /** Of the request's nodes. */
  readonly names: readonly string[];
  /** The most telling first. */
  readonly conditions: readonly ConditionView[];
}

export interface ExplainedKey {
  readonly request: string;
  readonly key: string;
}

export interface ExplainParams extends DocumentParams, ExplainedKey {}

export type ExplanationOutcome = KeyExplanation | SearchFailure;

/** Null if the file is not open, or the request was cancelled. */
export const EXPLAIN_KEY = request<ExplainParams, ExplanationOutcome | null>('explainKey');

/** A sentence for the panel's Why, and the search that lists the condition's cases. */
export interface CitedCondition extends ShowSearchParams {
  readonly text: string;
}

/** The condition on its relation's order that applies to the word on a line. Null if none does. */
export const CONDITION_AT = request<LineParams, CitedCondition | null>('conditionAt');
