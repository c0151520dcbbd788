/** Smaller and larger treebanks, made from one. */
import { appendFileSync, writeFileSync } from 'node:fs';

export function wordsIn(text: string): number {
  return text.match(/^\d+\t/gm)?.length ?? 0;
}

/** The sentences in the middle, so that typing there meets the same one in both files. */
export function middleTenthOf(text: string): string {
  const boundaryAt = (fraction: number): number => text.indexOf('\n\n', text.length * fraction) + 2;
  return text.slice(boundaryAt(0.45), boundaryAt(0.55));
}

/** Each copy has its own sent_ids and its own first word in every sentence, so that none counts as a duplicate. */
export function writeCopies(path: string, text: string, copies: number): void {
  writeFileSync(path, '');
  for (let copy = 0; copy < copies; copy++) {
    const mark = String.fromCharCode('a'.charCodeAt(0) + (copy % 26)).repeat(1 + copy / 26);
    const marked = text.replace(/^(?:# sent_id = |# text = |1(?:-\d+)?\t)/gm, `$&${mark}`);
    appendFileSync(path, marked);
  }
}
