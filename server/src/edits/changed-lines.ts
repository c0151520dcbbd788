import { splitLines } from '../conllu/blocks';

export interface ChangedLine {
  readonly sign: '-' | '+';
  readonly text: string;
  /** The line in its place on the other side, if both texts have as many lines. */
  readonly counterpart?: string;
}

/** The lines of a sentence that differ, as a diff lists them. */
export function changedLines(before: string, after: string): ChangedLine[] {
  const [old, now] = [splitLines(before), splitLines(after)];
  if (old.length === now.length) {
    return old.flatMap((text, index): ChangedLine[] =>
      text === now[index]
        ? []
        : [
            { sign: '-', text, counterpart: now[index] },
            { sign: '+', text: now[index], counterpart: text },
          ],
    );
  }
  return [
    ...old.filter((text) => !now.includes(text)).map((text): ChangedLine => ({ sign: '-', text })),
    ...now.filter((text) => !old.includes(text)).map((text): ChangedLine => ({ sign: '+', text })),
  ];
}
