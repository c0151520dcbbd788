/** Files that annotate the same words, read side by side. */
import { sentencesOf, type ConlluFile, type PlacedSentence } from '../conllu/file';
import { metadata, type Sentence } from '../conllu/sentence';
import { counted } from '../wording/figures';
import { readTreebankFile, type TreebankFile } from '../workspace/files/treebank-file';
import { STANDARD_INPUT } from '../workspace/files/treebank-paths';
import { UserError } from '../workspace/user-error';
import { nameOfInput, noTreesIn } from './read-trees';

export interface AlignedFiles {
  readonly first: TreebankFile;
  /** Given a sentence of the first file, reads the next of each other file, which must have the same words. */
  readonly counterpartsOf: (placed: PlacedSentence) => PlacedSentence[];
  /** Makes sure that no file goes on after the first has ended. */
  readonly finish: () => void;
}

export function alignFiles(paths: readonly string[]): AlignedFiles {
  if (paths.filter((path) => path === STANDARD_INPUT).length > 1) {
    throw new UserError('Only one of the files can be standard input.');
  }
  const files = paths.map((path) => readTreebankFile(path));
  const empty = files.findIndex((file) => sentencesWithWords(file).next().done);
  if (empty >= 0) throw noTreesIn([paths[empty]], 0);
  const [firstName, ...otherNames] = paths.map(nameOfInput);
  const others = files
    .slice(1)
    .map((file, index) => ({ name: otherNames[index], rest: sentencesWithWords(file) }));
  let count = 0;
  const endsEarly = (shorter: string, longer: string, { firstLine }: PlacedSentence): UserError =>
    new UserError(
      `The files differ: ${shorter} ends after ${counted(count, 'sentence')}, but ${longer} goes on at line ${firstLine + 1}.`,
    );

  return {
    first: files[0],
    counterpartsOf(placed) {
      const counterparts = others.map(({ name, rest }) => {
        const other = rest.next().value;
        if (!other) throw endsEarly(name, firstName, placed);
        const word = firstDifference(placed, other);
        if (word === undefined) return other;
        const sentId = metadata(placed.sentence, 'sent_id');
        const place = `word ${word + 1} of sentence ${count + 1}${sentId ? ` (${sentId})` : ''}`;
        const sides = `${describeWordAt(placed, word, firstName)}, but ${describeWordAt(other, word, name)}`;
        throw new UserError(`The files differ at ${place}: ${sides}.`);
      });
      count++;
      return counterparts;
    },
    finish() {
      for (const { name, rest } of others) {
        const extra = rest.next().value;
        if (extra) throw endsEarly(firstName, name, extra);
      }
    },
  };
}

export function* sentencesWithWords(file: ConlluFile): Generator<PlacedSentence, undefined> {
  for (const placed of sentencesOf(file)) if (hasWords(placed.sentence)) yield placed;
}

/** A sentence past the limits has words, though they were not read. */
export function hasWords({ words, excess }: Sentence): boolean {
  return words.length > 0 || excess !== undefined;
}

/** The index of the first word whose forms differ. NFC and NFD of one form count as the same. */
function firstDifference(
  { sentence: a }: PlacedSentence,
  { sentence: b }: PlacedSentence,
): number | undefined {
  for (let index = 0; index < Math.max(a.words.length, b.words.length); index++) {
    if (a.words.at(index)?.form.normalize() !== b.words.at(index)?.form.normalize()) return index;
  }
  return undefined;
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
    ? `${name} has “${word.form}” on line ${line}`
    : `in ${name} the sentence ends on line ${line}`;
}
