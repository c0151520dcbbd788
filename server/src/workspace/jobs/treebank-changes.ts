/** What the jobs that change many sentences share: each says how one sentence changes, and this reads the treebank. */
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { splitLines } from '../../conllu/blocks';
import { sentencesOf, type Dialect } from '../../conllu/file';
import type { Sentence } from '../../conllu/sentence';
import { canApplyEdits } from '../../edits/editable';
import type { Position } from '../../conllu/span';
import { applyEdits, type TextEdit } from '../../edits/text-edit';
import type { ChangedSentence, PreviewedChange } from '../../protocol/previewed-edit';
import { counted } from '../../wording/figures';
import { filesOf, type SourceFile, type TreebankSource } from './corpus';

/** Edits that are made together or not at all. Those of two changes in one sentence must lie on different lines. */
export interface SentenceChange {
  readonly label: string;
  readonly edits: readonly TextEdit[];
}

export interface TreebankChanges {
  /** Only the files that change. */
  readonly files: readonly { readonly path: string; readonly sentences: readonly ChangedSentence[] }[];
  /** A sentence for the user on each file, or part of one, that had to be left out. */
  readonly omissions: readonly string[];
}

type ChangesOfSentence = (sentence: Sentence) => readonly SentenceChange[];

/** `changesIn` is called once for each file, and what it gives is called for each of the file's sentences. */
export function findTreebankChanges(
  source: TreebankSource,
  changesIn: (path: string, dialect: Dialect) => ChangesOfSentence,
): TreebankChanges {
  const omissions: string[] = [];
  const files: TreebankChanges['files'][number][] = [];
  const readable = source.files.filter((file) => isReadAsStored(file, source, omissions));
  for (const { path, file } of filesOf({ ...source, files: readable }, (message) =>
    omissions.push(message),
  )) {
    const changesOf = changesIn(path, file.dialect);
    const sentences: ChangedSentence[] = [];
    let uneditable = 0;
    for (const { sentence, firstLine } of sentencesOf(file)) {
      const wanted = changesOf(sentence);
      const changes = wanted.flatMap((change) => asOneReplacement(sentence.text, firstLine, change));
      if (
        !canApplyEdits(
          sentence,
          wanted.flatMap(({ edits }) => edits),
        )
      )
        uneditable += Number(changes.length > 0);
      else if (changes.length > 0) sentences.push({ firstLine, text: sentence.text, changes });
    }
    if (sentences.length > 0) files.push({ path, sentences });
    if (uneditable > 0) {
      omissions.push(
        `Left out in ${basename(path)}: ${counted(uneditable, 'sentence')} with a merge conflict or a spreadsheet’s marks.`,
      );
    }
  }
  return { files, omissions };
}

/** An editor shows U+FFFD for bytes that it cannot decode, and saving the edited file would destroy them. */
function isReadAsStored({ path, blocks }: SourceFile, source: TreebankSource, omissions: string[]): boolean {
  if (!blocks?.some((block) => block.includes('\uFFFD')) || !existsSync(path)) return true;
  return [...filesOf({ ...source, files: [{ path }] }, (message) => omissions.push(message))].length > 0;
}

const BOUNDARY = /[\s|]/;

/** From the first cell or list item that differs to the last, since a preview lets each replacement be unticked. */
function asOneReplacement(
  before: string,
  firstLine: number,
  { label, edits }: SentenceChange,
): PreviewedChange[] {
  const after = applyEdits(before, edits);
  if (after === before) return [];
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  while (start > 0 && (!BOUNDARY.test(before[start - 1]) || before[start - 1] === '\r')) start--;
  let tail = 0;
  while (start + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const isBoundary = (at: number): boolean => BOUNDARY.test(before[at]) && before[at - 1] !== '\r';
  while (tail > 0 && !isBoundary(before.length - tail)) tail--;
  const positionAt = (offset: number): Position => {
    const lines = splitLines(before.slice(0, offset));
    return { line: firstLine + lines.length - 1, character: lines[lines.length - 1].length };
  };
  const range = { start: positionAt(start), end: positionAt(before.length - tail) };
  return [{ label, range, newText: after.slice(start, after.length - tail) }];
}
