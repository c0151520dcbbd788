/** Edits of whole lines and of comments. New lines get the block's own kind of line end. */
import { lineEndOf } from '../conllu/blocks';
import type { MetadataComment, Sentence } from '../conllu/sentence';
import type { Line } from '../conllu/span';
import { replaceSpan, type TextEdit } from './text-edit';

/** The new lines go above `line`. */
export function insertLines(sentence: Sentence, line: number, lines: readonly string[]): TextEdit[] {
  if (lines.length === 0) return [];
  const lineEnd = lineEndOf(sentence.text);
  const lastRow = sentence.rows.at(-1);
  if (lastRow?.line === line - 1 && sentence.text.endsWith(lastRow.text)) {
    const end = lastRow.text.length;
    return [replaceSpan({ line: lastRow.line, start: end, end }, lineEnd + lines.join(lineEnd))];
  }
  return [replaceSpan({ line, start: 0, end: 0 }, lines.join(lineEnd) + lineEnd)];
}

export function deleteLines(first: number, count = 1): TextEdit {
  return { start: { line: first, character: 0 }, end: { line: first + count, character: 0 }, text: '' };
}

/** The line moves to just above the line `to`. */
export function moveLine(sentence: Sentence, { line, text }: Line, to: number): TextEdit[] {
  return [...insertLines(sentence, to, [text]), deleteLines(line)];
}

/** The new comment is the sentence's last, unless it is to stand above the line `to`. */
export function insertComment(
  sentence: Sentence,
  key: string,
  value: string,
  to = sentence.rows.at(0)?.line ?? 0,
): TextEdit {
  return insertLines(sentence, to, [`# ${key} = ${value}`])[0];
}

export function replaceValue({ line, text, value }: MetadataComment, newValue: string): TextEdit[] {
  const end = text.trimEnd().length;
  return value === newValue ? [] : [replaceSpan({ line, start: end - value.length, end }, newValue)];
}
