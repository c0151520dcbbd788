/** A treebank's sentences in a worker. Each is read into a graph when a search first reaches it, and then kept. */
import type { Columns } from '../../conllu/columns';
import { readSentence } from '../../conllu/sentence';
import { graphOf, type Graph } from '../../grew/graph';
import { Inventory } from '../../grew/inventory';
import { filesOf, type TreebankSource } from '../jobs/corpus';

/** In an open file, these blocks have taken the place of those from `start` up to `end`. */
export interface BlockSplice {
  readonly path: string;
  readonly start: number;
  readonly end: number;
  readonly blocks: readonly string[];
}

export interface ReadBlock {
  /** Nothing for a block with no words. */
  readonly graph: Graph | undefined;
  readonly lineEnds: number;
  readonly isTooLarge: boolean;
}

export interface PlacedBlock extends ReadBlock {
  readonly path: string;
  readonly text: string;
  readonly columns: Columns;
  readonly firstLine: number;
}

interface StoredBlock {
  readonly text: string;
  read?: ReadBlock;
}

interface StoredFile {
  readonly columns: Columns;
  readonly blocks: StoredBlock[];
}

/** Graphs for this many words fit a worker's memory with room to spare. The others are read again for each search. */
export const MAX_KEPT_WORDS = 1_500_000;

export class GraphStore {
  /** Has every name of the graphs read so far, also of those that have since been edited. */
  readonly inventory = new Inventory();
  name = '';
  /** Why each file that could not be read is missing. */
  unreadable: string[] = [];
  #files = new Map<string, StoredFile>();
  #keptWords = 0;

  get blockCount(): number {
    return [...this.#files.values()].reduce((sum, { blocks }) => sum + blocks.length, 0);
  }

  /** A block whose text is the same keeps its graph. Files are in the order of their paths, whichever are open. */
  replace(source: TreebankSource): void {
    const former = this.#files;
    const files = source.files.toSorted((a, b) => a.path.localeCompare(b.path, 'en'));
    this.name = source.name;
    this.unreadable = [];
    this.#files = new Map();
    this.#keptWords = 0;
    for (const { path, file } of filesOf({ ...source, files }, (reason) => this.unreadable.push(reason))) {
      const { columns } = file.dialect;
      const before = former.get(path);
      const reusable = JSON.stringify(before?.columns) === JSON.stringify(columns) ? before?.blocks : [];
      const known = new Map(reusable?.map((block) => [block.text, block]));
      const blocks = Array.from(file.blocks, (text) => known.get(text) ?? { text });
      this.#files.set(path, { columns, blocks });
      this.#keptWords += wordsIn(blocks);
    }
  }

  splice({ path, start, end, blocks }: BlockSplice): void {
    const added = blocks.map((text) => ({ text }));
    this.#keptWords -= wordsIn(this.#files.get(path)?.blocks.splice(start, end - start, ...added) ?? []);
  }

  *blocks(): Generator<PlacedBlock> {
    for (const [path, { columns, blocks }] of this.#files) {
      let firstLine = 0;
      for (const block of blocks) {
        const { graph, lineEnds, isTooLarge } = block.read ?? this.#read(block, columns);
        yield { path, text: block.text, columns, firstLine, graph, lineEnds, isTooLarge };
        firstLine += lineEnds;
      }
    }
  }

  #read(block: StoredBlock, columns: Columns): ReadBlock {
    const sentence = readSentence(block.text, columns);
    const graph = graphOf(sentence);
    const read = { graph, lineEnds: sentence.lineEnds, isTooLarge: sentence.excess !== undefined };
    if (graph) this.inventory.add(graph);
    if (this.#keptWords < MAX_KEPT_WORDS) {
      block.read = read;
      this.#keptWords += wordsIn([block]);
    }
    return read;
  }
}

function wordsIn(blocks: readonly StoredBlock[]): number {
  return blocks.reduce((sum, { read }) => sum + (read?.graph?.nodes.length ?? 0), 0);
}
