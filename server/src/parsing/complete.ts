/** From a sentence as the annotator left it to the cells that would finish it. */
import type { ColumnName } from '../conllu/columns';
import { isFilled, UNSPECIFIED, type Row } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import { mayBeRow, type Sentence } from '../conllu/sentence';
import { isRootRelation } from '../conllu/universal';
import type { Refusal } from '../edits/result';
import type { HeadAndRelation } from '../tree/arc';
import { isNumberedInOrder, SentenceGraph } from '../tree/graph';
import { findCycles, needsSingleRoot, NO_HEAD, ROOT } from '../tree/tree';
import { nameOf } from '../wording/forms';
import { listOf } from '../wording/lists';
import type { ParsedWord, Parser, WordToParse } from './parser';

export type FilledColumn = Extract<ColumnName, 'LEMMA' | 'UPOS' | 'FEATS' | 'HEAD' | 'DEPREL'>;

export interface FilledWord {
  readonly row: Row;
  /** Only the cells that change. */
  readonly cells: Partial<Record<FilledColumn, string>>;
}

export interface CompletedWord extends FilledWord {
  readonly attachment: ParsedWord;
}

/** Every word of the sentence, in order. */
export type Completion = { readonly words: readonly CompletedWord[] } | Refusal;

export interface CompletionOptions {
  readonly scheme: Scheme;
  /** Heads and relations that are filled in are ignored, and predicted like the others. */
  readonly overwrites?: boolean;
}

export function completeSentence(
  parser: Parser,
  sentence: Sentence,
  { scheme, overwrites = false }: CompletionOptions,
): Completion {
  const rows = sentence.words;
  const isStrict = needsSingleRoot(scheme) && !parser.allowsSeveralRoots;
  const refusal =
    refuseShape(sentence) ?? (overwrites ? undefined : refuseArcs(new SentenceGraph(sentence), isStrict));
  if (refusal !== undefined) return { refusal };
  if (overwrites) return completionOf(sentence, parser.parse(rows));
  const isFinished = !lacksArcs(sentence) && rows.every(({ upos }) => isFilled(upos));
  return completionOf(
    sentence,
    isFinished ? annotatedArcsOf(sentence) : parser.parse(wordsToParse(sentence)),
  );
}

export function completionOf({ words }: Sentence, attachments: readonly ParsedWord[]): Completion {
  return {
    words: attachments.map((attachment, index) => ({
      row: words[index],
      cells: cellsFor(words[index], attachment),
      attachment,
    })),
  };
}

/** The arcs as they are written. A head that is missing, or names no word, is `NO_HEAD`. */
export function annotatedArcsOf(sentence: Sentence): HeadAndRelation[] {
  const { words, heads } = new SentenceGraph(sentence);
  return words.map(({ deprel }, index) => ({ head: heads[index + 1], deprel: deprel || UNSPECIFIED }));
}

/** The words with what is filled in of their arcs. A HEAD that names no word counts as not filled in. */
export function wordsToParse(sentence: Sentence): WordToParse[] {
  const { words, heads } = new SentenceGraph(sentence);
  return words.map(({ form, lemma, upos, xpos, feats, deprel }, index) => ({
    form,
    lemma,
    upos,
    xpos,
    feats,
    knownHead: heads[index + 1] === NO_HEAD ? undefined : heads[index + 1],
    knownDeprel: isFilled(deprel) ? deprel : undefined,
  }));
}

/** Whether a HEAD or DEPREL is still to be filled in. */
export function lacksArcs({ words }: Sentence): boolean {
  return words.some(({ head, deprel }) => !isFilled(head) || !isFilled(deprel));
}

function cellsFor(row: Row, { head, deprel, tags }: ParsedWord): FilledWord['cells'] {
  const values = {
    LEMMA: tags?.lemma,
    UPOS: tags?.upos,
    FEATS: tags?.feats,
    HEAD: String(head),
    DEPREL: deprel,
  };
  const changes = Object.entries(values).filter(([column, value]) => {
    const index = row.columns.index[column as FilledColumn];
    return value !== undefined && index >= 0 && (column === 'HEAD' ? row.head : row.cells[index]) !== value;
  });
  return Object.fromEntries(changes);
}

/** The sentence's block with the cells filled in, and every other character as it was. */
export function filledText({ text }: Sentence, words: readonly FilledWord[]): string {
  const linesAndEnds = text.split(/(\r\n|\n|\r)/);
  for (const { row, cells } of words) {
    const values = [...row.cells];
    for (const [column, value] of Object.entries(cells))
      values[row.columns.index[column as FilledColumn]] = value;
    linesAndEnds[2 * row.line] = values.join('\t');
  }
  return linesAndEnds.join('');
}

/** Why no arcs can be written into this sentence, whatever its HEAD cells hold. */
export function refuseShape({ rows, words, strays, artifacts, excess }: Sentence): string | undefined {
  if (excess) return 'The sentence is past the limit on its length, or on that of a line.';
  if (words.length === 0) return 'The sentence has no words.';
  const { index, names } = words[0].columns;
  if (index.HEAD < 0) return 'The file has no HEAD column.';
  const broken = rows.find((row) => !row.hasAllColumns);
  if (broken)
    return `The line of ${nameOf(broken)} does not have ${names.length} cells with tabs between them.`;
  if (strays.some(({ text }) => mayBeRow(text)))
    return 'The sentence has a line that is neither a word nor a comment.';
  if (artifacts?.some(({ kind }) => kind === 'broken-row'))
    return 'A cell of the sentence holds a line break.';
  return isNumberedInOrder(words) ? undefined : 'The words are not numbered 1, 2, 3 and so on.';
}

function refuseArcs({ words, heads }: SentenceGraph, hasOneRoot: boolean): string | undefined {
  const astray = words.find((word, index) => isFilled(word.head) && heads[index + 1] === NO_HEAD);
  if (astray) return `The head of ${nameOf(astray)} is “${astray.head}”, which is no word of this sentence.`;
  const cycle = findCycles(heads)
    .at(0)
    ?.map((word) => words[word - 1]);
  if (cycle?.length === 1) return `${nameOf(cycle[0])} is its own head.`;
  if (cycle) return `The heads of ${namesOf(cycle)} form a cycle.`;
  if (!hasOneRoot) return undefined;

  const isCalledRoot = ({ deprel }: Row): boolean => isRootRelation(deprel);
  const roots = words.filter(
    (word) => word.head === String(ROOT) || (!isFilled(word.head) && isCalledRoot(word)),
  );
  if (roots.length > 1) return `Only one word can be the root, but ${namesOf(roots)} are marked as such.`;
  if (roots.length === 0 && words.every(({ head, deprel }) => isFilled(head) || isFilled(deprel))) {
    return 'No word is left to be the root: each has a head, or a relation other than “root”.';
  }
  return undefined;
}

const MOST_NAMED = 5;

function namesOf(words: readonly Row[]): string {
  return listOf(words, 'and', nameOf, MOST_NAMED);
}
