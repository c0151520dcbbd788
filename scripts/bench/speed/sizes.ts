/** Smaller and larger treebanks, made from one. */
import { spawnSync } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import { STEMMA } from '../../project';

export function wordsIn(text: string): number {
  return text.match(/^\d+\t/gm)?.length ?? 0;
}

/** The sentences in the middle, so that typing there meets the same one in both files. */
export function middleTenthOf(text: string): string {
  const boundaryAt = (fraction: number): number => text.indexOf('\n\n', text.length * fraction) + 2;
  return text.slice(boundaryAt(0.45), boundaryAt(0.55));
}

/** The first `count` runs of whole sentences that have at least `words` words each. */
export function piecesOf(text: string, words: number, count: number): string[] {
  const pieces: string[] = [];
  let [piece, size] = ['', 0];
  for (const block of text.split(/(?<=\n\n)/)) {
    [piece, size] = [piece + block, size + wordsIn(block)];
    if (size < words) continue;
    if (pieces.push(piece) === count) return pieces;
    [piece, size] = ['', 0];
  }
  throw new Error(`The file has fewer than ${count} times ${words} words.`);
}

/** `text` is that of the file at `path`. */
export function cleanSentencesOf(path: string, text: string): string {
  const args = [STEMMA, 'check', path, '--format', 'json'];
  const { stdout } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });
  const { files } = JSON.parse(stdout) as { files: { problems: { line: number }[] }[] };
  const marked = new Set(files[0].problems.map(({ line }) => line));
  let line = 0;
  const isClean = (block: string): boolean => !block.match(/\n/g)?.filter(() => marked.has(++line)).length;
  return text
    .split(/(?<=\n\n)/)
    .filter(isClean)
    .join('');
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
