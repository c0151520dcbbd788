/** Holds a request file or a rule file against a treebank's graphs in a worker, a little at a time as a search does. */
import { basename } from 'node:path';
import { metadataOf } from '../../grew/graph';
import { LimitError, StepBudget } from '../../grew/limits';
import { countMatches, type Request } from '../../grew/request';
import { labelLiteral, valueLiteral } from '../../grew/syntax/literals';
import type { GrewFileParams, GrewFileReport, GrewNames } from '../../protocol/grew-files';
import type { Mistake } from '../../protocol/search';
import { nameOfLine } from '../within-limits';
import type { GraphStore } from './graph-store';
import { outlineGrewFile, type GrewFileOutline } from './grew-file-outline';
import { SteppedWork, type Steps } from './stepped-work';

export type GrewFileTask = Omit<GrewFileParams, 'uri'>;

const MAX_UNKNOWN_NAMES = 200;

export class GrewFileRun {
  readonly #outline: GrewFileOutline;
  readonly #request: Request | undefined;
  readonly #work: SteppedWork;
  #count = 0;

  constructor(
    private readonly store: GraphStore,
    private readonly task: GrewFileTask,
  ) {
    this.#outline = outlineGrewFile(task.file);
    this.#request = task.counted === undefined ? undefined : this.#outline.requests.get(task.counted);
    this.#work = new SteppedWork(this.#steps(), this.#newBudget().tooSlow);
  }

  advance(durationMs: number): GrewFileReport {
    const { store } = this;
    const { report } = this.#outline;
    if (report.errors.length > 0) return report;
    try {
      if (!this.#work.advance(durationMs))
        return { ...report, progress: this.#work.blocksReached / (store.blockCount + 1) };
    } catch (error) {
      if (!(error instanceof LimitError) || !this.#work.block) throw error;
      const { path, firstLine, graph } = this.#work.block;
      return {
        ...report,
        limit: `${nameOfLine(basename(path), firstLine + 1, graph && metadataOf(graph, 'sent_id'))}: ${error.message}`,
      };
    }
    const warnings = [...report.warnings, ...this.#unknownNames()];
    return {
      ...report,
      warnings,
      treebank: store.name,
      names: this.#names(),
      count: this.#request && this.#count,
    };
  }

  *#steps(): Steps {
    for (const block of this.store.blocks()) {
      yield block;
      if (this.#request && block.graph)
        this.#count += countMatches(this.#request, block.graph, this.#newBudget());
    }
  }

  #newBudget(): StepBudget {
    return Object.assign(new StepBudget(), this.task.counted ? { rule: this.task.counted } : {});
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
