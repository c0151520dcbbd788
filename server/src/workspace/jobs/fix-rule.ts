/** The job that finds what fixing all of one rule's problems changes in a treebank. */
import { fixRuleInBlock, type FixedBlock } from '../../checks/fix-rule';
import { editsBetween } from '../../edits/difference';
import { areIndependent, type LabelledEdits } from '../../edits/text-edit';
import { OwnChecks } from '../files/own-checks';
import type { Observer } from './job';
import { findTreebankChanges, type ChangesInput, type TreebankChanges } from './treebank-changes';

export function* findRuleFixChanges(
  input: ChangesInput & { readonly code: string },
  observer: Observer,
): Generator<TreebankChanges> {
  const { code, options, isOnDisk } = input;
  const ownChecks = new OwnChecks(options, observer.log);
  yield findTreebankChanges(input, observer, (path, context) => {
    const check = isOnDisk ? ownChecks.checkOf(path, code, context.dialect.scheme) : undefined;
    return ({ sentence: { text } }, budget) =>
      changesOf(text, fixRuleInBlock(text, code, context, check && ((sentence) => check(sentence, budget))));
  });
}

/** Fixes that each keep to lines of their own can be ticked one by one. Others build on each other. */
function changesOf(block: string, { text, fixes }: FixedBlock): LabelledEdits[] {
  return areIndependent(fixes)
    ? fixes.map(({ title, edits }) => ({ label: title, edits }))
    : [{ label: fixes[0].title, edits: editsBetween(block, text) }];
}
