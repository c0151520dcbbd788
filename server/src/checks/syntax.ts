import type { Row } from '../conllu/row';
import type { Sentence } from '../conllu/sentence';
import { ROOT, type Heads } from '../tree/tree';
import { knownRelation } from './rules/labels';

/** A word of a sound UD tree, as the guidelines speak of it. */
export interface Node {
  readonly id: number;
  readonly row: Row;
  /** The universal part of DEPREL. It is empty where that is missing or reported as wrong. */
  readonly relation: string;
  readonly head: Node | undefined;
  /** In the order of the sentence. */
  readonly dependents: readonly Node[];
}

interface GrowingNode extends Node {
  head: Node | undefined;
  readonly dependents: Node[];
}

export function nodesOf({ words }: Sentence, heads: Heads): Node[] {
  // Not `map`, whose arrays change their kind once it is compiled, so that all their readers are compiled twice.
  const nodes: GrowingNode[] = [];
  for (const row of words) {
    const relation = knownRelation(row.deprel) ?? '';
    nodes.push({ id: nodes.length + 1, row, relation, head: undefined, dependents: [] });
  }
  for (const node of nodes) {
    if (heads[node.id] === ROOT) continue;
    const head = nodes[heads[node.id] - 1];
    node.head = head;
    head.dependents.push(node);
  }
  return nodes;
}
