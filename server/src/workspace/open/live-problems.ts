/** The problems of one open file, kept by block so that an edit costs only its sentence. */
import { basename } from 'node:path';
import { checkFile } from '../../checks/check-file';
import { checkSentence } from '../../checks/check-sentence';
import { factsOf, type BlockFacts, type FileFacts } from '../../checks/facts';
import type { Problem } from '../../checks/problem';
import { needsFeatures } from '../../checks/severity';
import { treebankFactsFor } from '../../checks/treebank-facts';
import type { Storage } from '../../conllu/storage';
import type { Block, BlockChange } from './document';
import { storageOfText } from './storage';
import type { OpenFile } from './workspace';

export type ProblemsOfBlocks = ReadonlyMap<Block, readonly Problem[]>;

/** It holds for one configuration of the file. Blocks are checked when it is told to, and wait until then. */
export class LiveProblems {
  /** What the bytes on disk show, if they are not as they should be. */
  oddStorage: Storage | undefined;
  readonly #waiting: Set<Block>;
  readonly #ofSentences = new Map<Block, readonly Problem[]>();
  /** Those of sentences with no features that count only if the treebank has some. */
  readonly #heldBack = new Map<Block, readonly Problem[]>();
  #hasFeatures = false;
  #acrossSentences = new Map<Block, readonly Problem[]>();
  readonly #facts = new WeakMap<Block, BlockFacts>();

  constructor(readonly file: OpenFile) {
    this.#waiting = new Set(file.document.blocks);
  }

  get waiting(): ReadonlySet<Block> {
    return this.#waiting;
  }

  /** Only blocks with problems are listed. */
  get layers(): readonly ProblemsOfBlocks[] {
    return [this.#ofSentences, this.#acrossSentences, ...(this.#hasFeatures ? [this.#heldBack] : [])];
  }

  noteChange({ removed, added }: BlockChange): void {
    for (const block of removed) {
      this.#waiting.delete(block);
      this.#ofSentences.delete(block);
      this.#heldBack.delete(block);
      this.#acrossSentences.delete(block);
    }
    for (const block of added) this.#waiting.add(block);
  }

  /** Checks those of `blocks` that are waiting, until about `maxCharacters` have been read. */
  check(blocks: Iterable<Block>, maxCharacters: number): void {
    const { document, context } = this.file;
    let characters = 0;
    for (const block of blocks) {
      if (characters >= maxCharacters) return;
      if (!this.#waiting.delete(block)) continue;
      characters += block.text.length;
      const sentence = document.readOnce(block);
      const problems = checkSentence(sentence, context);
      const facts = factsOf(sentence);
      const heldBack = facts.hasFeatures ? [] : problems.filter(needsFeatures);
      const shown = heldBack.length > 0 ? problems.filter((problem) => !needsFeatures(problem)) : problems;
      if (shown.length > 0) this.#ofSentences.set(block, shown);
      if (heldBack.length > 0) this.#heldBack.set(block, heldBack);
      this.#facts.set(block, facts);
    }
  }

  /** Nothing while any block is waiting. */
  facts(): FileFacts | undefined {
    if (this.#waiting.size > 0) return undefined;
    const { blocks, sourcePath } = this.file.document;
    return {
      name: basename(sourcePath),
      blocks: blocks.map((block) => this.#facts.get(block) as BlockFacts),
      storage: storageOfText(blocks, this.oddStorage),
    };
  }

  /** Costs the whole file, though far less than reading it. Says whether there is anything new to show. */
  checkAcrossSentences(siblings: readonly FileFacts[]): boolean {
    const facts = this.facts();
    if (!facts) return false;
    const before = this.#acrossSentences;
    const { document, context } = this.file;
    const treebank = treebankFactsFor(facts, siblings);
    const found = checkFile(facts, treebank, context);
    const hadFeatures = this.#hasFeatures;
    this.#hasFeatures = treebank.census.hasFeatures;
    this.#acrossSentences = new Map(
      Array.from(found, ([index, problems]) => [document.blocks[index], problems]),
    );
    return before.size > 0 || found.size > 0 || hadFeatures !== this.#hasFeatures;
  }
}
