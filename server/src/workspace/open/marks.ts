/** What is attached to the sentences of an open file, and stays with them through edits, moves, undo and redo. */
import { identityOf } from '../../conllu/identity';
import type { Block, BlockChange } from './document';

/** `place` says where a mark now stands in a version of its sentence, or gives nothing if it does not hold there. */
export class Marks<Mark, Placed> {
  /** By the sentence's identity. A sentence that has had several shares one set among them. */
  readonly #bySentence = new Map<string, Set<Mark>>();
  /** The marks of a block are placed when they are first asked for. */
  readonly #byBlock = new Map<Block, readonly Placed[] | undefined>();

  constructor(private readonly place: (mark: Mark, block: Block) => Placed | undefined) {}

  /** The blocks whose sentences have marks, whether those hold or not. */
  get blocks(): Block[] {
    return [...this.#byBlock.keys()];
  }

  get all(): Placed[] {
    return this.blocks.flatMap((block) => this.in(block));
  }

  /** The set can be changed. It shows from the sentence's next edit on, or after `placeIn`. */
  of(identity: string): Set<Mark> {
    const marks = this.#bySentence.get(identity) ?? new Set();
    this.#bySentence.set(identity, marks);
    return marks;
  }

  in(block: Block): readonly Placed[] {
    if (!this.#byBlock.has(block)) return [];
    const placed =
      this.#byBlock.get(block) ??
      [...this.of(identityOf(block.text))].flatMap((mark) => this.place(mark, block) ?? []);
    this.#byBlock.set(block, placed);
    return placed;
  }

  /** Says whether any of the blocks has marks. */
  placeIn(blocks: readonly Block[]): boolean {
    if (this.#bySentence.size === 0) return false;
    const marked = blocks.filter(({ text }) => this.#bySentence.has(identityOf(text)));
    for (const block of marked) this.#byBlock.set(block, undefined);
    return marked.length > 0;
  }

  /** Says whether a sentence with marks was touched. */
  noteChange({ removed, added }: BlockChange): boolean {
    const marked = removed.filter((block) => this.#byBlock.delete(block));
    // Typing in a sent_id, or in a form of a sentence that has none, gives the sentence a new identity.
    if (marked.length === 1 && removed.length === 1 && added.length === 1) {
      const identity = identityOf(added[0].text);
      if (!this.#bySentence.has(identity))
        this.#bySentence.set(identity, this.of(identityOf(marked[0].text)));
    }
    return this.placeIn(added) || marked.length > 0;
  }
}
