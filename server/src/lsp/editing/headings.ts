/** The sent_ids and other headings of open files. A block's are found once, so an edit costs only its sentence. */
import { headingOf, type Heading } from '../../edits/heading';
import type { IsTaken } from '../../edits/sentence-ids';
import type { Block } from '../../workspace/open/document';
import type { OpenFile, Workspace } from '../../workspace/open/workspace';

const headings = new WeakMap<Block, Heading>();

export function headingAt(block: Block): Heading {
  let heading = headings.get(block);
  if (!heading) headings.set(block, (heading = headingOf(block.text)));
  return heading;
}

/** Among the files that share this one's sent_ids. The first question costs them all, so only an edit asks. */
export function sentIdsInUse(workspace: Workspace, file: OpenFile): IsTaken {
  const { treebank } = file;
  const gather = (): Set<string | undefined> => {
    const { sharesSentIds } = treebank.identity;
    const open = sharesSentIds ? workspace.filesOf(treebank) : [file];
    const closed = sharesSentIds ? [...(treebank.survey.result?.closedFiles.values() ?? [])] : [];
    return new Set([
      ...open.flatMap(({ document }) => document.blocks.map((block) => headingAt(block).sentId?.value)),
      ...closed.flatMap(({ blocks }) => blocks.map(({ sentId }) => sentId)),
    ]);
  };
  let taken: Set<string | undefined> | undefined;
  return (sentId) => (taken ??= gather()).has(sentId);
}
