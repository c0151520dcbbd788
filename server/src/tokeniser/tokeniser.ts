/** From prose to sentences of tokens, as a treebank would cut it. With no precedents, Unicode's rules decide all. */
import type { Sentence } from '../conllu/sentence';
import type { Token } from '../edits/plain-text';
import { DEFAULT_SEED, seededRandom } from '../learning/random';
import { learnAbbreviations } from './abbreviations';
import { learnBoundaries } from './boundaries';
import { learnMultiwordTokens } from './multiword-tokens';
import { readPrecedents, tidy } from './precedents';
import { sentencesByRule } from './unicode-rules';

/** Gives each sentence's tokens. A line break always ends a sentence. */
export type Tokeniser = (text: string) => (readonly Token[])[];

/** About 70,000 words of English. The user waits for the learning, and more text adds little. */
const MOST_CHARACTERS = 300_000;
const LINE_BREAK = /[\r\n\u0085\u2028\u2029]/;

/** Only the first of a large treebank's `sentences` are read, so they should be a fair sample. */
export function learnTokeniser(sentences: Iterable<Sentence>): Tokeniser {
  const random = seededRandom(DEFAULT_SEED);
  const precedents = readPrecedents(sentences, MOST_CHARACTERS);
  const goesOnAfter = learnAbbreviations(precedents);
  const cut = learnBoundaries(precedents, random);
  const expand = learnMultiwordTokens(precedents, random);
  return (text) =>
    text
      .normalize('NFC')
      .split(LINE_BREAK)
      .flatMap((line) => sentencesOfLine(line, goesOnAfter))
      .map((sentence) => expand(cut(sentence)));
}

function sentencesOfLine(line: string, goesOnAfter: (text: string) => boolean): string[] {
  const sentences = [''];
  for (const segment of sentencesByRule(line)) {
    sentences[sentences.length - 1] += segment;
    if (!goesOnAfter(segment.trimEnd())) sentences.push('');
  }
  return sentences.map(tidy).filter((sentence) => sentence !== '');
}
