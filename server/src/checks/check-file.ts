import type { CheckContext } from './context';
import type { FileFacts } from './facts';
import type { Problem } from './problem';
import type { Report } from './rule';
import { checkDialect } from './rules/dialect';
import { checkArtifacts, checkStorage } from './rules/file';
import { checkSequence } from './rules/sequence';
import { reportInto } from './severity';
import type { TreebankFacts } from './treebank-facts';

/** By the block's index in its file. */
export type ProblemsByBlock = Map<number, Problem[]>;

/** The problems that need more than one block. */
export function checkFile(
  { blocks, storage }: FileFacts,
  treebank: TreebankFacts,
  context: CheckContext,
): ProblemsByBlock {
  const found: ProblemsByBlock = new Map();
  if (blocks.length === 0) return found;
  const reportIn =
    (index: number): Report =>
    (...problem) => {
      const problems = found.get(index) ?? [];
      const hasSpoken = reportInto(problems, context, blocks[index].silenced)(...problem);
      if (hasSpoken) found.set(index, problems);
      return hasSpoken;
    };
  checkDialect(context, reportIn(0));
  if (context.dialect.otherFormat !== undefined) return found;
  if (storage) checkStorage(storage, blocks, reportIn);
  checkArtifacts(blocks, reportIn);
  checkSequence(blocks, treebank, reportIn);
  return found;
}
