/**
 * The read-only graph of a sentence: its words and empty nodes, with their basic and enhanced arcs. It tolerates every
 * error. An arc that cannot be made out is missing, and the arcs may go in a circle. All but `heads` is made on demand.
 */
import { parseAttributes, parseDeps, type Attribute } from '../conllu/cell-lists';
import { sentencesOf, type BlockSource } from '../conllu/file';
import { UNSPECIFIED, wordNumber, wordRange, type Row } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import { mayBeRow, type Sentence } from '../conllu/sentence';
import { knownRelation } from '../conllu/universal';
import { dominanceOf, type Dominates } from './dominance';
import { needsSingleRoot, NO_HEAD, reachesRoot, ROOT, rootsOf, type Heads, type Tree } from './tree';

export interface EnhancedArc {
  /** The position of a node, `ROOT`, or `NO_HEAD` for an ID that no node has. */
  readonly head: number;
  readonly relation: string;
}

export interface MultiwordToken {
  readonly row: Row;
  readonly words: readonly GraphNode[];
}

/** A word or an empty node. */
export class GraphNode {
  /** Nothing for a root, an empty node, and a word whose HEAD names no word. */
  readonly head: GraphNode | undefined = undefined;
  /** In the order of the sentence. */
  readonly dependents: readonly GraphNode[] = [];
  /** The universal part of DEPREL, or the empty string where DEPREL is no relation of UD. */
  readonly relation: string;

  constructor(
    private readonly graph: SentenceGraph,
    /** From 1, with the empty nodes after all the words. In a sound sentence a word's position is its ID. */
    readonly position: number,
    readonly row: Row,
  ) {
    this.relation = knownRelation(row.deprel) ?? '';
  }

  get feats(): Attribute[] {
    return parseAttributes(this.row.feats);
  }

  get misc(): Attribute[] {
    return parseAttributes(this.row.misc);
  }

  get deps(): EnhancedArc[] {
    return parseDeps(this.row.deps).map(({ head, relation }) => ({
      head: this.graph.positionOf(head),
      relation,
    }));
  }
}

export class SentenceGraph implements Tree {
  readonly words: readonly Row[];
  /** By position, for the words alone. */
  readonly heads: Heads;
  readonly #rows: readonly Row[];
  readonly #isInOrder: boolean;
  #nodes: readonly GraphNode[] | undefined;
  #positions: ReadonlyMap<string, number> | undefined;
  #dominates: Dominates | undefined;

  constructor({ words, rows }: Pick<Sentence, 'words' | 'rows'>) {
    this.words = words;
    this.#rows = rows;
    const isInOrder = (this.#isInOrder = isNumberedInOrder(words));
    const heads = [NO_HEAD];
    for (const { head, cells, columns } of words) {
      const position = isInOrder ? wordNumber(head) : this.positionOf(head);
      heads.push(cells.length === columns.names.length && position <= words.length ? position : NO_HEAD);
    }
    this.heads = heads;
  }

  /** The words and then the empty nodes, so that the node at a position is `nodes[position - 1]`. */
  get nodes(): readonly GraphNode[] {
    if (this.#nodes) return this.#nodes;
    // Not `map`, whose arrays change their kind once it is compiled, so that all their readers are compiled twice.
    const nodes: GraphNode[] = [];
    for (const row of this.#nodeRows()) nodes.push(new GraphNode(this, nodes.length + 1, row));
    for (let word = 1; word < this.heads.length; word++) {
      if (this.heads[word] > ROOT) attach(nodes[word - 1], nodes[this.heads[word] - 1]);
    }
    return (this.#nodes = nodes);
  }

  get wordNodes(): readonly GraphNode[] {
    return this.nodes.length === this.words.length ? this.nodes : this.nodes.slice(0, this.words.length);
  }

  /** A token whose range is wrong has those of its words that exist. */
  get multiwordTokens(): MultiwordToken[] {
    const tokens = this.#rows.filter(({ kind }) => kind === 'multiword-token');
    return tokens.map((row) => ({ row, words: this.#wordsBetween(...wordRange(row)) }));
  }

  /** The position of the node that an ID names: `ROOT` for 0, and `NO_HEAD` if it names none. */
  positionOf(id: string): number {
    const word = this.#isInOrder ? wordNumber(id) : NO_HEAD;
    if (word >= ROOT && word <= this.words.length) return word;
    this.#positions ??= positionsById(this.#nodeRows(), this.words);
    return this.#positions.get(id) ?? NO_HEAD;
  }

  /** Nothing for the row of a multiword token. */
  nodeOf({ line }: Pick<Row, 'line'>): GraphNode | undefined {
    return this.nodes.find(({ row }) => row.line === line);
  }

  /** Whether the word at one position is the word at another, or lies below it. */
  dominates(ancestor: number, word: number): boolean {
    return (this.#dominates ??= dominanceOf(this.heads))(ancestor, word);
  }

  #nodeRows(): readonly Row[] {
    const emptyNodes = this.#rows.filter(({ kind }) => kind === 'empty-node');
    return emptyNodes.length === 0 ? this.words : [...this.words, ...emptyNodes];
  }

  #wordsBetween(firstId: number, lastId: number): GraphNode[] {
    const [first, last] = [firstId, lastId].map((id) => this.positionOf(String(id)));
    if (first > ROOT && last > ROOT) return this.nodes.slice(first - 1, last);
    return this.wordNodes.filter(({ row }) => Number(row.id) >= firstId && Number(row.id) <= lastId);
  }
}

/** The graph of a sentence that is a tree, and otherwise nothing. The checks say why it is none. */
export function treeOf(sentence: Sentence, scheme: Scheme): SentenceGraph | undefined {
  const { words, rows, strays } = sentence;
  if (words.length === 0 || strays.some(({ text }) => mayBeRow(text))) return undefined;
  if (!rows.every((row) => row.hasAllColumns) || !isNumberedInOrder(words)) return undefined;
  const graph = new SentenceGraph(sentence);
  if (!reachesRoot(graph.heads)) return undefined;
  return needsSingleRoot(scheme) && rootsOf(graph.heads).length > 1 ? undefined : graph;
}

export function* treesOf(file: BlockSource): Generator<SentenceGraph> {
  for (const { sentence } of sentencesOf(file)) {
    const tree = treeOf(sentence, file.dialect.scheme);
    if (tree) yield tree;
  }
}

export function isNumberedInOrder(words: readonly Row[]): boolean {
  return words.every((word, index) => word.kind === 'word' && wordNumber(word.id) === index + 1);
}

/** The one place that writes to a node, while its graph is being built. */
function attach(dependent: { head: GraphNode | undefined } & GraphNode, head: GraphNode): void {
  dependent.head = head;
  (head.dependents as GraphNode[]).push(dependent);
}

/** What each ID means to whoever wrote it, also where a line was copied or an ID mistyped. */
function positionsById(nodes: readonly Row[], words: readonly Row[]): Map<string, number> {
  const positions = new Map<string, number>();
  nodes.forEach(({ id, head }, index) => {
    const rival = positions.get(id);
    // Of two rows with one ID, the one not yet attached is the newcomer.
    if (rival === undefined || (nodes[rival - 1].head === UNSPECIFIED && head !== UNSPECIFIED))
      positions.set(id, index + 1);
  });
  words.forEach(({ id }, index) => {
    // In 1, 2, 33, 4 the third word is still word 3. In 1, 2, 4, 5 word 3 is gone.
    const next = words.at(index + 1);
    const isInPlace = next ? next.id === String(index + 2) : !(Number(id) > index + 1);
    if (isInPlace && !positions.has(String(index + 1))) positions.set(String(index + 1), index + 1);
  });
  positions.delete(UNSPECIFIED);
  return positions.set(String(ROOT), ROOT);
}
