/**
 * An open file compared with another version. A worker aligns the sentences. The alignment holds for as long as every
 * edit stays within its sentence, and such an edit costs only the comparing of that sentence.
 */
import type { ComparedFile } from '../../compare/align-sentences';
import {
  compareExcerpts,
  missingEndOf,
  type Excerpt,
  type SentenceChange,
} from '../../compare/compare-files';
import { otherSide } from '../../compare/passage';
import { itemsIn, type IndexRange } from '../../compare/sequences';
import { countLineEnds, lineEndOf } from '../../conllu/blocks';
import type { Side } from '../../protocol/sentence-view';
import { lastResult } from '../jobs/job';
import type { WorkerPool } from '../jobs/worker-pool';
import { countWhile } from './bisect';
import type { BlockChange, Document } from './document';

/** A sentence of either version with its counterpart, if it has one. The ranges are of blocks. */
export interface SentencePair {
  readonly own: IndexRange;
  readonly other: IndexRange;
  readonly isMoved: boolean;
  /** The own block before which it goes to stand as in the other version. */
  readonly insertAt: number;
  /** The own text that was last compared, and the result. */
  compared: { readonly blocks: readonly string[]; readonly change: SentenceChange | undefined };
}

export class OpenComparison {
  /** False if the versions have hardly a sentence in common. */
  areRelated = true;
  #pairs: readonly SentencePair[] = [];
  #isStale = true;
  #aligning: Promise<void> | undefined;

  constructor(
    readonly document: Document,
    private other: ComparedFile,
    readonly ownSide: Side,
    private readonly workers: WorkerPool,
  ) {}

  /** In the order of the own file. Nothing until `align` has ended. */
  get pairs(): readonly SentencePair[] | undefined {
    return this.#isStale || this.#aligning ? undefined : this.#pairs;
  }

  /** Those of the own block with this index, and those that the own file lacks just before or after it. */
  pairsAround(index: number): SentencePair[] {
    const { pairs = [] } = this;
    return pairs
      .slice(
        countWhile(pairs, ({ own }) => own.to < index),
        countWhile(pairs, ({ own }) => own.from <= index + 1),
      )
      .filter(({ own }) => own.from === own.to || (own.from <= index && index < own.to));
  }

  noteEdit(changes: readonly BlockChange[]): void {
    this.#isStale ||= changes.some(
      ({ removed, added, kept }) => removed.length !== added.length || added.length > 1 || kept.length > 0,
    );
  }

  /** With no `other`, it is the own file that is new throughout. */
  restart(other = this.other): void {
    this.other = other;
    this.#isStale = true;
  }

  /** Ends at once if the alignment holds. */
  align(): Promise<void> {
    if (this.#isStale)
      this.#aligning ??= this.#alignUntilCurrent().finally(() => (this.#aligning = undefined));
    return this.#aligning ?? Promise.resolve();
  }

  /** As the file is now. Nothing if the two versions agree. */
  changeOf(pair: SentencePair): SentenceChange | undefined {
    const blocks = itemsIn(this.document.blocks, pair.own).map(({ text }) => text);
    if (blocks.some((text, index) => text !== pair.compared.blocks[index])) {
      const own = this.#ownExcerpt(pair, blocks);
      const other = {
        ...own,
        blocks: itemsIn(this.other.blocks, pair.other),
        columns: this.other.dialect.columns,
      };
      const [old, current] = this.ownSide === 'old' ? [own, other] : [other, own];
      const change = compareExcerpts(old, current, pair.isMoved);
      pair.compared = { blocks, change: change.differences.length > 0 ? change : undefined };
    }
    const { change } = pair.compared;
    return change && { ...change, [this.ownSide]: this.#ownExcerpt(pair, blocks) };
  }

  async #alignUntilCurrent(): Promise<void> {
    while (this.#isStale) {
      this.#isStale = false;
      const { ownSide, other, document } = this;
      const own = { blocks: document.blocks.map(({ text }) => text), dialect: document.dialect };
      const files = ownSide === 'old' ? { old: own, new: other } : { old: other, new: own };
      const { matches, areRelated } = await lastResult(this.workers.run('compare', files)).catch(
        (error: unknown) => {
          this.#isStale = true;
          throw error;
        },
      );
      this.areRelated = areRelated;
      this.#pairs = matches
        .map(({ isMoved, change, ...ranges }) => {
          const insertAt = change?.[ownSide].insertion.block ?? ranges[ownSide].from;
          const isLacking = ranges[ownSide].from === ranges[ownSide].to;
          return {
            own: isLacking ? { from: insertAt, to: insertAt } : ranges[ownSide],
            other: ranges[otherSide(ownSide)],
            isMoved,
            insertAt,
            compared: { blocks: itemsIn(own.blocks, ranges[ownSide]), change },
          };
        })
        .sort((a, b) => a.own.from - b.own.from || a.own.to - b.own.to);
    }
  }

  #ownExcerpt({ own, insertAt }: SentencePair, texts: readonly string[]): Excerpt {
    const { blocks, dialect } = this.document;
    const lineEnd = lineEndOf(blocks.at(0)?.text ?? '');
    const lineOf = (index: number): number => {
      if (index < blocks.length || index === 0) return blocks.at(index)?.firstLine ?? 0;
      const { firstLine, text } = blocks[index - 1];
      return firstLine + countLineEnds(text) + Number(!/[\r\n]/.test(text.slice(-1)));
    };
    const missingEnd = insertAt > 0 ? missingEndOf(blocks[insertAt - 1].text, lineEnd) : '';
    return {
      blocks: texts,
      firstLine: lineOf(own.from),
      insertion: { block: insertAt, line: lineOf(insertAt), missingEnd },
      columns: dialect.columns,
      lineEnd,
    };
  }
}
