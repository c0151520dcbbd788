/** The small phrases that explanations are made of. All are plain text. */

const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;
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

/** "1 word", "2,310 cases", "1.5 words". */
export function countOf(count: number, noun: string): string {
  const figure = count.toLocaleString('en', { maximumFractionDigits: 1 });
  return `${figure} ${noun}${figure === '1' ? '' : 's'}`;
}

/** Only all is 100% and only none is 0%, since the exception may be the word that the reader is looking at. */
export function percentOf(share: number): string {
  if (share > 0.99 && share < 1) return 'over 99%';
  if (share > 0 && share < 0.01) return 'under 1%';
  return `${Math.round(share * 100)}%`;
}

export function sideOf(signedDistance: number): 'before' | 'after' {
  return signedDistance < 0 ? 'before' : 'after';
}
