/** One sentence of a previewed edit: each change in words and as lines, and the trees before and after. */
import { compareBlocks } from '../compare/compare-files';
import type { Columns } from '../conllu/columns';
import { changedLines, type ChangedLine } from '../edits/changed-lines';
import { applyEdits } from '../edits/text-edit';
import type { ChangedLineView, PreviewedSentenceView } from '../protocol/preview-page';
import type { ChangedSentence } from '../protocol/previewed-edit';
import { viewChange } from './changes';

export function viewPreviewedSentence(
  { text, changes }: ChangedSentence,
  columns: Columns,
): PreviewedSentenceView {
  const whole = compareBlocks(
    text,
    applyEdits(
      text,
      changes.flatMap(({ edits }) => edits),
    ),
    columns,
  );
  return {
    sentId: whole.sentId,
    trees: viewChange(whole),
    changes: changes.map(({ edits, ...rest }) => {
      const after = applyEdits(text, edits);
      const { differences } = changes.length === 1 ? whole : compareBlocks(text, after, columns);
      return {
        ...rest,
        descriptions: differences.map(({ description }) => description),
        lines: changedLines(text, after).map(viewLine),
      };
    }),
  };
}

function viewLine({ sign, text, counterpart }: ChangedLine): ChangedLineView {
  const others = counterpart?.split('\t');
  const cells = text
    .split('\t')
    .map((cell, index) => ({ text: cell, isChanged: others !== undefined && cell !== others[index] }));
  return { sign, cells };
}
