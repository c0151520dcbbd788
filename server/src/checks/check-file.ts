import type { CheckContext } from './context';
import type { FileFacts } from './facts';
import type { Problem } from './problem';
import type { Report } from './rule';
import { checkArtifacts, checkStorage } from './rules/file';
import { checkSequence, takenIdsOf, type TakenIds } from './rules/sequence';
import { reportInto } from './severity';

/** By the block's index in its file. */
export type ProblemsByBlock = Map<number, Problem[]>;

/** The problems that need more than one block. `siblings` are the other files that share its sent_ids. */
export function checkFile(
  file: FileFacts,
  siblings: readonly FileFacts[],
  context: CheckContext,
): ProblemsByBlock {
  return checkFileAmong(file, takenIdsOf(siblings), context);
}

/** As `checkFile`, for a caller that goes through many files and gathers their IDs on the way. */
export function checkFileAmong(
  { blocks, storage }: FileFacts,
  taken: TakenIds,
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
  if (storage) checkStorage(storage, blocks, reportIn);
  checkArtifacts(blocks, reportIn);
  checkSequence(blocks, taken, reportIn);
  return found;
}
