/** A parser reads backward by reading the mirrored sentence forward. */
import * as z from 'zod/mini';
import { readChecked } from '../learning/model-format';
import { reorderTree, ROOT, wordIds, type Tree, type WordId } from '../tree/tree';
import { DIRECTIONS, type Direction, type Parser, type ParserMethod, type WordToParse } from './parser';

const settingsSchema = z.object({ direction: z.enum(DIRECTIONS) });

/** Gives a method that only reads forward the option `direction`. */
export function inEitherDirection(method: ParserMethod): ParserMethod {
  return {
    train(trees, { direction = 'forward', ...options }) {
      const { settings, arrays } = method.train(treesFacing(direction, trees), options);
      return { settings: { ...settings, direction }, arrays };
    },
    load(parameters) {
      const { direction } = readChecked(settingsSchema, parameters.settings);
      return direction === 'forward' ? method.load(parameters) : mirrorParser(method.load(parameters));
    },
  };
}

function mirrorId(word: WordId, wordCount: number): WordId {
  return word === ROOT ? ROOT : wordCount + 1 - word;
}

export function treesFacing(direction: Direction, trees: readonly Tree[]): readonly Tree[] {
  if (direction === 'forward') return trees;
  return trees.map((tree) => reorderTree(tree, wordIds(tree.heads).reverse()));
}

function mirrorParser(parser: Parser): Parser {
  return {
    allowsSeveralRoots: parser.allowsSeveralRoots,
    parse: (words) =>
      parser
        .parse(mirrorWords(words))
        .map((attachment) => ({ ...attachment, head: mirrorId(attachment.head, words.length) }))
        .reverse(),
    headScorer(words) {
      const scoreHeads = parser.headScorer(mirrorWords(words));
      return (word) =>
        scoreHeads(mirrorId(word, words.length)).map(
          (_, head, scores) => scores[mirrorId(head, words.length)],
        );
    },
  };
}

function mirrorWords(words: readonly WordToParse[]): WordToParse[] {
  return words
    .map((word) =>
      word.knownHead === undefined || word.knownHead > words.length
        ? word
        : { ...word, knownHead: mirrorId(word.knownHead, words.length) },
    )
    .reverse();
}
