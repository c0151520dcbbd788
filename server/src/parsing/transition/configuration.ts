/**
 * The state of a transition-based parser, and the moves between states. A move makes a new state that shares most
 * of the old one, so a beam can keep many at little cost.
 */
import { NO_HEAD, ROOT, type WordId } from '../../tree/tree';
import type { Arcs } from '../corpus';
import { UNLABELLED } from '../inventory';

/** A word with the dependents that it has so far. */
export interface Subtree {
  readonly word: WordId;
  /** Its row in the word table, which is its ID unless the parser chose other tags for it. */
  readonly row: number;
  readonly head: WordId;
  readonly relation: number;
  /** The dependent attached last on each side. */
  readonly before: Subtree | undefined;
  readonly after: Subtree | undefined;
  /** The sibling that was attached just earlier on the same side. */
  readonly inner: Subtree | undefined;
  readonly beforeCount: number;
  readonly afterCount: number;
  /** A bit for each relation among its dependents. */
  readonly relationBits: number;
}

export interface Stack {
  readonly top: Subtree;
  readonly rest: Stack | undefined;
}

/** The root lies at the bottom of the stack. The parse is over when the input is used up. */
export interface Configuration {
  readonly stack: Stack;
  readonly input: Stack | undefined;
  /** Attardi's temporary stack. */
  readonly aside: Stack | undefined;
}

/**
 * With s1, s2, s3 on the stack and n next in the input, and named as in Attardi (2006):
 * - `RIGHT`, `RIGHT_2`, `RIGHT_3` make s1, s2 or s3 a dependent of n.
 * - `LEFT` makes n a dependent of s1, and returns s1 to the input.
 * - `LEFT_2`, `LEFT_3` make n a dependent of s2 or s3, and return the words above that one to the input.
 * - `EXTRACT` sets s2 aside and shifts, and `INSERT` brings it back.
 * - `SWAP`, from Nivre (2009), returns s1 to the input behind n.
 */
export const [SHIFT, RIGHT, LEFT, SWAP, RIGHT_2, LEFT_2, RIGHT_3, LEFT_3, EXTRACT, INSERT] = Array(10).keys();
export const MOVE_COUNT = INSERT + 1;
export type Move = number;

/** By move: how deep in the stack its arc reaches, or 0 if it makes none. */
const DEPTH = [0, 1, 1, 0, 2, 2, 3, 3, 0, 0];

export function makesArc(move: Move): boolean {
  return DEPTH[move] > 0;
}

/** Whether the move's arc has its head in the input. */
export function isRight(move: Move): boolean {
  return move === RIGHT || move === RIGHT_2 || move === RIGHT_3;
}

export function leaf(word: WordId, row: number = word): Subtree {
  return {
    word,
    row,
    head: NO_HEAD,
    relation: UNLABELLED,
    before: undefined,
    after: undefined,
    inner: undefined,
    beforeCount: 0,
    afterCount: 0,
    relationBits: 0,
  };
}

export function startConfiguration(wordCount: number): Configuration {
  let input: Stack | undefined;
  for (let word = wordCount; word > ROOT; word--) input = { top: leaf(word), rest: input };
  return { stack: { top: leaf(ROOT), rest: undefined }, input, aside: undefined };
}

/** The stack from the word that the move's arc reaches, if it is that deep. */
export function reachedBy(move: Move, { stack }: Configuration): Stack | undefined {
  return DEPTH[move] === 1 ? stack : DEPTH[move] === 2 ? stack.rest : stack.rest?.rest;
}

/** The two ends of the arc that a legal move makes. */
export function headOfMove(move: Move, configuration: Configuration): Subtree {
  return present(isRight(move) ? configuration.input : reachedBy(move, configuration)).top;
}

export function dependentOfMove(move: Move, configuration: Configuration): Subtree {
  return present(isRight(move) ? reachedBy(move, configuration) : configuration.input).top;
}

/** The last word is never shifted, so that some move is legal until there is a tree. */
export function isLegal(move: Move, configuration: Configuration, hasSingleRoot: boolean): boolean {
  const { stack, input, aside } = configuration;
  if (!input) return false;
  if (move === SHIFT) return input.rest !== undefined;
  if (move === SWAP) return stack.rest !== undefined && stack.top.word < input.top.word;
  if (move === EXTRACT) return input.rest !== undefined && stack.rest?.rest !== undefined;
  if (move === INSERT) return aside !== undefined;
  const reached = reachedBy(move, configuration);
  if (!reached) return false;
  if (reached.top.word !== ROOT) return true;
  if (isRight(move)) return false;
  const endsParse = move === LEFT && !input.rest;
  return endsParse ? !aside : !hasSingleRoot;
}

export function applyMove(configuration: Configuration, move: Move, relation: number): Configuration {
  const { stack, aside } = configuration;
  const { top: next, rest: later } = present(configuration.input);
  switch (move) {
    case SHIFT:
      return { stack: push(next, stack), input: later, aside };
    case SWAP:
      return { stack: present(stack.rest), input: push(next, push(stack.top, later)), aside };
    case EXTRACT:
      return {
        stack: push(next, without(stack, 2)),
        input: later,
        aside: push(present(stack.rest).top, aside),
      };
    case INSERT:
      return { stack: push(present(aside).top, stack), input: configuration.input, aside: aside?.rest };
  }
  const { top: reached, rest: below } = present(reachedBy(move, configuration));
  if (isRight(move)) {
    return { stack: without(stack, DEPTH[move]), input: push(attach(next, reached, relation), later), aside };
  }
  const head = attach(reached, next, relation);
  if (move === LEFT && below) return { stack: below, input: push(head, later), aside };
  let input = later;
  if (move !== LEFT) input = push(stack.top, input);
  if (move === LEFT_3) input = push(present(stack.rest).top, input);
  return { stack: push(head, below), input, aside };
}

export function retagNext({ stack, input, aside }: Configuration, row: number): Configuration {
  const { top, rest } = present(input);
  return { stack, input: push(leaf(top.word, row), rest), aside };
}

export function dependentCount({ beforeCount, afterCount }: Subtree): number {
  return beforeCount + afterCount;
}

/** The words that have no head yet, the root included. */
export function unattachedIn({ stack, input, aside }: Configuration): Subtree[] {
  const nodes: Subtree[] = [];
  for (const start of [stack, input, aside])
    for (let list = start; list; list = list.rest) nodes.push(list.top);
  return nodes;
}

/** The node and everything below it. */
export function nodesUnder(top: Subtree): Subtree[] {
  const nodes = [top];
  for (const { before, after, inner } of nodes) {
    if (before) nodes.push(before);
    if (after) nodes.push(after);
    if (inner) nodes.push(inner);
  }
  return nodes;
}

/** The tree of a finished parse, and each word's row. */
export function readArcs({ stack }: Configuration): Arcs & { readonly rows: readonly number[] } {
  const nodes = nodesUnder(stack.top).sort((a, b) => a.word - b.word);
  return {
    heads: nodes.map(({ head }) => head),
    relations: nodes.map(({ relation }) => relation),
    rows: nodes.map(({ row }) => row),
  };
}

function attach(head: Subtree, dependent: Subtree, relation: number): Subtree {
  const isBefore = dependent.word < head.word;
  // Written out in full: a spread is several times slower, and this is the innermost step.
  const attached: Subtree = {
    word: dependent.word,
    row: dependent.row,
    head: head.word,
    relation,
    before: dependent.before,
    after: dependent.after,
    inner: isBefore ? head.before : head.after,
    beforeCount: dependent.beforeCount,
    afterCount: dependent.afterCount,
    relationBits: dependent.relationBits,
  };
  return {
    word: head.word,
    row: head.row,
    head: NO_HEAD,
    relation: UNLABELLED,
    before: isBefore ? attached : head.before,
    after: isBefore ? head.after : attached,
    inner: undefined,
    beforeCount: head.beforeCount + Number(isBefore),
    afterCount: head.afterCount + Number(!isBefore),
    relationBits: head.relationBits | (1 << (relation % 30)),
  };
}

function push(top: Subtree, rest: Stack | undefined): Stack {
  return { top, rest };
}

function without(list: Stack, depth: number): Stack {
  return depth === 1 ? present(list.rest) : push(list.top, without(present(list.rest), depth - 1));
}

function present(list: Stack | undefined): Stack {
  if (!list) throw new Error('The move is not legal here');
  return list;
}
