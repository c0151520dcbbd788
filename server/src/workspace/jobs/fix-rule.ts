/** The job that finds what fixing all of one rule's problems changes in a treebank. */
import type { CheckContext } from '../../checks/context';
import { fixRuleInBlock } from '../../checks/fix-rule';
import { editsBetween } from '../../edits/difference';
import { linesOf } from '../../edits/text-edit';
import { checkContextFor, type CheckOptions } from '../files/check-context';
import type { TreebankSource } from './corpus';
import { findTreebankChanges, type SentenceChange, type TreebankChanges } from './treebank-changes';

interface FixRuleInput {
  readonly source: TreebankSource;
  readonly code: string;
  readonly options: CheckOptions;
  /** False for a buffer that is no file, and so has no settings file. */
  readonly isOnDisk: boolean;
}

export function* findRuleFixChanges({
  source,
  code,
  options,
  isOnDisk,
}: FixRuleInput): Generator<TreebankChanges> {
  yield findTreebankChanges(source, (path, dialect) => {
    const context = checkContextFor(isOnDisk ? path : undefined, dialect, options);
    return ({ text }) => changesOf(text, code, context);
  });
}

/** Fixes that each keep to a line of their own can be ticked one by one. Others build on each other. */
function changesOf(block: string, code: string, context: CheckContext): SentenceChange[] {
  const { text, fixes } = fixRuleInBlock(block, code, context);
  const edits = fixes.flatMap((fix) => fix.edits);
  const lines = fixes.flatMap((fix) => [...new Set(linesOf(fix.edits))]);
  const areIndependent =
    lines.length === fixes.length &&
    new Set(lines).size === lines.length &&
    edits.every((edit) => edit.start.line === edit.end.line && !/[\r\n]/.test(edit.text));
  return areIndependent
    ? fixes.map((fix) => ({ label: fix.title, edits: fix.edits }))
    : [{ label: fixes[0].title, edits: editsBetween(block, text) }];
}
