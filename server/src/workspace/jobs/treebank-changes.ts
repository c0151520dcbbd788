/** What the jobs that change many sentences share: each says how one sentence changes, and this reads the treebank. */
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { CheckContext } from '../../checks/context';
import { withErrorDifferences } from '../../checks/error-difference';
import type { PlacedSentence } from '../../conllu/file';
import { canApplyEdits } from '../../edits/editable';
import { applyEdits, type LabelledEdits } from '../../edits/text-edit';
import { MAX_REWRITE_STEPS, type StepBudget } from '../../grew/limits';
import type { ChangedFile, ChangedSentence } from '../../protocol/previewed-edit';
import { counted } from '../../wording/figures';
import { checkContextFor, type CheckOptions } from '../files/check-context';
import { mapSentences } from '../within-limits';
import { filesOf, type SourceFile, type TreebankSource } from './corpus';
import type { Observer } from './job';

export interface ChangesInput {
  readonly source: TreebankSource;
  readonly options: CheckOptions;
  /** False for a buffer that is no file, and so has no settings file. */
  readonly isOnDisk: boolean;
}

export interface TreebankChanges {
  /** Only the files that change. */
  readonly files: readonly (Omit<ChangedFile, 'uri'> & { readonly path: string })[];
  /** What had to be left out: a file, part of one, or the sentence on a line, from 0. */
  readonly omissions: readonly { readonly text: string; readonly place?: { path: string; line: number } }[];
}

/** Two changes of one sentence must lie on different lines. */
type ChangesOfSentence = (placed: PlacedSentence, budget: StepBudget) => readonly LabelledEdits[];

/** `changesIn` is called once for each file, and what it gives is called for each of the file's sentences. */
export function findTreebankChanges(
  { source, options, isOnDisk }: ChangesInput,
  { onProgress }: Observer,
  changesIn: (path: string, context: CheckContext) => ChangesOfSentence,
): TreebankChanges {
  const omissions: { text: string }[] = [];
  const omit = (text: string): void => void omissions.push({ text });
  const files: TreebankChanges['files'][number][] = [];
  const readable = source.files.filter((file) => isReadAsStored(file, source, omit));
  let filesDone = 0;
  for (const { path, file } of filesOf({ ...source, files: readable }, omit)) {
    const context = checkContextFor(isOnDisk ? path : undefined, file.dialect, options);
    const changesOf = changesIn(path, context);
    const blocks = [...file.blocks];
    const sentences: ChangedSentence[] = [];
    let [uneditable, blocksDone] = [0, 0];
    const found = mapSentences(basename(path), { ...file, blocks }, MAX_REWRITE_STEPS, (placed, budget) => {
      const { text } = placed.sentence;
      return {
        ...placed,
        changes: changesOf(placed, budget).filter(({ edits }) => applyEdits(text, edits) !== text),
      };
    });
    for (const { sentence, firstLine, changes } of found) {
      onProgress({ fraction: (filesDone + blocksDone++ / blocks.length) / readable.length });
      if (changes.length === 0) continue;
      if (!changes.every(({ edits }) => canApplyEdits(sentence, edits))) uneditable++;
      else
        sentences.push({
          firstLine,
          text: sentence.text,
          changes: withErrorDifferences(sentence, changes, context),
        });
    }
    filesDone++;
    if (sentences.length > 0) files.push({ path, columns: file.dialect.columns, sentences });
    if (uneditable > 0)
      omit(
        `Left out in ${basename(path)}: ${counted(uneditable, 'sentence')} with a merge conflict or a spreadsheet’s marks.`,
      );
  }
  return { files, omissions };
}

/** An editor shows U+FFFD for bytes that it cannot decode, and saving the edited file would destroy them. */
function isReadAsStored(
  { path, blocks }: SourceFile,
  source: TreebankSource,
  omit: (text: string) => void,
): boolean {
  if (!blocks?.some((block) => block.includes('\uFFFD')) || !existsSync(path)) return true;
  return [...filesOf({ ...source, files: [{ path }] }, omit)].length > 0;
}
