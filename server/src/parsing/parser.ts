import type { Parameters } from '../learning/model-format';
import type { TrainingOptions } from '../learning/training';
import type { HeadAndRelation } from '../tree/arc';
import type { Tree, Word, WordId } from '../tree/tree';

/** A parser never reads a word's `deprel`, so the words of a finished tree can be parsed as they are. */
export interface WordToParse extends Omit<Word, 'deprel'> {
  /** What the annotator has filled in. It is kept, and guides the rest. */
  readonly knownHead?: WordId;
  readonly knownDeprel?: string;
}

export type Tags = Pick<Word, 'lemma' | 'upos' | 'feats'>;

export interface ParsedWord extends HeadAndRelation {
  /** From `joint` and `ensemble`, for a word whose UPOS is not filled in. */
  readonly tags?: Tags;
  /** From `ensemble`: what each member chose. */
  readonly votes?: readonly HeadAndRelation[];
}

export function withTags(words: readonly WordToParse[], parsed?: readonly ParsedWord[]): WordToParse[] {
  return words.map((word, index) => ({ ...word, ...parsed?.[index].tags }));
}

export interface Parser {
  /** It learned from trees in which several words depend on the root. */
  readonly allowsSeveralRoots: boolean;
  /**
   * Always a tree, with word `id` at `[id - 1]`. A known head gives way only where the known heads rule out any
   * tree, which `completeSentence` tells beforehand.
   */
  parse(words: readonly WordToParse[]): readonly ParsedWord[];
  /**
   * For a word, each head's log-probability plus a constant, by ID. It goes by the words and their tags alone, not by
   * any arc. `graph` and `ensemble` learn it, and the others estimate it from counts and distance.
   */
  headScorer(words: readonly WordToParse[]): (word: WordId) => Float32Array;
}

export const LEARNER_NAMES = ['svm', 'maxent', 'mlp'] as const;
export type LearnerName = (typeof LEARNER_NAMES)[number];

/** `forward` reads from the first word to the last: Ponti's LR. `backward` is his RL. */
export const DIRECTIONS = ['forward', 'backward'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface ParserOptions extends TrainingOptions<Tree> {
  /** Fewer epochs, and in `ensemble` fewer members. */
  readonly isQuick?: boolean;
  /** For `shift-reduce`, and the second parser of `revision`. */
  readonly learner?: LearnerName;
  /** For `shift-reduce`, `joint`, and the second parser of `revision`: Rev2 is backward and Rev3 forward. */
  readonly direction?: Direction;
  /** For the same three: a text in DeSR's notation. `train` throws `FeatureModelError` on a mistake in it. */
  readonly featureModel?: string;
  /** For `joint`: learn no tags, which saves time where every word will have them. */
  readonly skipsTagger?: boolean;
}

export type ParserParameters = Parameters & { readonly settings: object };

/** A way of learning to parse. `load` throws `ModelError` on parameters that `train` cannot have made. */
export interface ParserMethod {
  train(trees: readonly Tree[], options: ParserOptions): ParserParameters;
  load(parameters: Parameters): Parser;
}
