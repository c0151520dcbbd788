/** The moves that build a given tree, for a parser to learn from. */
import { findNonProjectiveArcs } from '../../tree/projectivity';
import { dependentsOf, ROOT, rootsOf, type Heads, type Tree, type WordId } from '../../tree/tree';
import { UNLABELLED } from '../inventory';
import {
  applyMove,
  dependentCount,
  dependentOfMove,
  EXTRACT,
  headOfMove,
  INSERT,
  isLegal,
  LEFT,
  LEFT_2,
  LEFT_3,
  nodesUnder,
  RIGHT,
  RIGHT_2,
  RIGHT_3,
  SHIFT,
  startConfiguration,
  SWAP,
  unattachedIn,
  type Configuration,
  type Move,
  type Subtree,
} from './configuration';

export interface Derivation {
  readonly moves: readonly Move[];
  /** The tree that the moves build: the one given, with any arc that is out of their reach lifted. */
  readonly heads: Heads;
}

const NEAREST_ARCS = [RIGHT, LEFT];
const ATTARDI_ARCS = [RIGHT, LEFT, RIGHT_2, LEFT_2, RIGHT_3, LEFT_3];
/** Places for `EXTRACT` are found by trying each, so the search is kept to what real sentences need. */
const MOST_EXTRACTS = 2;
const MOST_UNATTACHED_FOR_EXTRACT = 16;

/** Attardi's moves cannot build every tree. An arc that they cannot reach is lifted to its head's head. */
export function deriveByAttardi(annotated: Heads, hasSingleRoot: boolean): Derivation {
  for (const heads = [...annotated]; ;) {
    const target = targetOf(heads, hasSingleRoot);
    const plain = runAttardi(target, []);
    const { moves, end } = withExtracts(target, plain);
    if (!end.input) return { moves, heads };
    const word = wordToLift(target, plain.end);
    heads[word] = heads[heads[word]];
  }
}

/** The shares of these trees, and of their arcs, that Attardi's moves build as they are. */
export function measureCoverage(trees: readonly Tree[]): { trees: number; arcs: number } {
  const hasSingleRoot = trees.every(({ heads }) => rootsOf(heads).length === 1);
  const lifted = trees.map(
    ({ heads }) =>
      deriveByAttardi(heads, hasSingleRoot).heads.filter((head, word) => head !== heads[word]).length,
  );
  const words = trees.reduce((sum, tree) => sum + tree.words.length, 0);
  return {
    trees: lifted.filter((count) => count === 0).length / trees.length,
    arcs: 1 - lifted.reduce((sum, count) => sum + count, 0) / words,
  };
}

/** Builds any tree, and swaps as late as it can: Nivre, Kuhlmann and Hall (2009). */
export function deriveBySwaps(heads: Heads, hasSingleRoot: boolean): Derivation {
  const target = targetOf(heads, hasSingleRoot);
  const place = projectiveOrder(heads);
  const component = new Int32Array(heads.length);
  for (const top of unattachedIn(run(target, NEAREST_ARCS, () => SHIFT).end)) {
    for (const { word } of nodesUnder(top)) component[word] = top.word;
  }
  const { moves } = run(target, NEAREST_ARCS, ({ stack, input }) => {
    const next = input?.top.word ?? ROOT;
    const canWait = input?.rest !== undefined && component[input.rest.top.word] === component[next];
    return place[next] < place[stack.top.word] && !canWait ? SWAP : SHIFT;
  });
  return { moves, heads };
}

interface Target {
  readonly heads: Heads;
  readonly hasSingleRoot: boolean;
  isComplete(node: Subtree): boolean;
  canAttach(dependent: Subtree, head: Subtree): boolean;
}

function targetOf(heads: Heads, hasSingleRoot: boolean): Target {
  const dependents = dependentsOf(heads);
  const isComplete = (node: Subtree): boolean => dependentCount(node) === dependents[node.word].length;
  return {
    heads,
    hasSingleRoot,
    isComplete,
    canAttach: (dependent, head) => heads[dependent.word] === head.word && isComplete(dependent),
  };
}

interface Run {
  readonly moves: readonly Move[];
  /** Has input left if the run got stuck. */
  readonly end: Configuration;
}

/** Makes each arc as soon as it can, and otherwise asks for a move. */
function run(
  target: Target,
  arcMoves: readonly Move[],
  otherwise: (configuration: Configuration, step: number) => Move,
): Run {
  const moves: Move[] = [];
  let now = startConfiguration(target.heads.length - 1);
  const isDue = (move: Move): boolean =>
    isLegal(move, now, target.hasSingleRoot) &&
    target.canAttach(dependentOfMove(move, now), headOfMove(move, now));
  while (now.input) {
    const move = arcMoves.find(isDue) ?? otherwise(now, moves.length);
    if (!isLegal(move, now, target.hasSingleRoot)) break;
    moves.push(move);
    now = applyMove(now, move, UNLABELLED);
  }
  return { moves, end: now };
}

function runAttardi(target: Target, extractSteps: readonly number[]): Run {
  return run(target, ATTARDI_ARCS, ({ input, aside }, step) => {
    if (input && aside) {
      const isWanted = target.canAttach(aside.top, input.top) || target.canAttach(input.top, aside.top);
      if (isWanted || !input.rest) return INSERT;
    }
    return extractSteps.includes(step) ? EXTRACT : SHIFT;
  });
}

/** Turns the shift into an `EXTRACT` that lets most arcs be made, the latest of equals, and then another. */
function withExtracts(target: Target, plain: Run): Run {
  const unattached = ({ end }: Run): number => unattachedIn(end).length;
  if (unattached(plain) > MOST_UNATTACHED_FOR_EXTRACT) return plain;
  let best = { attempt: plain, steps: [] as number[] };
  for (let round = 0; round < MOST_EXTRACTS && best.attempt.end.input; round++) {
    const { attempt: base, steps: earlier } = best;
    for (let step = base.moves.length - 1; step > (earlier.at(-1) ?? -1); step--) {
      if (base.moves[step] !== SHIFT) continue;
      const steps = [...earlier, step];
      const attempt = runAttardi(target, steps);
      if (unattached(attempt) < unattached(best.attempt)) best = { attempt, steps };
    }
  }
  return best.attempt;
}

/** The shortest non-projective arc, for choice among those that wait for nothing else. */
function wordToLift(target: Target, stuck: Configuration): WordId {
  const { heads } = target;
  const urgency = new Map(unattachedIn(stuck).map((node) => [node.word, target.isComplete(node) ? 2 : 1]));
  const cost = (word: WordId): number =>
    Math.abs(heads[word] - word) - heads.length * (urgency.get(word) ?? 0);
  return findNonProjectiveArcs(heads)
    .map(({ dependent }) => dependent)
    .reduce((best, word) => (cost(word) < cost(best) ? word : best));
}

/** Each word's place in the order that has no crossing arcs and keeps every head's dependents as they stand. */
function projectiveOrder(heads: Heads): Int32Array {
  const dependents = dependentsOf(heads);
  const place = new Int32Array(heads.length).fill(-1);
  const isOpened = new Uint8Array(heads.length);
  const pending = [ROOT];
  for (let word = pending.pop(), count = 0; word !== undefined; word = pending.pop()) {
    if (isOpened[word]) place[word] = count++;
    else pending.push(...[word, ...dependents[word]].sort((a, b) => b - a));
    isOpened[word] = 1;
  }
  return place;
}
