/** A treebank of which some file is open, and its background tasks. */
import { basename } from 'node:path';
import type { Scheme } from '../../conllu/scheme';
import type { Treebank } from '../files/treebank-paths';
import type { InputOf, JobName, ResultOf } from '../jobs/catalogue';
import type { TreebankSource } from '../jobs/corpus';
import type { TrainingInput } from '../jobs/cross-fitting';
import type { Survey } from '../jobs/survey';
import { treebankSourceOf } from '../jobs/treebank-source';
import { PRIORITY, type WorkerPool } from '../jobs/worker-pool';
import type { Document } from './document';
import { Task, type TaskEvent, type TaskPlan, type TaskRun } from './task';

export interface TreebankIdentity extends Treebank {
  /** One of its files. A buffer that is no file has none, and is a treebank by itself. */
  readonly path: string | undefined;
  readonly scheme: Scheme | undefined;
}

export interface TreebankHost {
  readonly workers: WorkerPool;
  readonly cacheFolder: string;
  readonly log: (message: string) => void;
  readonly isVisible: (document: Document) => boolean;
  readonly onTask: (treebank: OpenTreebank, task: Task, event: TaskEvent) => void;
}

export class OpenTreebank {
  readonly documents = new Set<Document>();
  /** Known once anything has been learned from it. */
  name = 'the treebank';
  readonly #tasks = new Map<string, Task>();

  readonly survey = this.task<Survey>('survey', {
    run: (run) => this.inWorker('survey', { sharesSentIds: this.identity.sharesSentIds }, run),
    // A small treebank is read again at every pause in typing, and a large one less often.
    changesToRerun: ({ trees }) => Math.ceil((trees + 1) / 1000),
  });

  constructor(
    readonly identity: TreebankIdentity,
    readonly host: TreebankHost,
  ) {}

  get tasks(): readonly Task[] {
    return [...this.#tasks.values()];
  }

  /** The task of this name, which is idle until it is requested. A name always goes with one type of result. */
  task<Result>(name: string, plan: TaskPlan<Result>): Task<Result> {
    const known = this.#tasks.get(name);
    if (known) return known as Task<Result>;
    const task: Task<Result> = new Task(plan, {
      isOpen: () => this.documents.size > 0,
      notify: (event) => this.host.onTask(this, task, event),
    });
    this.#tasks.set(name, task);
    return task;
  }

  /** The treebank as it is now, unsaved edits included. */
  source(): TreebankSource {
    const { key, path, scheme } = this.identity;
    const files = Array.from(this.documents, (document) => ({
      path: document.sourcePath,
      blocks: document.snapshot(),
    }));
    const source =
      path === undefined
        ? { key, name: basename(key).replace(/^untitled:/, ''), scheme, files }
        : treebankSourceOf(path, files, scheme);
    this.name = source.name;
    return source;
  }

  /** Runs a job in the pool, by default in the `quick` lane, on the whole treebank and with its cache. */
  inWorker<Name extends JobName>(
    name: Name,
    input: Omit<InputOf<Name>, 'source'> & Partial<TrainingInput>,
    { mayReuse = true, ...options }: Partial<TaskRun> = {},
  ): AsyncGenerator<ResultOf<Name>> {
    const folder = this.host.cacheFolder;
    // A buffer that is no file will not be seen again.
    const cache =
      this.identity.path === undefined ? undefined : { folder, mayReuse, toleratesDeletions: true };
    const whole = { cache, ...input, source: input.source ?? this.source() };
    return this.host.workers.run(name, whole as InputOf<Name>, {
      ...options,
      priority: () => this.#priority(),
    });
  }

  #priority(): number {
    if (this.documents.size === 0) return PRIORITY.closed;
    return [...this.documents].some(this.host.isVisible) ? PRIORITY.visible : PRIORITY.hidden;
  }
}
