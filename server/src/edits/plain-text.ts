/** Finds the prose in a file, and writes the unannotated sentences that take its place. */
import type { Columns } from '../conllu/columns';
import type { Sentence } from '../conllu/sentence';
import type { Line } from '../conllu/span';
import { newRow } from './draft';
import { NO_SPACE, setSpacing } from './surface';
import { lineOf } from './write';

export interface Token {
  readonly form: string;
  /** Those of a multiword token. Any other has none. */
  readonly words: readonly string[];
  /** Whether a space follows it. */
  readonly isSpaced: boolean;
}

export function textOfTokens(tokens: readonly Token[]): string {
  return tokens
    .map(({ form, isSpaced }) => (isSpaced ? `${form} ` : form))
    .join('')
    .trimEnd();
}

/** Each sentence ends with its blank line. */
export function linesOfSentences(
  sentences: readonly (readonly Token[])[],
  columns: Columns,
  sentIds: Iterator<string, never>,
): string[] {
  const lines: string[] = [];
  for (const tokens of sentences) {
    lines.push(`# sent_id = ${sentIds.next().value}`, `# text = ${textOfTokens(tokens)}`);
    let id = 0;
    for (const { form, words, isSpaced } of tokens) {
      const token =
        words.length === 0
          ? newRow('word', { id: String(++id), form })
          : newRow('multiword-token', { id: `${id + 1}-${id + words.length}`, form });
      if (!isSpaced) setSpacing(token, NO_SPACE);
      const rows = [token, ...words.map((word) => newRow('word', { id: String(++id), form: word }))];
      lines.push(...rows.map((row) => lineOf(row, columns)));
    }
    lines.push('');
  }
  return lines;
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
