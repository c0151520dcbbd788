/** The service that holds a trained parser and answers questions about sentences, so that no keystroke waits for a parse. */
import type { Dialect } from '../../conllu/file';
import { isFilled } from '../../conllu/row';
import { readSentence, type Sentence } from '../../conllu/sentence';
import type { Refusal } from '../../edits/result';
import { placeOfBest } from '../../learning/probability';
import { completeSentence, refuseShape, wordsToParse, type FilledWord } from '../../parsing/complete';
import type { ParsedWord, Parser } from '../../parsing/parser';
import { rankHeads } from '../../parsing/rank-heads';
import { haveSameHeadAndRelation, type Arc, type HeadAndRelation } from '../../tree/arc';
import type { WordId } from '../../tree/tree';
import { parserChooser } from './parser-model';
import type { Trained } from './self-training';

/** An arc that was filled in, and those that other parsers would have chosen, the most backed first. */
export interface Dispute extends Arc {
  readonly rivals: readonly HeadAndRelation[];
}

export interface CompletedTree {
  /** For each word in order, the cells that the parser would write. */
  readonly cells: readonly FilledWord['cells'][];
  readonly disputes: readonly Dispute[];
}

export interface Question<Kind extends QuestionKind = QuestionKind> {
  readonly kind: Kind;
  readonly text: string;
  readonly dialect: Dialect;
  readonly formerKeys: readonly number[];
  /** Whose heads are to be ranked. */
  readonly word?: WordId;
}

const ANSWERS = {
  complete,
  parse: (parser: Parser, { words }: Sentence): readonly ParsedWord[] => parser.parse(words),
  rankHeads: (parser: Parser, sentence: Sentence, { word = 1 }: Pick<Question, 'word'>): readonly WordId[] =>
    rankHeads(parser, wordsToParse(sentence), word),
};

export type QuestionKind = 'complete' | 'parse' | 'rankHeads';
export type Answer<Kind extends QuestionKind = QuestionKind> = ReturnType<(typeof ANSWERS)[Kind]> | Refusal;

export function loadParserService(trained: Trained): (question: Question) => Answer {
  const choose = parserChooser(trained);
  return (question) => {
    const sentence = readSentence(question.text, question.dialect.columns);
    const refusal = refuseShape(sentence);
    if (refusal !== undefined) return { refusal };
    return ANSWERS[question.kind](choose(sentence.words, question.formerKeys), sentence, question);
  };
}

function complete(parser: Parser, sentence: Sentence, { dialect }: Question): CompletedTree | Refusal {
  const completion = completeSentence(parser, sentence, dialect);
  if ('refusal' in completion) return completion;
  const { words } = completion;
  const scoreHeads = words[0].attachment.votes ? undefined : parser.headScorer(wordsToParse(sentence));
  return {
    cells: words.map(({ cells }) => cells),
    disputes: words.flatMap(({ row, attachment }, index) => {
      const { head, deprel, votes } = attachment;
      // A parser that stands alone is held against its own first guess at each head.
      const guess = scoreHeads ? placeOfBest(scoreHeads(index + 1)) : head;
      const opinions = (votes ?? [{ head: guess, deprel }]).map((vote) => ({
        head: isFilled(row.head) ? head : vote.head,
        deprel: isFilled(row.deprel) ? deprel : vote.deprel,
      }));
      const rivals = mostBackedFirst(opinions.filter((arc) => !haveSameHeadAndRelation(arc, attachment)));
      return rivals.length > 0 ? [{ word: index + 1, head, deprel, rivals }] : [];
    }),
  };
}

function mostBackedFirst(arcs: readonly HeadAndRelation[]): HeadAndRelation[] {
  const backing = (arc: HeadAndRelation): number =>
    arcs.filter((other) => haveSameHeadAndRelation(arc, other)).length;
  return arcs
    .filter((arc, index) => arcs.findIndex((other) => haveSameHeadAndRelation(arc, other)) === index)
    .sort((a, b) => backing(b) - backing(a));
}
