/** From prose to unannotated sentences, by Unicode's rules for sentence and word boundaries (UAX 29). */
import type { Columns } from '../conllu/columns';
import type { Sentence } from '../conllu/sentence';
import type { Line } from '../conllu/span';
import { newRow, type DraftRow } from './draft';
import { NO_SPACE, setSpacing } from './surface';
import { lineOf } from './write';

// A fixed locale, so that the result does not depend on the machine. English adds nothing to the default rules.
const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });
const WORDS = new Intl.Segmenter('en', { granularity: 'word' });

/** How many characters are segmented at once. V8 takes time in the length of the whole text for each segment. */
const WINDOW = 2000;

/** The lines of the new sentences, each with its blank line. A line break always ends a sentence. */
export function sentencesFromText(
  text: string,
  columns: Columns,
  sentIds: Iterator<string, never>,
): string[] {
  const lines: string[] = [];
  for (const segment of segmentsOf(text.normalize('NFC'), SENTENCES)) {
    const sentence = segment.replace(/[\s\u0085]+/g, ' ').trim();
    if (sentence === '') continue;
    lines.push(`# sent_id = ${sentIds.next().value}`, `# text = ${sentence}`);
    for (const word of tokenize(sentence)) lines.push(lineOf(word, columns));
    lines.push('');
  }
  return lines;
}

function tokenize(sentence: string): DraftRow[] {
  const words = sentence.split(' ').flatMap((chunk) => {
    const forms: string[] = [];
    for (const segment of segmentsOf(chunk, WORDS)) {
      // A run of one mark, such as `...`, is one token.
      const repeats = /^\p{P}$/u.test(segment) && forms.at(-1)?.startsWith(segment);
      if (repeats) forms[forms.length - 1] += segment;
      else forms.push(segment);
    }
    const pieces = forms.map((form) => newRow('word', { form }));
    for (const piece of pieces.slice(0, -1)) setSpacing(piece, NO_SPACE);
    return pieces;
  });
  return words.map((word, index) => ({ ...word, id: String(index + 1) }));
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

/** The lines of a block that is running text, and none of a sentence, however broken. Comments may stand before it. */
export function proseLines(sentence: Sentence): Line[] {
  const { rows, strays, comments } = sentence;
  const lines = [...rows, ...strays].sort((a, b) => a.line - b.line);
  const isAnnotated =
    lines.some(({ text }) => /\S\s*\t\s*\S|^1 .* _ /.test(text)) ||
    comments.some(
      ({ line, text }) => /^#\s*(sent_id|text)\s*=/.test(text) || line > (lines.at(0)?.line ?? 0),
    );
  return isAnnotated ? [] : lines;
}
