/** A treebank's parser: self-trained, or from a file. */
import { ModelError } from '../../learning/model-format';
import {
  isParserMethod,
  PARSER_METHOD_NAMES,
  PARSER_METHODS,
  type ParserMethodName,
} from '../../parsing/methods';
import type { Parser, WordToParse } from '../../parsing/parser';
import { openModel } from '../files/saved-model';
import { foldToJudge, type SelfTrainingPlan, type Trained } from './self-training';

/** Even so few trees give a parser whose output is quicker to correct than to write. */
const MIN_TREES = 3;

/** For filling in unfinished sentences: it learns from every tree. A few seconds, and then a few minutes. */
export const COMPLETION_PLAN: SelfTrainingPlan = {
  method: 'ensemble',
  maxWords: 40_000,
  minTrees: MIN_TREES,
  isCrossFitted: false,
  preview: { method: 'graph', maxWords: 6_000, isQuick: true },
};

/** For judging finished sentences: three folds, each with the cheaper settings. */
export const COMPARISON_PLAN: SelfTrainingPlan = {
  method: 'ensemble',
  maxWords: 40_000,
  isQuick: true,
  minTrees: MIN_TREES,
  isCrossFitted: true,
  preview: { method: 'graph', maxWords: 3_000, isQuick: true },
};

/** `formerKeys` are a block's, for a sentence that has been edited since the training. */
export type ParserChooser = (words: readonly WordToParse[], formerKeys?: readonly number[]) => Parser;

/** Takes what `selfTrain` gave for a parser's plan. A fold's parser is loaded when it is first chosen. */
export function parserChooser(trained: Trained): ParserChooser {
  const method = PARSER_METHODS[trained.method as ParserMethodName];
  const parsers: (Parser | undefined)[] = [];
  return (words, formerKeys) => {
    const fold = foldToJudge(trained, words, formerKeys);
    return (parsers[fold] ??= method.load(trained.folds[fold]));
  };
}

export function openParser(path: string): Promise<Parser> {
  return openModel(path, (model) => {
    if (isParserMethod(model.method)) return PARSER_METHODS[model.method].load(model);
    throw new ModelError(
      `is of the method "${model.method}", not of one for parsing (${PARSER_METHOD_NAMES.join(', ')})`,
    );
  });
}
