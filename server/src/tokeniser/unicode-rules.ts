/** Unicode's rules for sentence and word boundaries (UAX 29), which hold wherever a treebank has no precedent. */

// A fixed locale, so that the result does not depend on the machine. English adds nothing to the default rules.
const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });
const WORDS = new Intl.Segmenter('en', { granularity: 'word' });

/** How many characters are segmented at once. V8 takes time in the length of the whole text for each segment. */
const WINDOW = 2000;
/** The rules never cut these. Most chunks are such, and the segmenter is slow to start. */
const PLAIN_WORD = /^[A-Za-z]+$/;

/** Each keeps the white space after it. */
export function sentencesByRule(text: string): Iterable<string> {
  return segmentsOf(text, SENTENCES);
}

/** A chunk is what stands between two spaces. */
export function tokensByRule(chunk: string): string[] {
  if (PLAIN_WORD.test(chunk)) return [chunk];
  const forms: string[] = [];
  for (const segment of segmentsOf(chunk, WORDS)) {
    // A run of one mark, such as `...`, is one token.
    const repeats = /^\p{P}$/u.test(segment) && forms.at(-1)?.startsWith(segment);
    if (repeats) forms[forms.length - 1] += segment;
    else forms.push(segment);
  }
  return forms;
}

function* segmentsOf(text: string, segmenter: Intl.Segmenter): Generator<string> {
  for (let start = 0, size = WINDOW; start < text.length;) {
    const segments = Array.from(segmenter.segment(text.slice(start, start + size)), ({ segment }) => segment);
    // The window may have cut the last segment short, and hidden what decides the boundary before it.
    const sure = start + size >= text.length ? segments : segments.slice(0, -2);
    yield* sure;
    start += sure.join('').length;
    size = sure.length > 0 ? WINDOW : 2 * size;
  }
}
