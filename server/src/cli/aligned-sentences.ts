/** Files that annotate one text, read side by side. */
import {
  alignAnnotations,
  firstDifferentWord,
  type AlignedSentences,
  type Annotation,
} from '../compare/align-annotations';
import { metadata } from '../conllu/sentence';
import type { PlacedSentence } from '../conllu/file';
import { counted } from '../wording/figures';
import { quoteForm } from '../wording/forms';
import { UserError } from '../workspace/user-error';
import { unrelatedFiles } from './compared-files';
import { warn } from './output';
import { nameOfInput } from './read-trees';

/** Unrelated treebanks share a few short sentences, such as "Thanks". */
const LEAST_SHARED_SENTENCES = 0.1;

/** Unless the files `mayDiffer`, each sentence of the first has one counterpart with the same words. */
export function* alignFiles(
  [first, other]: readonly Annotation[],
  paths: readonly string[],
  mayDiffer: boolean,
): Generator<AlignedSentences, undefined> {
  const names = paths.map(nameOfInput);
  const [all, alone] = [
    [0, 0],
    [0, 0],
  ];
  for (const aligned of alignAnnotations(first, other)) {
    const sides = [aligned.old, aligned.new];
    const difference = mayDiffer ? undefined : describeDifference(sides, names, all);
    if (difference) throw new UserError(`${difference}. With --align the words and sentences may differ.`);
    sides.forEach(({ length }, side) => {
      all[side] += length;
      if (sides[1 - side].length === 0) alone[side] += length;
    });
    yield aligned;
  }
  if (all[0] - alone[0] < LEAST_SHARED_SENTENCES * Math.min(...all)) throw unrelatedFiles(paths[0], paths[1]);
  alone.forEach((count, side) => {
    if (count > 0) warn(`${names[1 - side]} lacks ${counted(count, 'sentence')} of ${names[side]}.`);
  });
}

function describeDifference(
  sides: readonly (readonly PlacedSentence[])[],
  names: readonly string[],
  sentencesBefore: readonly number[],
): string | undefined {
  const nameOfSentence = (side: number): string => {
    const sentId = metadata(sides[side][0].sentence, 'sent_id');
    return `sentence ${sentencesBefore[side] + 1}${sentId ? ` (${sentId})` : ''}`;
  };
  const lacking = sides.findIndex(({ length }) => length === 0);
  if (lacking >= 0) {
    const having = 1 - lacking;
    return `The files differ: ${names[lacking]} lacks ${nameOfSentence(having)} of ${names[having]}, on line ${sides[having][0].firstLine + 1}`;
  }
  const [a, b] = sides.map((sentences) => sentences[0]);
  const isOneAndOne = sides.every(({ length }) => length === 1);
  const word =
    firstDifferentWord(a.sentence, b.sentence) ?? (isOneAndOne ? undefined : a.sentence.words.length);
  if (word === undefined) return undefined;
  return `The files differ at word ${word + 1} of ${nameOfSentence(0)}: ${describeWordAt(a, word, names[0])}, but ${describeWordAt(b, word, names[1])}`;
}

function describeWordAt(
  { sentence: { words }, firstLine }: PlacedSentence,
  index: number,
  name: string,
): string {
  if (words.length === 0) return `in ${name} the sentence on line ${firstLine + 1} is too long to read`;
  const word = words[Math.min(index, words.length - 1)];
  const line = firstLine + word.line + 1;
  return index < words.length
    ? `${name} has ${quoteForm(word.form)} on line ${line}`
    : `in ${name} the sentence ends on line ${line}`;
}
