/** The lines that git leaves in a file when a merge has failed. */

/** `theirs` starts what is not ours: the other side, or the version that both sides changed. */
export type ConflictMarker = 'start' | 'theirs' | 'end';

/** A marker whose end is further away than this stands alone, so that a reader need not look far ahead. */
const MAX_CONFLICT_CHARACTERS = 1_000_000;

/** Spelled out, since V8 then looks at every seventh character, and with `{7}` at each. */
const SEVEN_SIGNS = new RegExp('[<=|>]'.repeat(7));

export function conflictMarkerOf(line: string): ConflictMarker | undefined {
  if (!/^(?:(?:<{7}|\|{7}|>{7})(?: |$)|={7}$)/.test(line)) return undefined;
  return line[0] === '<' ? 'start' : line[0] === '>' ? 'end' : 'theirs';
}

export function mayHoldConflict(text: string): boolean {
  return SEVEN_SIGNS.test(text);
}

export interface OtherSides {
  /** The offsets of the marker before each other side, and of the marker after it. */
  readonly ranges: readonly (readonly [from: number, to: number])[];
  /** Whether one has begun that more text could end. */
  readonly isOpen: boolean;
}

export function otherSidesIn(text: string): OtherSides {
  const ranges: [number, number][] = [];
  let from: number | undefined;
  for (const { 0: line, index } of mayHoldConflict(text)
    ? text.matchAll(/(?<![^\r\n])[<=|>]{7}[^\r\n]*/g)
    : []) {
    const marker = conflictMarkerOf(line);
    if (from !== undefined && index - from > MAX_CONFLICT_CHARACTERS) from = undefined;
    if (marker === 'end' && from !== undefined) ranges.push([from, index]);
    if (marker) from = marker === 'theirs' ? (from ?? index) : undefined;
  }
  return { ranges, isOpen: from !== undefined && text.length - from <= MAX_CONFLICT_CHARACTERS };
}
