import type { CheckContext } from './context';
import type { FileFacts } from './facts';
import type { Problem } from './problem';
import { reportInto } from './severity';

/** By the block's index in its file. */
export type ProblemsByBlock = Map<number, Problem[]>;

/** The problems that need more than one block. `siblings` are the other files that share its sent_ids. */
export function checkFile(
  file: FileFacts,
  siblings: readonly FileFacts[],
  context: CheckContext,
): ProblemsByBlock {
  const found: ProblemsByBlock = new Map();
  const seen = new Set(siblings.flatMap(({ blocks }) => blocks.map(({ sentId }) => sentId)));
  file.blocks.forEach(({ sentId }, index) => {
    const problems: Problem[] = [];
    if (sentId && seen.has(sentId)) {
      reportInto(problems, context)(
        'non-unique-sent-id',
        { line: 0, start: 0, end: 1 },
        'This sent_id is taken.',
      );
      found.set(index, problems);
    }
    seen.add(sentId);
  });
  return found;
}
