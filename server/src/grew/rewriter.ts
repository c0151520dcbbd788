/**
 * Runs a strategy on one graph. Outside `Onf` a strategy gives a set of graphs, since a rule may match in several
 * places. Inside it, the first match is taken and one graph is changed in place.
 */
import { grouped } from '../wording/figures';
import { RewriteError } from './errors';
import type { Graph } from './graph';
import { differenceKey } from './graph-difference';
import type { Entries } from './lexicon';
import {
  LimitError,
  MAX_ADDED_NODES,
  MAX_RULE_APPLICATIONS,
  MAX_STRATEGY_DEPTH,
  type StepBudget,
} from './limits';
import type { Match, Step } from './match';
import { findMatches, visitMatches } from './request';
import type { RewriteRule } from './rule-file';
import type { Strategy } from './strategy';
import { WorkingGraph } from './working-graph';

/** Roughly what these take, in steps of a search. */
const STEPS_PER_COMPARED_NODE = 50;
const STEPS_PER_STRATEGY = 20;

/** Its methods throw a `LimitError` or a `RewriteError`. */
export class Rewriter {
  /** The rules that have matched, in the order in which they first did. */
  readonly applied = new Set<RewriteRule>();
  private applications = 0;
  private lastApplied: RewriteRule | undefined;

  constructor(
    private readonly original: Graph,
    private readonly budget: StepBudget,
  ) {}

  /** All the different results. */
  results(strategy: Strategy, graph: Graph, depth = 0): Graph[] {
    this.enter(depth);
    if (strategy.kind === 'rules')
      return this.distinct(strategy.rules.flatMap((rule) => this.atEveryMatch(rule, graph)));
    const run = (part: Strategy, from = graph): Graph[] => this.results(part, from, depth + 1);
    const { parts } = strategy;
    switch (strategy.kind) {
      case 'Seq':
        return parts.reduce(
          (graphs, part) => this.distinct(graphs.flatMap((each) => run(part, each))),
          [graph],
        );
      case 'Alt':
        return this.distinct(parts.flatMap((part) => run(part)));
      case 'Pick':
        return run(parts[0]).slice(0, 1);
      case 'Try': {
        const graphs = run(parts[0]);
        return graphs.length > 0 ? graphs : [graph];
      }
      case 'If':
        return run(parts[this.isProductive(parts[0], graph, depth) ? 1 : 2]);
      case 'Iter':
        return this.normalForms(graph, (from) => run(parts[0], from));
      case 'Onf':
        return [this.oneNormalForm(parts[0], graph, depth)];
    }
  }

  apply(rule: RewriteRule, { nodes, edges, lexicons }: Match, graph: WorkingGraph): void {
    this.lastApplied = rule;
    this.applied.add(rule);
    if (++this.applications > MAX_RULE_APPLICATIONS)
      throw new LimitError(
        `The rule ${rule.name} still applies after the limit of ${grouped(MAX_RULE_APPLICATIONS)} applications. Rules may be undoing each other, or Iter may be trying every order where Onf would do.`,
      );
    const { nodeNames, edgeNames } = rule.request.scope;
    const application = {
      graph,
      nodes: nodes.slice(0, nodeNames.length),
      edges: edges.slice(0, edgeNames.length),
      lexicons,
    };
    try {
      for (const command of rule.commands) command(application);
    } catch (error) {
      throw error instanceof RewriteError
        ? new RewriteError(`In the rule ${rule.name}, ${error.message}`)
        : error;
    }
    if (graph.nodes.length - this.original.nodes.length > MAX_ADDED_NODES)
      throw new LimitError(
        `The rule ${rule.name} goes past the limit of ${grouped(MAX_ADDED_NODES)} new nodes.`,
      );
  }

  private oneNormalForm(strategy: Strategy, start: Graph, depth: number): Graph {
    for (let graph = new WorkingGraph(start); ;) {
      const { revision } = graph;
      const next = this.step(strategy, graph, depth + 1);
      if (!next) return graph;
      if (next.revision === revision) throw this.endlessLoop();
      graph = next;
    }
  }

  /** Grew would go on to its limit of applications, which would take long on a whole treebank. */
  private endlessLoop(): RewriteError {
    const subject = this.lastApplied ? `The rule ${this.lastApplied.name}` : 'The strategy';
    return new RewriteError(
      `${subject} loops: it matches again and changes nothing, so it would reach the limit of ${grouped(MAX_RULE_APPLICATIONS)} applications. Exclude its result with a “without” clause.`,
    );
  }

  /** One step inside `Onf`. It may change `graph`, but only if it succeeds. */
  private step(strategy: Strategy, graph: WorkingGraph, depth: number): WorkingGraph | undefined {
    this.enter(depth);
    if (strategy.kind === 'rules') return this.atFirstMatch(strategy.rules, graph) ? graph : undefined;
    const { kind, parts } = strategy;
    if (kind === 'If')
      return this.step(parts[this.isProductive(parts[0], graph, depth) ? 1 : 2], graph, depth + 1);
    if (kind === 'Alt') {
      for (const part of parts) {
        const next = this.step(part, graph, depth + 1);
        if (next) return next;
      }
      return undefined;
    }
    // As in Grew, `Onf`, `Iter`, `Try` and `Pick` inside `Onf` are one step of their strategy.
    let next: WorkingGraph | undefined = parts.length > 1 ? new WorkingGraph(graph) : graph;
    for (const part of parts) next &&= this.step(part, next, depth + 1);
    return next;
  }

  private isProductive(strategy: Strategy, graph: Graph, depth: number): boolean {
    return this.results(strategy, graph, depth + 1).length > 0;
  }

  private atFirstMatch(rules: readonly RewriteRule[], graph: WorkingGraph): boolean {
    const before = this.applications;
    for (const rule of rules) {
      this.budget.rule = rule.name;
      const applyAndEnd: Step = (match) => {
        this.apply(rule, match, graph);
        return true;
      };
      visitMatches(rule.request, graph, applyAndEnd, this.budget);
      if (this.applications > before) return true;
    }
    return false;
  }

  private atEveryMatch(rule: RewriteRule, graph: Graph): Graph[] {
    this.budget.rule = rule.name;
    const results: Graph[] = [];
    for (const match of findMatches(rule.request, graph, this.budget)) {
      for (const lexicons of eachChoice(match.lexicons)) {
        const result = new WorkingGraph(graph);
        this.apply(rule, { ...match, lexicons }, result);
        results.push(result);
      }
    }
    return results;
  }

  private normalForms(start: Graph, next: (graph: Graph) => Graph[]): Graph[] {
    const first = next(start);
    if (first.length === 0) return [start];
    const reached = new Map([[this.keyOf(start), start]]);
    const forms: Graph[] = [];
    for (const [key, graph] of reached) {
      const others = (graph === start ? first : next(graph))
        .map((each) => [this.keyOf(each), each] as const)
        .filter(([other]) => other !== key);
      if (others.length === 0) forms.push(graph);
      for (const [other, each] of others) if (!reached.has(other)) reached.set(other, each);
    }
    return this.distinct(forms);
  }

  /** Sorted, so that `Pick` can take the first. */
  private distinct(graphs: Graph[]): Graph[] {
    if (graphs.length < 2) return graphs;
    const byKey = new Map(graphs.map((graph) => [this.keyOf(graph), graph]));
    return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, graph]) => graph);
  }

  private keyOf(graph: Graph): string {
    this.budget.spend(STEPS_PER_COMPARED_NODE * graph.nodes.length);
    return differenceKey(this.original, graph);
  }

  private enter(depth: number): void {
    this.budget.spend(STEPS_PER_STRATEGY);
    if (depth > MAX_STRATEGY_DEPTH)
      throw new LimitError(
        `The strategies call one another past the limit of ${grouped(MAX_STRATEGY_DEPTH)} levels.`,
      );
  }
}

/** Each way to take one entry from every lexicon. */
function* eachChoice(lexicons: readonly Entries[]): Generator<Entries[]> {
  if (lexicons.length === 0) yield [];
  else
    for (const entry of lexicons[0])
      for (const rest of eachChoice(lexicons.slice(1))) yield [[entry], ...rest];
}
