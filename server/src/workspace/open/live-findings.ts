/** A review's findings in one open file, followed through its edits. */
import { identityOf } from '../../conllu/identity';
import type { Span } from '../../conllu/span';
import { hashForms, isSameDismissal, nameFinding } from '../../review/dismissal';
import { editsFor, spanOf } from '../../review/suggestion';
import { cellOf } from '../../review/suspicion';
import { treeOf } from '../../tree/graph';
import type { PlacedFinding } from '../jobs/review-queue';
import type { Block } from './document';
import { Marks } from './marks';
import type { OpenFile } from './workspace';

export interface LiveFinding {
  readonly finding: PlacedFinding;
  readonly block: Block;
  /** The cell that the suggestion would change first. */
  readonly span: Span;
}

export type LiveFindings = Marks<PlacedFinding, LiveFinding>;

export function markFindings(file: OpenFile, findings: readonly PlacedFinding[]): LiveFindings {
  const marks: LiveFindings = new Marks((finding, block) => placeFinding(file, finding, block));
  for (const finding of findings) marks.of(identityOf(finding.block)).add(finding);
  marks.placeIn(file.document.blocks);
  return marks;
}

/** A finding lapses when its sentence's words or a cell that it is about change, and comes back if that is undone. */
function placeFinding(
  { document, context }: OpenFile,
  finding: PlacedFinding,
  block: Block,
): LiveFinding | undefined {
  if (block.text === finding.block) return { finding, block, span: finding.span };
  const { name, text } = finding;
  const sentence = document.readOnce(block);
  const tree = treeOf(sentence, document.dialect.scheme);
  if (!tree || hashForms(tree) !== name.sentence) return undefined;
  if (text.changes.some(({ word, column, old }) => cellOf(tree, word, column) !== old)) return undefined;
  // The name of another kind counts the like cells before it, and correcting one of those is no change to this one.
  if (text.kind === 'arc' && !isSameDismissal(nameFinding(tree, text, name.sentId), name)) return undefined;
  if (!editsFor(sentence, text, context)) return undefined;
  return { finding, block, span: spanOf(sentence, text) };
}
