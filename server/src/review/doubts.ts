/** What models that did not learn from a tree think of its arcs. */
import { UNSPECIFIED } from '../conllu/row';
import { isRootRelation } from '../conllu/universal';
import type { Parameters } from '../learning/model-format';
import { splitProgress } from '../learning/stages';
import type { TrainingOptions } from '../learning/training';
import { LONG_SENTENCE } from '../parsing/corpus';
import { shiftReduce } from '../parsing/transition/shift-reduce';
import { ROOT, wordIds, type Tree, type WordId } from '../tree/tree';
import { arcOf, type Arc } from './arc';
import { loadAttachmentModel, trainAttachmentModel, type Choices } from './attachment-model';
import { isPunctuation } from './words';

/** Log-probabilities, in nats, given the rest of the tree. */
export interface RatedArc extends Arc {
  readonly ofHead: number;
  /** Of the relation, given the head. */
  readonly ofRelation: number;
  /** Of the head, given the relation. */
  readonly ofFit: number;
}

export interface Doubt {
  readonly annotated: RatedArc;
  /** The best first. There is at least one. */
  readonly alternatives: readonly RatedArc[];
  /** What each parser chose for the word, seeing none of the annotated arcs. */
  readonly votes: readonly Arc[];
}

export interface Doubter {
  readonly attachment: Parameters;
  readonly parsers: readonly Parameters[];
}

/** The two quickest that are unlike each other. Slower parsers found no more mistakes. */
const PARSERS = [{ direction: 'backward' }, { direction: 'forward', learner: 'mlp' }] as const;

/** An arc is let be if both its relation and its fit are likelier than this. */
const LIKELY = Math.log(0.4);
/** An alternative that is less likely than this is not worth weighing. */
const UNLIKELY = Math.log(0.03);
const MOST_ALTERNATIVES = 4;
/** Also for a relation that the model has never seen. */
const LEAST_LOG_PROBABILITY = -12;

export function trainDoubter(trees: readonly Tree[], { seed, onProgress }: TrainingOptions<Tree>): Doubter {
  const [first, ...later] = splitProgress(onProgress, [3, ...PARSERS.map(() => 1)]);
  return {
    attachment: trainAttachmentModel(trees, { seed, onProgress: first }),
    parsers: PARSERS.map((options, index) =>
      shiftReduce.train(trees, { ...options, seed, isQuick: true, onProgress: later[index] }),
    ),
  };
}

/**
 * These are let be: punctuation, which treebanks attach in too many ways; the root, which no one arc can replace;
 * and a sentence that is longer than any learned from.
 */
export function loadDoubter(doubter: Doubter): (tree: Tree) => Doubt[] {
  const model = loadAttachmentModel(doubter.attachment);
  const parsers = doubter.parsers.map((parameters) => shiftReduce.load(parameters));
  return (tree) => {
    if (tree.words.length > LONG_SENTENCE) return [];
    const choicesOf = model(tree);
    const doubts = wordIds(tree.heads)
      .map((word) => arcOf(tree, word))
      .filter(({ head, deprel }) => head !== ROOT && deprel !== UNSPECIFIED)
      .filter(({ word }) => !isPunctuation(tree.words[word - 1]))
      .flatMap((arc) => doubtArc(arc, choicesOf(arc.word)) ?? []);
    const parses = doubts.length > 0 ? parsers.map((parser) => parser.parse(tree.words)) : [];
    const votesOn = (word: WordId): Arc[] =>
      parses.map((parse) => ({ word, head: parse[word - 1].head, deprel: parse[word - 1].deprel }));
    return doubts.map((doubt) => ({ ...doubt, votes: votesOn(doubt.annotated.word) }));
  };
}

export function probabilityOf({ ofHead, ofRelation }: RatedArc): number {
  return Math.exp(ofHead + ofRelation);
}

/** Every parser chose this arc. */
export function isUnanimous({ votes }: Doubt, arc: Arc): boolean {
  return votes.every(({ head, deprel }) => head === arc.head && deprel === arc.deprel);
}

function doubtArc(arc: Arc, choices: Choices): Omit<Doubt, 'votes'> | undefined {
  const { word } = arc;
  const ofRelation = floored(choices.relationsWith(arc.head).get(arc.deprel));
  const ofFit = floored(choices.headsWith(arc.deprel).get(arc.head));
  if (ofRelation > LIKELY && ofFit > LIKELY) return undefined;

  const heads = choices.heads();
  const annotated = { ...arc, ofHead: floored(heads.get(arc.head)), ofRelation, ofFit };
  const alternatives: RatedArc[] = [];
  for (const [head, ofHead] of heads) {
    for (const [deprel, ofRelation] of ofHead > UNLIKELY ? choices.relationsWith(head) : []) {
      if (ofHead + ofRelation < UNLIKELY || deprel === UNSPECIFIED || isRootRelation(deprel)) continue;
      const ofFit = floored(choices.headsWith(deprel).get(head));
      const alternative = { word, head, deprel, ofHead, ofRelation, ofFit };
      if (meritOf(alternative) > meritOf(annotated)) alternatives.push(alternative);
    }
  }
  alternatives.sort((a, b) => meritOf(b) - meritOf(a));
  return alternatives.length > 0
    ? { annotated, alternatives: alternatives.slice(0, MOST_ALTERNATIVES) }
    : undefined;
}

/** The fit counts half, since it says again much of what the other two do. */
function meritOf({ ofHead, ofRelation, ofFit }: RatedArc): number {
  return ofHead + ofRelation + ofFit / 2;
}

function floored(logProbability = -Infinity): number {
  return Math.max(logProbability, LEAST_LOG_PROBABILITY);
}
