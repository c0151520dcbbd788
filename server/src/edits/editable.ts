import type { Sentence } from '../conllu/sentence';
import { linesOf, type TextEdit } from './text-edit';

/** A merge conflict is for its author to resolve, so no edit is made in its sentence. */
export function isInMergeConflict({ artifacts }: Sentence): boolean {
  return artifacts?.some(({ kind }) => kind === 'conflict-marker') ?? false;
}

/** A line that is not read as it is written, such as one with a spreadsheet's quotes, cannot be edited by position. */
export function canApplyEdits(sentence: Sentence, edits: readonly TextEdit[]): boolean {
  const { artifacts } = sentence;
  if (!artifacts) return true;
  const lines = new Set(linesOf(edits));
  return !isInMergeConflict(sentence) && !artifacts.some(({ line }) => lines.has(line));
}
