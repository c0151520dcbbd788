/** The small edits that several rules repair with. */
import type { ColumnName } from '../conllu/columns';
import type { Row } from '../conllu/row';
import type { Sentence } from '../conllu/sentence';
import type { Line } from '../conllu/span';
import { reattach } from '../edits/reattach';
import { isRefusal } from '../edits/result';
import { replaceCell, replaceSpan, type TextEdit } from '../edits/text-edit';
import { likelyFix, type Fix } from './problem';
import { nameOf } from './wording';

export function lineEndOf(sentence: Sentence): string {
  return /\r\n|\n|\r/.exec(sentence.text)?.[0] ?? '\n';
}

export function deleteLines(first: number, count = 1): TextEdit {
  return { start: { line: first, character: 0 }, end: { line: first + count, character: 0 }, text: '' };
}

export function insertLine(line: number, text: string, lineEnd: string): TextEdit {
  return replaceSpan({ line, start: 0, end: 0 }, text + lineEnd);
}

/** To above the line `to`. */
export function moveLine(sentence: Sentence, { line, text }: Line, to: number): TextEdit[] {
  return [insertLine(to, text, lineEndOf(sentence)), deleteLines(line)];
}

/** As the sentence's last comment. */
export function insertComment(sentence: Sentence, key: string, value: string): TextEdit {
  return insertLine(sentence.rows.at(0)?.line ?? 0, `# ${key} = ${value}`, lineEndOf(sentence));
}

/** Each such offer costs a pass over the sentence, and each word may get one. */
const MAX_WORDS_FOR_OFFERED_HEADS = 300;

export function offerHead(sentence: Sentence, word: Row, head: Row): Fix[] {
  if (sentence.words.length > MAX_WORDS_FOR_OFFERED_HEADS) return [];
  const result = reattach(sentence, word, { head: head.id }, 'ud');
  return isRefusal(result) ? [] : [likelyFix(`Attach ${nameOf(word)} to ${nameOf(head)}`, ...result.edits)];
}

export function offerValues(row: Row, column: ColumnName, values: readonly string[]): Fix[] {
  return values.map((value) => likelyFix(`Change ${column} to ${value}`, ...replaceCell(row, column, value)));
}

/** The lines that these edits change or insert before. */
export function linesOf(edits: readonly TextEdit[]): number[] {
  return edits.flatMap(({ start, end }) => {
    const last = end.character === 0 ? Math.max(end.line - 1, start.line) : end.line;
    return Array.from({ length: last - start.line + 1 }, (_, index) => start.line + index);
  });
}
