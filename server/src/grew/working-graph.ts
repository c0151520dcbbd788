import { MAX_LINE_CHARACTERS } from '../conllu/limits';
import { grouped } from '../wording/figures';
import { RewriteError } from './errors';
import { featureReader } from './features';
import {
  ADDED_NODE,
  DELETED,
  isSameEdge,
  NO_EDGES,
  UNORDERED,
  withEdge,
  type Edge,
  type Graph,
  type Node,
} from './graph';

/** A graph that commands can change. Nodes and lists of edges are replaced, never changed, so a copy is cheap. */
export class WorkingGraph implements Graph {
  readonly comments: Graph['comments'];
  readonly nodes: Node[];
  readonly outgoing: (readonly Edge[])[];
  readonly incoming: (readonly Edge[])[];
  readonly order: number[];
  readonly positions: number[];
  /** Goes up with each change that makes a difference. */
  revision: number;

  constructor(graph: Graph) {
    this.comments = graph.comments;
    this.nodes = graph.nodes.slice();
    this.outgoing = graph.outgoing.slice();
    this.incoming = graph.incoming.slice();
    this.order = graph.order.slice();
    this.positions = graph.positions.slice();
    this.revision = graph instanceof WorkingGraph ? graph.revision : 0;
  }

  hasEdge(edge: Edge): boolean {
    return this.incoming[edge.target].some((other) => isSameEdge(other, edge));
  }

  addEdge(edge: Edge): void {
    if (this.hasEdge(edge)) return;
    this.outgoing[edge.source] = withEdge(this.outgoing[edge.source], edge);
    this.incoming[edge.target] = withEdge(this.incoming[edge.target], edge);
    this.revision++;
  }

  deleteEdge(edge: Edge): void {
    if (!this.hasEdge(edge)) return;
    const isOther = (other: Edge): boolean => !isSameEdge(other, edge);
    this.outgoing[edge.source] = this.outgoing[edge.source].filter(isOther);
    this.incoming[edge.target] = this.incoming[edge.target].filter(isOther);
    this.revision++;
  }

  replaceEdge(old: Edge, edge: Edge): void {
    if (isSameEdge(old, edge)) return;
    this.deleteEdge(old);
    this.addEdge(edge);
  }

  /** No value deletes the feature. */
  setFeature(index: number, name: string, value: string | undefined): void {
    const node = this.nodes[index];
    if (featureReader(name)(node) === value) return;
    if (value !== undefined && value.length > MAX_LINE_CHARACTERS)
      throw new RewriteError(
        `${name} would be longer than the limit of ${grouped(MAX_LINE_CHARACTERS)} characters.`,
      );
    this.nodes[index] = { ...node, changes: new Map(node.changes).set(name, value) };
    this.revision++;
  }

  /** The new node is unordered. */
  addNode(): number {
    this.outgoing.push(NO_EDGES);
    this.incoming.push(NO_EDGES);
    this.positions.push(UNORDERED);
    this.revision++;
    return this.nodes.push(ADDED_NODE) - 1;
  }

  deleteNode(node: number): void {
    for (const edge of [...this.outgoing[node], ...this.incoming[node]]) this.deleteEdge(edge);
    this.unorder(node);
    this.positions[node] = DELETED;
    this.revision++;
  }

  unorder(node: number): void {
    const position = this.positions[node];
    if (position < 0) return;
    this.order.splice(position, 1);
    this.positions[node] = UNORDERED;
    this.renumberFrom(position);
  }

  /** `node` must be unordered. */
  insert(node: number, position: number): void {
    this.order.splice(position, 0, node);
    this.renumberFrom(position);
  }

  private renumberFrom(first: number): void {
    for (let position = first; position < this.order.length; position++)
      this.positions[this.order[position]] = position;
    this.revision++;
  }
}
