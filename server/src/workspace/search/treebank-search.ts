/** Searching an open treebank. A worker keeps its graphs, and is told only which sentences have changed. */
import type { SearchResults } from '../../protocol/search';
import type { KeptService } from '../jobs/worker-pool';
import type { Block, Document } from '../open/document';
import type { OpenTreebank } from '../open/open-treebank';
import type { BlockSplice } from './graph-store';
import type { OutcomeOf, SearchQuestion, TaskOnGraphs } from './search-service';

export interface SearchOptions {
  readonly signal?: AbortSignal;
  readonly onEarlyResults?: (results: SearchResults) => void;
}

/** The first is short, for the first results to come at once. The others bound how long a newer search waits. */
const FIRST_TURN_MS = 15;
const LATER_TURN_MS = 50;
/** A worker that has not ended its turn this long after a cancellation is in a slow regular expression, and is ended. */
const PATIENCE_MS = 1000;
/** More blocks than this are sent with the whole text, which goes in pieces and so holds up no keystroke. */
const MAX_SPLICED_BLOCKS = 200;

export class TreebankSearch {
  readonly #service: KeptService<'search'> = { name: 'search', input: () => ({}) };
  /** The open files as the worker has them. Nothing if it needs the whole text. */
  #sent: Map<Document, readonly Block[]> | undefined;
  #lastSearch: Promise<unknown> = Promise.resolve();

  constructor(private readonly treebank: OpenTreebank) {}

  /** To be called when a file is opened or closed, or changes on disk. Edits are noticed without it. */
  noteFilesChanged(): void {
    this.#sent = undefined;
  }

  /** Searches run one after another. Null if it was cancelled. In the outcome, each `uri` is still a path. */
  run<Task extends TaskOnGraphs>(task: Task, options: SearchOptions = {}): Promise<OutcomeOf<Task> | null> {
    const search = this.#lastSearch.then(() => this.#search(task, options));
    this.#lastSearch = search.catch(() => this.noteFilesChanged());
    return search as Promise<OutcomeOf<Task> | null>;
  }

  async #search(
    task: TaskOnGraphs,
    { signal, onEarlyResults }: SearchOptions,
  ): Promise<OutcomeOf<TaskOnGraphs> | null> {
    for (let isUnderWay = false; !signal?.aborted;) {
      const outcome: OutcomeOf<TaskOnGraphs> | null = await this.#ask(
        isUnderWay ? { durationMs: LATER_TURN_MS } : { ...this.#changes(), task, durationMs: FIRST_TURN_MS },
        signal,
      );
      isUnderWay = outcome !== null;
      if (!outcome) this.noteFilesChanged();
      else if (!('progress' in outcome) || outcome.progress >= 1) return outcome;
      else if ('matches' in outcome) onEarlyResults?.(outcome);
    }
    return null;
  }

  /** Null if the worker has lost the text. */
  async #ask(
    question: SearchQuestion,
    signal: AbortSignal | undefined,
  ): Promise<OutcomeOf<TaskOnGraphs> | null> {
    const ending = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    // Taking in the whole text may be slow too, and the next search needs it.
    const endSoon = (): void => void (timer = setTimeout(() => ending.abort(), PATIENCE_MS));
    if (!question.source) signal?.addEventListener('abort', endSoon);
    try {
      return await this.treebank.host.workers.ask(this.#service, question, { signal: ending.signal });
    } catch (error) {
      if (ending.signal.aborted) return null;
      throw error;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', endSoon);
    }
  }

  #changes(): Pick<SearchQuestion, 'source' | 'splices'> {
    const splices = this.#sent && Array.from(this.#sent, ([document, sent]) => spliceOf(document, sent));
    this.#sent = new Map(Array.from(this.treebank.documents, (document) => [document, [...document.blocks]]));
    const isSmall = splices?.every(({ blocks }) => blocks.length <= MAX_SPLICED_BLOCKS);
    return isSmall ? { splices } : { source: this.treebank.source() };
  }
}

function spliceOf({ sourcePath, blocks }: Document, sent: readonly Block[]): BlockSplice {
  const shorter = Math.min(blocks.length, sent.length);
  let [start, fromEnd] = [0, 0];
  while (start < shorter && blocks[start] === sent[start]) start++;
  while (start + fromEnd < shorter && blocks.at(-1 - fromEnd) === sent.at(-1 - fromEnd)) fromEnd++;
  const added = blocks.slice(start, blocks.length - fromEnd).map(({ text }) => text);
  return { path: sourcePath, start, end: sent.length - fromEnd, blocks: added };
}
