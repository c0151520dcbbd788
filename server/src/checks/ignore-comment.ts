/** The comment `# stemma-ignore = leaf-det, fixed-gap`, which silences those rules in its sentence. */
import type { Sentence } from '../conllu/sentence';
import { detached } from '../conllu/split';
import { insertComment } from '../edits/lines';
import { likelyFix, type Fix } from './problem';

const IGNORE_KEY = 'stemma-ignore';
const IGNORE_COMMENT = new RegExp(`^#\\s*${IGNORE_KEY}\\s*=(.*)`);
const NONE: readonly string[] = [];

export function silencedCodes(sentence: Sentence): readonly string[] {
  let codes = NONE;
  for (const { text } of sentence.comments) {
    const listed = IGNORE_COMMENT.exec(text)?.[1];
    if (listed)
      codes = [
        ...codes,
        ...detached(listed)
          .trim()
          .split(/[\s,]+/),
      ];
  }
  return codes;
}

/** Marks a problem as deliberate. */
export function silenceFix(sentence: Sentence, code: string): Fix {
  return likelyFix(`Allow ${code} in this sentence`, insertComment(sentence, IGNORE_KEY, code));
}
