/** How the words of a treebank are quoted for people. All is plain text. */

const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;
/** Longer text is cut, so that a pasted page does not become a message. */
const MAX_QUOTED_CHARACTERS = 40;
const FIRST_STRONG_ISOLATE = '\u2068';
const POP_ISOLATE = '\u2069';

export function isRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/** A right-to-left form is isolated, or it would drag the numbers and the forms beside it out of order. */
export function isolate(text: string): string {
  return isRightToLeft(text) ? `${FIRST_STRONG_ISOLATE}${text}${POP_ISOLATE}` : text;
}

export function quoteForm(form: string): string {
  return `“${isolate(form)}”`;
}

/** For text that may be anything, such as a broken cell. */
export function quote(text: string): string {
  const shown = text.length > MAX_QUOTED_CHARACTERS ? `${text.slice(0, MAX_QUOTED_CHARACTERS)}…` : text;
  return `“${shown.replace(/\p{Cc}|\p{Cs}/gu, '\uFFFD')}”`;
}

/** `“horse” (3)` */
export function nameOf({ form, id }: { readonly form: string; readonly id: string }): string {
  return `${quote(form)} (${id})`;
}

/** A treebank whose text may not be published has `_` for every form. */
export function areBlank(forms: readonly string[]): boolean {
  return forms.every((form) => form === '_');
}

/** `NOUN[3]`, for a word whose form is withheld. */
export function standInFor(upos: string, id: string | number): string {
  return `${upos === '_' ? '' : upos}[${id}]`;
}

/** To at most so many letters, the ellipsis included. A letter keeps its accents. */
export function shortenTo(mostLetters: number, text: string): string {
  const letters = text.length > mostLetters ? (text.match(/\P{M}\p{M}*/gu) ?? []) : [];
  return letters.length > mostLetters ? `${letters.slice(0, mostLetters - 1).join('')}…` : text;
}
