import { STANDARD_COLUMNS } from '../../server/src/conllu/columns';
import { linesOfSentences } from '../../server/src/edits/plain-text';
import { freeIdsAfter } from '../../server/src/edits/sentence-ids';

/** `|` is a boundary with no space, `·` a space within a token, and `del=de+el` a multiword token. */
export function tokens(notation: string) {
  return Array.from(notation.matchAll(/([^ |=]+)(?:=([^ |]+))?(\|?)/g), ([, form, words, bar]) => ({
    form: form.replaceAll('·', ' '),
    words: words?.split('+') ?? [],
    isSpaced: bar === '',
  }));
}

export function notationOf(sentence) {
  return sentence
    .map(
      ({ form, words, isSpaced }) =>
        form.replaceAll(' ', '·') + (words.length > 0 ? `=${words.join('+')}` : '') + (isSpaced ? ' ' : '|'),
    )
    .join('')
    .trimEnd();
}

export const linesOf = (sentences) =>
  linesOfSentences(
    sentences,
    STANDARD_COLUMNS,
    freeIdsAfter('t', () => false),
  );

export const unannotated = (...notations: string[]) => `${linesOf(notations.map(tokens)).join('\n')}\n`;

/** Every word is tagged X. */
export const annotated = (...notations: string[]) =>
  unannotated(...notations).replace(/^(\d+\t[^\t]+\t_\t)_/gm, '$1X');
