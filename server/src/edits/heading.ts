/** What a block's opening comments say of it, found without reading its rows. */
import { countLineEnds, splitLines } from '../conllu/blocks';

export interface HeadingLine {
  /** The line's number within its block. */
  readonly line: number;
  readonly value: string;
}

export interface Heading {
  readonly sentId?: HeadingLine;
  readonly text?: HeadingLine;
  /** The `# newdoc` line, whose value is empty for a document with no ID. */
  readonly newDocument?: HeadingLine;
  /** The last line that is not blank, or −1. */
  readonly lastLine: number;
}

const COMMENTS = /^(?:#[^\r\n]*(?:\r\n|\n|\r|$))*/;
const KEY_AND_VALUE = /^#\s*(sent_id|text|newdoc)(?:(?:\s+id)?\s*=(.*)|\s*)$/s;
const KEYS = { sent_id: 'sentId', text: 'text', newdoc: 'newDocument' } as const;

export function headingOf(block: string): Heading {
  const lines: Partial<Record<(typeof KEYS)[keyof typeof KEYS], HeadingLine>> = {};
  splitLines(COMMENTS.exec(block)?.[0] ?? '').forEach((text, line) => {
    const parts = KEY_AND_VALUE.exec(text);
    if (parts) lines[KEYS[parts[1] as keyof typeof KEYS]] ??= { line, value: parts.at(2)?.trim() ?? '' };
  });
  const content = block.trimEnd();
  return { ...lines, lastLine: content === '' ? -1 : countLineEnds(content) };
}
