/** A treebank of which some file is open, and all that is being learned from it. */
import { basename } from 'node:path';
import type { Scheme } from '../../conllu/scheme';
import type { Treebank } from '../files/treebank-paths';
import type { InputOf, JobName, ResultOf } from '../jobs/catalogue';
import type { TreebankSource } from '../jobs/corpus';
import { inWorker, type WorkerOptions } from '../jobs/in-worker';
import type { Survey } from '../jobs/survey';
import { treebankSourceOf } from '../jobs/treebank-source';
import type { Document } from './document';
import { Study, type StudyEvent, type StudyPlan, type StudyRun } from './study';

export interface TreebankIdentity extends Treebank {
  /** One of its files. A buffer that is no file has none, and is a treebank by itself. */
  readonly path: string | undefined;
  readonly scheme: Scheme | undefined;
}

export interface TreebankHost {
  readonly cacheFolder: string | undefined;
  readonly log: (message: string) => void;
  readonly onStudy: (treebank: OpenTreebank, study: Study, event: StudyEvent) => void;
}

export class OpenTreebank {
  readonly documents = new Set<Document>();
  /** Known once anything has been learned from it. */
  name = 'the treebank';
  readonly #studies = new Map<string, Study>();

  constructor(
    readonly identity: TreebankIdentity,
    readonly host: TreebankHost,
  ) {}

  get studies(): readonly Study[] {
    return [...this.#studies.values()];
  }

  /** Its result is missing for the first moments. */
  get survey(): Study<Survey> {
    return this.study('survey', {
      run: (run) =>
        this.inWorker('survey', { source: this.source(), sharesSentIds: this.identity.sharesSentIds }, run),
      // A small treebank is read again at every pause in typing, and a large one less often.
      changesToRedo: ({ trees }) => Math.ceil((trees + 1) / 1000),
    });
  }

  /** The study of this name, which starts when it is first asked for. A name always goes with one type of result. */
  study<Result>(name: string, plan: StudyPlan<Result>): Study<Result> {
    const known = this.#studies.get(name);
    if (known) return known as Study<Result>;
    const study: Study<Result> = new Study(plan, (event) => this.host.onStudy(this, study, event));
    this.#studies.set(name, study);
    study.start();
    return study;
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

  /** Where a job may keep its result. A buffer that is no file will not be seen again. */
  cache({ mayReuse }: Pick<StudyRun, 'mayReuse'>): { folder: string; mayReuse: boolean } | undefined {
    const folder = this.host.cacheFolder;
    return folder === undefined || this.identity.path === undefined ? undefined : { folder, mayReuse };
  }

  inWorker<Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
    { signal, onProgress }: Pick<WorkerOptions, 'signal' | 'onProgress'>,
  ): AsyncGenerator<ResultOf<Name>> {
    return inWorker(name, input, { log: this.host.log, onProgress, signal });
  }
}
