/** The options of `train` that concern parsers. */
import { Option } from 'commander';
import { LONG_SENTENCE } from '../parsing/corpus';
import { isParserMethod } from '../parsing/methods';
import { treesFacing } from '../parsing/mirror';
import { DIRECTIONS, LEARNER_NAMES, type ParserOptions } from '../parsing/parser';
import { FeatureModelError } from '../parsing/transition/feature-model';
import { FEATURE_MODELS } from '../parsing/transition/feature-models';
import { measureCoverage } from '../parsing/transition/oracles';
import type { Tree } from '../tree/tree';
import { counted, percent } from '../wording/figures';
import { readBytes } from '../workspace/files/disk';
import { decodeTreebank } from '../workspace/files/treebank-file';
import type { MethodName } from '../workspace/jobs/methods';
import { UserError } from '../workspace/user-error';
import { warn } from './output';

export interface ParserFlags extends Pick<ParserOptions, 'learner' | 'direction'> {
  readonly features?: string;
  readonly quick?: boolean;
}

const TRANSITION_METHODS: readonly MethodName[] = ['shift-reduce', 'revision', 'joint'];
const APPLIES_TO: Readonly<Record<keyof ParserFlags, (method: MethodName) => boolean>> = {
  learner: usesAttardisMoves,
  direction: (method) => TRANSITION_METHODS.includes(method),
  features: (method) => TRANSITION_METHODS.includes(method),
  quick: isParserMethod,
};

export const PARSER_OPTIONS: readonly Option[] = [
  new Option('--learner <learner>', 'for shift-reduce and revision: the classifier').choices(LEARNER_NAMES),
  new Option(
    '--direction <direction>',
    'for those and joint: which way to read; in revision, backward is Rev2 and forward Rev3',
  ).choices(DIRECTIONS),
  new Option(
    '--features <file>',
    `for the same three: a feature model, or one of ${Object.keys(FEATURE_MODELS).join(', ')}`,
  ),
  new Option('--quick', 'for any parser: train several times faster, and a little worse'),
];

export function readParserFlags(method: MethodName, flags: ParserFlags): Partial<ParserOptions> {
  for (const [flag, applies] of Object.entries(APPLIES_TO)) {
    if (flag in flags && !applies(method))
      warn(`--${flag} does not change ${method}, which is trained as usual.`);
  }
  const { learner, direction, features, quick } = flags;
  const featureModel = features === undefined ? undefined : readFeatureText(features);
  return { learner, direction, featureModel, isQuick: quick };
}

/** Reports a mistake in the feature model under the name of its file. */
export async function withFeatureFileErrors<Result>(
  { features }: ParserFlags,
  train: () => Promise<Result>,
): Promise<Result> {
  try {
    return await train();
  } catch (error) {
    if (!(error instanceof FeatureModelError)) throw error;
    throw new UserError(
      `Cannot use the feature model ${features ?? ''}: on line ${error.line}, ${error.reason}.`,
    );
  }
}

/** The trees that the method learns from. Says how many it skips, and refuses if it skips them all. */
export function learnableTrees(method: MethodName, trees: readonly Tree[]): readonly Tree[] {
  if (!isParserMethod(method)) return trees;
  const learnable = trees.filter(({ words }) => words.length <= LONG_SENTENCE);
  if (learnable.length === 0) {
    throw new UserError(
      `Nothing to learn from: a parser skips sentences of more than ${LONG_SENTENCE} words, and there is no other.`,
    );
  }
  const long = trees.length - learnable.length;
  if (long > 0) warn(`Did not learn from ${counted(long, 'sentence')} of more than ${LONG_SENTENCE} words.`);
  return learnable;
}

/** Says how much of these trees a transition parser's moves can build. */
export function reportCoverage(
  method: MethodName,
  trees: readonly Tree[],
  { direction = 'forward' }: ParserFlags,
): void {
  if (!usesAttardisMoves(method)) return;
  const coverage = measureCoverage(treesFacing(direction, trees));
  const built = `Attardi's moves build ${percent(coverage.trees, 1)} of the trees and ${percent(coverage.arcs, 2)} of the arcs.`;
  warn(coverage.arcs < 1 ? `${built} The other arcs were lifted for training.` : built);
}

function usesAttardisMoves(method: MethodName): boolean {
  return method === 'shift-reduce' || method === 'revision';
}

function readFeatureText(nameOrPath: string): string {
  const included = Object.entries(FEATURE_MODELS).find(([name]) => name === nameOrPath);
  return included?.[1] ?? decodeTreebank(readBytes(nameOrPath), nameOrPath).text;
}
