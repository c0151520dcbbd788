/** A parser reads backward by reading the mirrored sentence forward. */
import { reorderTree, ROOT, wordIds, type Tree, type WordId } from '../tree/tree';
import type { Direction, Parser, WordToParse } from './parser';

function mirrorId(word: WordId, wordCount: number): WordId {
  return word === ROOT ? ROOT : wordCount + 1 - word;
}

export function treesFacing(direction: Direction, trees: readonly Tree[]): readonly Tree[] {
  return direction === 'forward'
    ? trees
    : trees.map((tree) => reorderTree(tree, wordIds(tree.heads).reverse()));
}

/** Takes a parser that learned from `treesFacing`, and gives one for sentences as they are written. */
export function parserFacing(direction: Direction, parser: Parser): Parser {
  if (direction === 'forward') return parser;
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
