/** `check --fix`: the certain fixes, made in a file on disk. */
import { basename } from 'node:path';
import { fixFile } from '../../checks/fix';
import { fixRuleInBlock } from '../../checks/fix-rule';
import { splitBlocks } from '../../conllu/blocks';
import { UserError } from '../user-error';
import { checkContextFor, type CheckOptions } from './check-context';
import { changeStampOf, writeAtomically } from './disk';
import { encodeWithFixes, fixableStorageCodes } from './fix-storage';
import type { OwnChecks } from './own-checks';
import { readTreebankFile } from './treebank-file';
import { TreebankUsages } from './treebank-usages';

export type FixOutcome = 'fixed' | 'unchanged' | 'undecodable';

/**
 * The rules of `ruleCodes` get their likely fixes too. The file is written only if it changes, and never if some of
 * its bytes could not be read. A run over many files gives each the same `usages`.
 */
export function fixOnDisk(
  path: string,
  options: CheckOptions,
  ruleCodes: readonly string[] = [],
  usages = new TreebankUsages(),
  ownChecks?: OwnChecks,
): FixOutcome {
  const stamp = changeStampOf(path);
  const { blocks, dialect, storage } = readTreebankFile(path, { allowsUndecodable: true });
  if (storage.undecodable) return 'undecodable';
  const context = checkContextFor(path, dialect, options);
  const written = blocks.join('');
  const withFileFixes = (texts: readonly string[], only?: string): string[] =>
    fixFile({ name: basename(path), blocks: texts, treebank: () => usages.of(path) }, context, only);
  // A rule's fix may need the certain ones first, and may leave more of them to make.
  const withRuleFixed = (texts: readonly string[], code: string): string[] => {
    const prepared = withFileFixes(texts, code).flatMap(splitBlocks);
    return withFileFixes(
      ownChecks?.fixRule(path, prepared, code, context) ??
        prepared.map((block) => fixRuleInBlock(block, code, context).text),
    );
  };
  const text = ruleCodes.reduce(withRuleFixed, withFileFixes(blocks)).join('');
  const storageCodes = fixableStorageCodes(storage, context);
  if (text === written && storageCodes.length === 0) return 'unchanged';
  if (changeStampOf(path) !== stamp)
    throw new UserError(`Will not write over ${path}: it changed while it was being fixed.`);
  writeAtomically(path, encodeWithFixes(text, storage, storageCodes));
  usages.noteRewritten(path, { dialect, blocks: splitBlocks(text) });
  return 'fixed';
}
