/** A review's findings in one open file, followed through its edits. */
import type { Span } from '../../conllu/span';
import { hashForms, isSameArc, nameArc } from '../../review/dismissal';
import { editsFor, spanOf } from '../../review/suggestion';
import { treeOf } from '../../tree/graph';
import type { PlacedFinding } from '../jobs/review';
import type { Block, BlockChange } from './document';
import type { OpenFile } from './workspace';

export interface LiveFinding {
  readonly finding: PlacedFinding;
  readonly block: Block;
  /** The cell that the suggestion would change first. */
  readonly span: Span;
}

/** A finding lapses when its arc or its sentence's words change, and comes back if that is undone. */
export class LiveFindings {
  readonly #bySentence = new Map<string, PlacedFinding[]>();
  readonly #byBlock = new Map<Block, readonly LiveFinding[]>();

  constructor(
    private readonly file: OpenFile,
    findings: readonly PlacedFinding[],
  ) {
    for (const finding of findings) {
      const key = roughKeyOf(finding.block);
      this.#bySentence.set(key, [...(this.#bySentence.get(key) ?? []), finding]);
    }
    this.noteChange({ removed: [], added: findings.length > 0 ? file.document.blocks : [] });
  }

  get all(): LiveFinding[] {
    return [...this.#byBlock.values()].flat();
  }

  in(block: Block): readonly LiveFinding[] {
    return this.#byBlock.get(block) ?? [];
  }

  /** Says whether a sentence with a finding was touched. */
  noteChange({ removed, added }: Omit<BlockChange, 'kept'>): boolean {
    let isTouched = false;
    for (const block of removed) isTouched = this.#byBlock.delete(block) || isTouched;
    for (const block of added) {
      const live = this.#bySentence
        .get(roughKeyOf(block.text))
        ?.flatMap((each) => this.#place(each, block) ?? []);
      if (!live?.length) continue;
      this.#byBlock.set(block, live);
      isTouched = true;
    }
    return isTouched;
  }

  #place(finding: PlacedFinding, block: Block): LiveFinding | undefined {
    if (block.text === finding.block) return { finding, block, span: finding.span };
    const { document, context } = this.file;
    const { name, text } = finding;
    const sentence = document.readOnce(block);
    const tree = treeOf(sentence, document.dialect.scheme);
    if (!tree || hashForms(tree) !== name.sentence) return undefined;
    if (!isSameArc(nameArc(tree, text.word, name.sentId), name) || !editsFor(sentence, text, context))
      return undefined;
    return { finding, block, span: spanOf(sentence, text) };
  }
}

/** The sent_id, or failing one the forms, without the cost of reading every sentence of the file. */
function roughKeyOf(block: string): string {
  return (/^#\s*sent_id\s*=.*\S/m.exec(block) ?? block.match(/^\d+\t[^\t]*/gm) ?? []).join();
}
