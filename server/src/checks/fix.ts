import { readSentence } from '../conllu/sentence';
import { applyEdits } from '../edits/text-edit';
import { checkSentence } from './check-sentence';
import type { CheckContext } from './context';
import type { FileFacts } from './facts';

/** Applies certain fixes until none is left. With `only`, just those of that code. */
export function fixSentence(block: string, context: CheckContext, only?: string): string {
  const fix = checkSentence(readSentence(block, context.dialect.columns), context)
    .filter(({ code }) => code === (only ?? code))
    .flatMap((problem) => problem.fixes ?? [])
    .find(({ isCertain }) => isCertain);
  return fix ? fixSentence(applyEdits(block, fix.edits), context, only) : block;
}

export interface FileToFix {
  readonly name: string;
  readonly blocks: readonly string[];
  readonly siblings: readonly FileFacts[];
}

/** "Fix all": each block's new text. With `only`, a problem's `fileFix`. Line ends and encoding stay as they are. */
export function fixFile({ blocks }: FileToFix, context: CheckContext, only?: string): string[] {
  return blocks.map((block) => fixSentence(block, context, only));
}
