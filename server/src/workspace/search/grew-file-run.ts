/** Holds a request file or a rule file against a treebank's graphs in a worker, a little at a time as a search does. */
import { basename } from 'node:path';
import { metadataOf } from '../../grew/graph';
import { LimitError, SENTENCE_TIME_LIMIT_MS, StepBudget } from '../../grew/limits';
import { countMatches } from '../../grew/request';
import { labelLiteral, valueLiteral } from '../../grew/syntax/literals';
import type { GrewFileParams, GrewFileReport, GrewNames } from '../../protocol/grew-files';
import type { Mistake } from '../../protocol/search';
import { mapWithTimeLimit } from '../time-limit';
import { nameOfLine } from '../within-limits';
import type { GraphStore, PlacedBlock } from './graph-store';
import { outlineGrewFile, type GrewFileOutline } from './grew-file-outline';

export type GrewFileTask = Omit<GrewFileParams, 'uri'>;

const MAX_UNKNOWN_NAMES = 200;

export class GrewFileRun {
  readonly #outline: GrewFileOutline;
  readonly #blocks: Iterator<PlacedBlock, unknown>;
  #block: PlacedBlock | undefined;
  #blocksDone = 0;
  #count = 0;

  constructor(
    private readonly store: GraphStore,
    private readonly task: GrewFileTask,
  ) {
    this.#outline = outlineGrewFile(task.file);
    this.#blocks = store.blocks();
  }

  advance(durationMs: number): GrewFileReport {
    const { store, task } = this;
    const { report, requests } = this.#outline;
    if (report.errors.length > 0) return report;
    const request = task.counted === undefined ? undefined : requests.get(task.counted);
    const newBudget = (): StepBudget =>
      Object.assign(new StepBudget(), task.counted ? { rule: task.counted } : {});
    const readUntil = (end: number): boolean => {
      do {
        const next = this.#blocks.next();
        if (next.done) return true;
        const { graph } = (this.#block = next.value);
        this.#blocksDone++;
        if (request && graph) this.#count += countMatches(request, graph, newBudget());
      } while (performance.now() < end);
      return false;
    };
    try {
      const [isDone] = mapWithTimeLimit(
        [performance.now() + durationMs],
        SENTENCE_TIME_LIMIT_MS,
        readUntil,
        () => {
          throw new LimitError(newBudget().tooSlow);
        },
      );
      if (!isDone) return { ...report, progress: this.#blocksDone / (store.blockCount + 1) };
    } catch (error) {
      if (!(error instanceof LimitError) || !this.#block) throw error;
      const { path, firstLine, graph } = this.#block;
      return {
        ...report,
        limit: `${nameOfLine(basename(path), firstLine + 1, graph && metadataOf(graph, 'sent_id'))}: ${error.message}`,
      };
    }
    const warnings = [...report.warnings, ...this.#unknownNames()];
    return { ...report, warnings, treebank: store.name, names: this.#names(), count: request && this.#count };
  }

  #unknownNames(): Mistake[] {
    return this.store.inventory
      .unknownNames(this.#outline.mentions)
      .filter(({ place }) => place.path === this.task.file.path)
      .slice(0, MAX_UNKNOWN_NAMES)
      .map(({ place: { line, column, length }, ...name }) => ({ line, column, length, ...name }));
  }

  #names(): GrewNames {
    const { features, values, labels } = this.store.inventory;
    return {
      features: Array.from(
        features,
        (name) => [name, Array.from(values.get(name) ?? [], valueLiteral)] as const,
      ),
      relations: Array.from(labels, ({ text }) => labelLiteral(text)),
    };
  }
}
