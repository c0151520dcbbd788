/** A review's findings in one open file, followed through its edits. */
import { identityOf } from '../../conllu/identity';
import type { Span } from '../../conllu/span';
import { hashForms, isSameArc, nameArc } from '../../review/dismissal';
import { editsFor, spanOf } from '../../review/suggestion';
import { treeOf } from '../../tree/graph';
import type { PlacedFinding } from '../jobs/review';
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

/** A finding lapses when its arc or its sentence's words change, and comes back if that is undone. */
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
  if (!isSameArc(nameArc(tree, text.word, name.sentId), name) || !editsFor(sentence, text, context))
    return undefined;
  return { finding, block, span: spanOf(sentence, text) };
}
