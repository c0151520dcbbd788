/** One search in a worker. It goes on a little at a time, so that early results can be shown and a newer search need not wait. */
import { basename } from 'node:path';
import { nameWord } from '../../conllu/identity';
import { metadata, readSentence } from '../../conllu/sentence';
import { GrewError } from '../../grew/errors';
import type { Graph } from '../../grew/graph';
import { compileKey, GroupCounts, type Key } from '../../grew/keys';
import { LimitError, StepBudget } from '../../grew/limits';
import type { Match } from '../../grew/match';
import { compileRequest, findMatches, visitMatches, type Request } from '../../grew/request';
import type { Mention } from '../../grew/scope';
import {
  MAX_EXPORTED_MATCHES,
  MAX_KEYS,
  MAX_LISTED_MATCHES,
  type ExportedTable,
  type MatchView,
  type Mistake,
  type SearchOutcome,
  type SearchQuery,
  type SearchResults,
} from '../../protocol/search';
import { contextOf, lineOfMatch } from '../../views/search/context';
import { countTableOf } from '../../views/search/count-table';
import { suggestKeys } from '../../views/search/key-suggestions';
import { requestOfText } from '../../views/search/plain-words';
import { countLines, matchesHeading, matchLine } from '../../views/search/tsv';
import { counted, grouped } from '../../wording/figures';
import { writeAtomically } from '../files/disk';
import type { GraphStore, PlacedBlock } from './graph-store';
import { SteppedWork, type Steps } from './stepped-work';

export interface SearchTask {
  readonly query: SearchQuery;
  /** How many matches to list. */
  readonly listed: number;
  readonly exported?: { readonly table: ExportedTable; readonly path: string };
}

type MatchTest = (match: Match, budget?: StepBudget) => boolean;

interface NumberedKey extends Key {
  readonly text: string;
  /** In the query. */
  readonly index: number;
}

const MAX_GROUPS = 500_000;
const MAX_WARNINGS = 5;

export function mistakeOf(error: unknown, key?: number): Mistake {
  if (!(error instanceof GrewError)) throw error;
  const { line, column, length } = error.place;
  return { key, line, column, length, message: error.message, suggestions: [] };
}

/** In its outcomes, each `uri` is still the path of a file. */
export class SearchRun {
  readonly #request: Request;
  readonly #keys: NumberedKey[] = [];
  readonly #keyMistakes: Mistake[] = [];
  readonly #isWithin: MatchTest;
  readonly #work = new SteppedWork(this.#steps());
  readonly #groups = new GroupCounts();
  readonly #matches: MatchView[] = [];
  readonly #exportedLines: string[] = [];
  readonly #totals = { count: 0, sentences: 0, chosen: 0 };
  #blocksTooLarge = 0;

  /** Throws a `GrewError` at a mistake in the request. A key with a mistake is passed over, with a warning. */
  constructor(
    private readonly store: GraphStore,
    private readonly task: SearchTask,
  ) {
    this.#request = compileRequest(requestOfText(task.query.request));
    for (const [index, text] of (task.query.keys ?? []).slice(0, MAX_KEYS).entries()) {
      try {
        if (text.trim() !== '') this.#keys.push({ ...compileKey(text, this.#request), text, index });
      } catch (error) {
        this.#keyMistakes.push(mistakeOf(error, index));
      }
    }
    this.#isWithin = compileWithin(task.query, this.#request);
  }

  /** Searches on for about so long, and gives all that has been found until then. */
  advance(durationMs: number): SearchOutcome {
    try {
      const isDone = this.#work.advance(durationMs);
      if (isDone) this.#export();
      return this.#results(isDone);
    } catch (error) {
      return this.#work.failureOf(error);
    }
  }

  *#steps(): Steps {
    for (const block of this.store.blocks()) {
      yield block;
      this.#searchBlock(block);
    }
  }

  #searchBlock(block: PlacedBlock): void {
    if (block.isTooLarge) this.#blocksTooLarge++;
    const { graph } = block;
    if (!graph) return;
    const { count, chosen } = this.#totals;
    this.#count(graph);
    if (this.#totals.count > count) this.#totals.sentences++;
    if (this.#totals.chosen > chosen && (this.#hasRoom || this.task.exported?.table === 'matches'))
      for (const match of findMatches(this.#request, graph)) this.#list(block, match);
  }

  #count(graph: Graph): void {
    const budget = new StepBudget();
    const count = (match: Match): boolean => {
      this.#totals.count++;
      const values = this.#valuesIn(match, budget);
      if (values.length > 0) this.#groups.add(values);
      if (this.#isChosen(values) && this.#isWithin(match, budget)) this.#totals.chosen++;
      return false;
    };
    visitMatches(this.#request, graph, count, budget);
    if (this.#groups.size > MAX_GROUPS)
      throw new LimitError(`The keys make more groups than the limit of ${grouped(MAX_GROUPS)}.`);
  }

  #list(block: PlacedBlock, match: Match): void {
    const values = this.#valuesIn(match);
    if (!this.#isChosen(values) || !this.#isWithin(match)) return;
    if (this.#hasRoom) this.#matches.push(viewOf(match, block));
    if (this.task.exported?.table !== 'matches') return;
    const line = matchLine(basename(block.path), block.firstLine + lineOfMatch(match) + 1, match, values);
    if (this.#exportedLines.push(line) > MAX_EXPORTED_MATCHES)
      throw new LimitError(
        `There are more matches than the limit of ${grouped(MAX_EXPORTED_MATCHES)} for an export.`,
      );
  }

  get #hasRoom(): boolean {
    return this.#matches.length < Math.min(this.task.listed, MAX_LISTED_MATCHES);
  }

  #valuesIn(match: Match, budget?: StepBudget): string[] {
    return this.#keys.map((key) => key.valueIn(match, budget));
  }

  #isChosen(values: readonly string[]): boolean {
    const { only } = this.task.query;
    return !only || values.every((value, index) => value === (only.at(index) ?? value));
  }

  #export(): void {
    if (!this.task.exported) return;
    const keys = this.#keys.map(({ text }) => text);
    const lines =
      this.task.exported.table === 'counts'
        ? countLines(keys, this.#groups.groups)
        : [matchesHeading(this.#request.scope.nodeNames, keys), ...this.#exportedLines];
    writeAtomically(this.task.exported.path, lines.join(''));
  }

  #results(isDone: boolean): SearchResults {
    const { store } = this;
    const { scope } = this.#request;
    const keys = this.#keys.map(({ text }) => text);
    const tooLarge = `Left out ${counted(this.#blocksTooLarge, 'sentence')} past the limit of size.`;
    return {
      ...this.#totals,
      treebank: store.name,
      progress: isDone ? 1 : this.#work.blocksReached / (store.blockCount + 1),
      names: scope.nodeNames,
      matches: this.#matches,
      table: keys.length > 0 ? countTableOf(keys, this.#groups.groups) : undefined,
      keys: suggestKeys(scope, [...store.inventory.values.keys()].filter((name) => name !== 'upos').sort()),
      warnings: [...this.#keyMistakes, ...(isDone ? this.#unknownNames() : [])].slice(0, MAX_WARNINGS),
      leftOut: [...store.unreadable, ...(this.#blocksTooLarge > 0 ? [tooLarge] : [])],
    };
  }

  #unknownNames(): Mistake[] {
    const among = (mentions: readonly Mention[], key?: number): Mistake[] =>
      this.store.inventory
        .unknownNames(mentions)
        .map(({ place: { line, column, length }, ...name }) => ({ key, line, column, length, ...name }));
    return [
      ...among(this.#request.mentions),
      ...this.#keys.flatMap(({ mentions, index }) => among(mentions, index)),
    ];
  }
}

function viewOf(match: Match, { path, text, columns, firstLine }: PlacedBlock): MatchView {
  const { graph, nodes } = match;
  const sentence = readSentence(text, columns);
  const line = lineOfMatch(match);
  return {
    uri: path,
    line: firstLine + line,
    name: nameWord(sentence, sentence.words.findIndex((word) => word.line === line) + 1),
    sentId: metadata(sentence, 'sent_id'),
    ids: nodes.map((node) => graph.nodes[node].id),
    ...contextOf(match),
  };
}

function compileWithin({ explained, within }: SearchQuery, request: Request): MatchTest {
  if (!within || explained === undefined) return () => true;
  const [condition, key] = [`{ ${within.clauses} }`, explained].map((text) => compileKey(text, request));
  return (match, budget) =>
    condition.valueIn(match, budget) === 'Yes' &&
    (key.valueIn(match, budget) !== within.value) === within.areExceptions;
}
