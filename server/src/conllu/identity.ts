/** Names for a sentence and for a word that hold no line number, so that they outlast edits. */
import { diffArrays } from 'diff';
import type { Sentence } from './sentence';

export interface WordName {
  /** The `identityOf` its sentence. */
  readonly sentence: string;
  /** The forms of all the sentence's words. */
  readonly forms: readonly string[];
  /** The word's ID among `forms`, or 0 for the sentence as a whole. */
  readonly word: number;
}

/** The sent_id, or failing one the forms. It reads no rows, so it is cheap enough for every sentence of a file. */
export function identityOf(sentenceText: string): string {
  const sentId = /^#\s*sent_id\s*=\s*?(\S.*?)\s*?$/m.exec(sentenceText);
  return sentId?.[1] ?? (sentenceText.match(/^\d+\t[^\t]*/gm) ?? []).join();
}

export function nameWord({ text, words }: Sentence, word = 0): WordName {
  return { sentence: identityOf(text), forms: words.map(({ form }) => form), word };
}

/**
 * The ID that a named word has in an edited version of its sentence, or nothing if it is gone.
 * From `the blak cat sat` to `so the black cat sat`, 1 becomes 2, 2 becomes 3, and so on.
 */
export function followWord({ forms, word }: WordName, { words }: Sentence): number | undefined {
  if (word === 0) return 0;
  let [before, after] = [1, 1];
  const current = words.map(({ form }) => form);
  const runs = diffArrays([...forms], current);
  for (const [index, { added, removed, count }] of runs.entries()) {
    if (!added && word < before + count) {
      const next = runs.at(index + 1);
      const isRespelled = next?.added && next.count === count && runs.length > 2;
      return !removed || isRespelled ? after + word - before : undefined;
    }
    if (!added) before += count;
    if (!removed) after += count;
  }
  return undefined;
}
