/** The full stops that end no sentence: those of `Dr.` and of initials, if the treebank goes on after them. */
import { textOfTokens } from '../edits/plain-text';
import { addCount } from '../learning/counts';
import { fold, type Precedent } from './precedents';

/** An abbreviation that was seen only before a small letter, as `e.g.` may be, wins unless it has ended a sentence. */
const WORTH_OF_SMALL_LETTER = 0.01;
/** A word with a full stop apart from it may be a slip, so it takes two. */
const WORTH_OF_SEPARATE_STOP = 0.5;

/** Gives the test of whether a sentence goes on after this text, although Unicode's rules end it there. */
export function learnAbbreviations(precedents: readonly Precedent[]): (text: string) => boolean {
  const votes = new Map<string, number>();
  const attested = new Map<string, number>();
  for (const tokens of precedents) {
    tokens.forEach(({ form, isSpaced }, index) => {
      const next = tokens.at(index + 1);
      if (!form.endsWith('.') || (next && !isSpaced)) return;
      const key = keyOf(textOfTokens(tokens.slice(Math.max(0, index - 1), index + 1)));
      if (key === undefined) return;
      addCount(votes, key, !next ? -1 : /^\p{Ll}/u.test(next.form) ? WORTH_OF_SMALL_LETTER : 1);
      if (next) addCount(attested, key, form === '.' ? WORTH_OF_SEPARATE_STOP : 1);
    });
  }
  return (text) => {
    const key = keyOf(text);
    return key !== undefined && (votes.get(key) ?? 0) > 0 && (attested.get(key) ?? 0) >= 1;
  };
}

const LONGEST_ABBREVIATION = 20;

/** The word and full stop that end a text. All initials share a key. */
function keyOf(text: string): string | undefined {
  const last = /\p{L}[\p{L}\p{M}.]*\.$/u.exec(text.slice(-LONGEST_ABBREVIATION))?.[0];
  return last && (/^\p{Lu}\.$/u.test(last) ? 'A.' : fold(last));
}
