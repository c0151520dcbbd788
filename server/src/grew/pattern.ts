/**
 * Turns the clauses of `pattern`, `with` or `without` into a backtracking search, which tests each condition as soon
 * as its names are bound.
 *
 * Names are bound in the order in which Grew binds them. That order decides which match a rule takes first, and so
 * the result of rules that compete. It also decides counts: an edge that leads to a new node matches once for each
 * edge that fits, and an unnamed edge between two bound nodes matches once.
 */
import { compileConditions, isBareName } from './conditions';
import { GrewError } from './errors';
import { compileLabelTest } from './feature-tests';
import { MAX_CLAUSES } from './limits';
import type { Condition, Stage, Step } from './match';
import type { Scope } from './scope';
import { checkLink, followLink, tryEveryNode, tryHeads, type Link } from './stages';
import type { Clause, EdgeClause, RequestItem } from './syntax/syntax-tree';

/** Declares the new names in `scope`. The names that it has already are bound before this search starts. */
export function compilePattern(
  items: readonly RequestItem[],
  scope: Scope,
  isFilter: boolean,
): (last: Step) => Step {
  const clauses = items.flatMap((item) => item.clauses);
  const size = clauses.reduce(
    (sum, clause) => sum + (clause.kind === 'node' ? clause.alternatives[0].length || 1 : 1),
    0,
  );
  if (size > MAX_CLAUSES)
    throw new GrewError(
      `This has more clauses and features than the limit of ${MAX_CLAUSES}.`,
      items[0].keyword.place,
    );
  const bound = { nodes: new Set(scope.nodeNames.keys()), edges: new Set(scope.edgeNames.keys()) };
  for (const clause of clauses) declareNames(clause, scope);
  const links: Link[] = [];
  const conditions: Condition[] = [];
  for (const clause of clauses) {
    const found = linksOf(clause, scope);
    if (found.length > 0) links.push(...found);
    else conditions.push(...compileConditions(clause, scope));
  }
  const stages = plan(scope.nodeNames, links, conditions, bound, isFilter);
  return (last) => stages.reduceRight((next, stage) => stage(next), last);
}

function joinsTwoNodes(clause: Clause): clause is EdgeClause {
  return clause.kind === 'edge' && clause.source.kind !== 'star' && clause.target.kind !== 'star';
}

function declareNames(clause: Clause, scope: Scope): void {
  const nodes = joinsTwoNodes(clause)
    ? [clause.source, clause.target]
    : clause.kind === 'node'
      ? [clause.name]
      : [];
  for (const node of nodes) if (!scope.nodeNames.includes(node.text)) scope.declare('node', node);
  if (joinsTwoNodes(clause) && clause.name) scope.declare('edge', clause.name);
}

/** Of several links between the same two nodes, Grew follows the named ones first, and then these kinds, last first. */
const LINK_KINDS = ['neighbour', 'one-of', 'none-of', 'expression', 'features'];

function linksOf(clause: Clause, scope: Scope): Link[] {
  if (joinsTwoNodes(clause)) {
    const [source, target] = [scope.slot('node', clause.source), scope.slot('node', clause.target)];
    const edge = clause.name && scope.slot('edge', clause.name);
    const rank = clause.name?.text ?? String(LINK_KINDS.indexOf(clause.label.kind));
    return [{ source, target, rank, edge, fits: compileLabelTest(clause.label, scope) }];
  }
  if (clause.kind !== 'comparison' || !isBareName(clause.left) || !isBareName(clause.right)) return [];
  if (clause.sign.text !== '<' && clause.sign.text !== '>') return [];
  const [source, target] = [scope.slot('node', clause.left.term), scope.slot('node', clause.right.term)];
  const offset = clause.sign.text === '<' ? 1 : -1;
  const rank = String(LINK_KINDS.indexOf('neighbour'));
  return [
    { source, target, rank, offset },
    { source: target, target: source, rank, offset: -offset },
  ];
}

function plan(
  names: readonly string[],
  links: readonly Link[],
  conditions: readonly Condition[],
  bound: { readonly nodes: Set<number>; readonly edges: Set<number> },
  isFilter: boolean,
): Stage[] {
  const stages: Stage[] = [];
  const waiting = new Set(conditions);
  const sorted = links.toSorted(
    (a, b) => compare(names[a.target], names[b.target]) || compare(a.rank, b.rank),
  );
  const toFollow = sorted.filter(({ source }) => bound.nodes.has(source));
  const isTarget = (node: number): number => Number(links.some(({ target }) => target === node));
  const starts = [...names.keys()].sort((a, b) => isTarget(a) - isTarget(b) || compare(names[b], names[a]));
  const linkToBound = (node: number): Link | undefined =>
    links.find(({ source, target }) => source === node && bound.nodes.has(target));

  /** Returns the slots whose nodes this one must differ from. A name that ends in `$` may stand for any node. */
  const bind = (node: number): number[] => {
    const others = [...bound.nodes].filter(
      (other) => !names[other].endsWith('$') && !names[node].endsWith('$'),
    );
    bound.nodes.add(node);
    toFollow.push(...sorted.filter(({ source }) => source === node));
    return others;
  };

  for (;;) {
    for (const condition of waiting) {
      if (!condition.nodes.every((node) => bound.nodes.has(node))) continue;
      if (!condition.edges.every((edge) => bound.edges.has(edge))) continue;
      stages.push(condition.stage);
      waiting.delete(condition);
    }
    const link = toFollow.pop();
    if (link) {
      stages.push(bound.nodes.has(link.target) ? checkLink(link) : followLink(link, bind(link.target)));
      if (link.edge !== undefined) bound.edges.add(link.edge);
      continue;
    }
    const unbound = starts.filter((node) => !bound.nodes.has(node));
    if (unbound.length === 0) return stages;
    // A filter only asks whether there is a match, so it may take the cheapest order.
    const node = (isFilter ? unbound.find(linkToBound) : undefined) ?? unbound[0];
    const toDependent = linkToBound(node);
    stages.push(toDependent ? tryHeads(toDependent, bind(node)) : tryEveryNode(node, bind(node)));
  }
}

function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
