/** The open files, their settings and their treebanks. Features listen to it and ask it; it knows none of them, and only it emits. */
import { EventEmitter } from 'node:events';
import { basename } from 'node:path';
import { defaultContext } from '../../checks/context';
import type { ModelChoice } from '../../protocol/models';
import type { LineRange } from '../../protocol/session';
import { checkContextFor, type FileContext } from '../files/check-context';
import { findProjectSettings, SETTINGS_FILE_NAME } from '../files/project-settings';
import { isTreebankName, treebankOf } from '../files/treebank-paths';
import { languageOf } from '../jobs/treebank-source';
import { WorkerPool } from '../jobs/worker-pool';
import { attempt } from '../user-error';
import type { BlockChange, Document, TextChange } from './document';
import { OpenTreebank, type TreebankIdentity } from './open-treebank';
import type { Settings } from './settings';
import type { Task, TaskEvent } from './task';

/** The same object from opening to closing. The parts after `document` are replaced when settings change. */
export interface OpenFile extends Readonly<Configuration> {
  readonly document: Document;
}

interface Configuration {
  settings: Settings;
  treebank: OpenTreebank;
  context: FileContext;
  language: string | undefined;
  isSchemeDetected: boolean;
  /** The word-order model in use. */
  model: ModelChoice;
}

/** A listener updates its own state, and reads no other listener's. What it shows waits for `afterUpdate`. */
interface WorkspaceEvents {
  /** The file was opened, or its settings or its dialect changed: all that was known of it is void. */
  configured: [file: OpenFile];
  edited: [file: OpenFile, changes: readonly BlockChange[]];
  /** Other lines of the file have come on screen. */
  scrolled: [file: OpenFile];
  closed: [file: OpenFile];
  /** Something at this path was written, made or deleted. */
  disk: [path: string];
  task: [treebank: OpenTreebank, task: Task, event: TaskEvent];
}

export interface WorkspaceHost {
  readonly cacheFolder: string;
  /** By the treebank's key. A picked model goes before the one that the settings name. */
  readonly pickedModels: Map<string, ModelChoice>;
  readonly log: (message: string) => void;
  /** Tells the user of something that went wrong in the background. */
  readonly warn: (message: string) => void;
}

/** Going from one file of a treebank to the next closes the first, and should not end the training. */
const CLOSED_TREEBANK_LIFE_MS = 30_000;

export class Workspace {
  readonly workers: WorkerPool;
  readonly #events = new EventEmitter<WorkspaceEvents>().setMaxListeners(0);
  readonly on = this.#events.on.bind(this.#events) as <Name extends keyof WorkspaceEvents>(
    name: Name,
    listener: (...event: WorkspaceEvents[Name]) => void,
  ) => void;
  readonly #files = new Map<string, OpenFile>();
  readonly #treebanks = new Map<string, OpenTreebank>();
  readonly #edited = new WeakSet<Document>();
  /** The URIs of the files on screen. While the client names none, it is the one last opened or edited. */
  readonly #visible = new Set<string>();
  #lastUsed: string | undefined;
  /** By URI, since the client may report them just before the file is opened. */
  readonly #visibleLines = new Map<string, readonly LineRange[]>();

  constructor(readonly host: WorkspaceHost) {
    this.workers = new WorkerPool(host.log);
  }

  get files(): readonly OpenFile[] {
    return [...this.#files.values()];
  }

  get treebanks(): readonly OpenTreebank[] {
    return [...this.#treebanks.values()];
  }

  file(uri: string): OpenFile | undefined {
    return this.#files.get(uri);
  }

  filesOf(treebank: OpenTreebank): OpenFile[] {
    return this.files.filter((file) => file.treebank === treebank);
  }

  open(document: Document, settings: Settings): OpenFile {
    this.close(document.uri);
    const file = { document, ...this.#configuration(document, settings) };
    this.#files.set(document.uri, file);
    this.#lastUsed = document.uri;
    this.#join(file);
    this.#events.emit('configured', file);
    return file;
  }

  configure(file: OpenFile, settings: Settings = file.settings): void {
    const former = file.treebank;
    Object.assign(file, this.#configuration(file.document, settings));
    this.#join(file);
    if (file.treebank !== former) this.#leave(former, file.document);
    this.#events.emit('configured', file);
  }

  edit(file: OpenFile, version: number, textChanges: readonly TextChange[]): void {
    const { document, treebank } = file;
    const { dialect } = document;
    const changes = textChanges.map((change) => document.apply(change));
    document.version = version;
    this.#edited.add(document);
    this.#lastUsed = document.uri;
    for (const task of treebank.tasks) for (const change of changes) task.noteChange(change);
    if (document.dialect === dialect) this.#events.emit('edited', file, changes);
    else this.configure(file);
  }

  close(uri: string): void {
    const file = this.#files.get(uri);
    if (!file) return;
    this.#files.delete(uri);
    this.#visible.delete(uri);
    this.#visibleLines.delete(uri);
    // An untitled buffer is a treebank whose key is its URI, and that is given out again.
    this.host.pickedModels.delete(uri);
    this.#leave(file.treebank, file.document);
    this.#events.emit('closed', file);
  }

  /** With no `choice`, the treebank's files go by their settings again. */
  pickModel({ identity: { key } }: OpenTreebank, choice: ModelChoice | undefined): void {
    if (choice) this.host.pickedModels.set(key, choice);
    else this.host.pickedModels.delete(key);
    for (const file of this.files) if (file.treebank.identity.key === key) this.configure(file);
  }

  /** Nothing if the client has never said. A file that has left the screen keeps its last lines. */
  visibleLinesOf({ document }: OpenFile): readonly LineRange[] | undefined {
    return this.#visibleLines.get(document.uri);
  }

  /** With no `ranges`, the file is off screen, and its treebank's work goes after that of others. */
  setVisibleLines(uri: string, ranges: readonly LineRange[]): void {
    if (ranges.length === 0) return void this.#visible.delete(uri);
    this.#visible.add(uri);
    this.#visibleLines.set(uri, ranges);
    const file = this.file(uri);
    if (file) this.#events.emit('scrolled', file);
  }

  /** Ends all background work, for good. */
  shutDown(): void {
    for (const { tasks } of this.treebanks) for (const task of tasks) task.stop('cancelled');
    this.workers.close();
  }

  /** An open file's own changes come as edits, so only its neighbours' matter here. */
  noteDiskChange(path: string): void {
    if (basename(path) === SETTINGS_FILE_NAME) {
      for (const file of this.files) this.configure(file);
      for (const treebank of this.treebanks) for (const task of treebank.tasks) task.markStale();
    } else if (isTreebankName(path) && !this.files.some(({ document }) => document.isAt(path))) {
      const key = attempt(() => treebankOf(path).key, this.host.warn);
      for (const { identity, tasks } of this.treebanks) {
        if (identity.key === key) for (const task of tasks) task.markStale();
      }
    }
    this.#events.emit('disk', path);
  }

  /** Settings that cannot be used are named, and the file is then treated as if it stood alone. */
  #configuration(document: Document, settings: Settings): Configuration {
    const { path } = document;
    const { warn, pickedModels } = this.host;
    const place =
      path === undefined
        ? undefined
        : attempt(() => ({ path, project: findProjectSettings(path), ...treebankOf(path) }), warn);
    const scheme = settings.scheme ?? place?.project?.scheme;
    document.setScheme(scheme);
    const context = attempt(() => checkContextFor(place?.path, document.dialect, settings), warn);
    if (context?.whyNoLanguageData) warn(`Stemma checks up to level 3 only: ${context.whyNoLanguageData}.`);
    const identity = {
      key: place?.key ?? document.sourcePath,
      sharesSentIds: place?.sharesSentIds ?? false,
      path: place?.path,
      scheme,
    };
    return {
      settings,
      treebank: this.#treebank(identity),
      context: context ?? defaultContext(document.dialect),
      language: languageOf(place?.path, settings.language),
      isSchemeDetected: scheme === undefined,
      model: pickedModels.get(identity.key) ?? settings.model,
    };
  }

  #treebank(identity: TreebankIdentity): OpenTreebank {
    const name = nameOf(identity);
    const treebank =
      this.#treebanks.get(name) ??
      new OpenTreebank(identity, {
        ...this.host,
        workers: this.workers,
        isVisible: ({ uri }) => (this.#visible.size > 0 ? this.#visible.has(uri) : uri === this.#lastUsed),
        onTask: (...event) => this.#events.emit('task', ...event),
      });
    this.#treebanks.set(name, treebank);
    return treebank;
  }

  /** A treebank that was closed a moment ago takes up the work that it had put off. */
  #join({ treebank, document }: OpenFile): void {
    treebank.documents.add(document);
    for (const task of treebank.tasks) task.rerunIfStale();
    this.workers.dispatch();
  }

  #leave(treebank: OpenTreebank, document: Document): void {
    treebank.documents.delete(document);
    const forgetIfClosed = (): void => {
      const name = nameOf(treebank.identity);
      if (treebank.documents.size > 0 || this.#treebanks.get(name) !== treebank) return;
      for (const task of treebank.tasks) task.stop('cancelled');
      this.#treebanks.delete(name);
    };
    // The name of an untitled buffer is given out again.
    if (treebank.identity.path === undefined) return forgetIfClosed();
    // The file now counts as it is on disk, where its edits may not have been saved.
    for (const task of this.#edited.has(document) ? treebank.tasks : [treebank.survey]) task.markStale();
    setTimeout(forgetIfClosed, CLOSED_TREEBANK_LIFE_MS).unref();
  }
}

function nameOf({ key, scheme }: TreebankIdentity): string {
  return `${scheme ?? 'auto'} ${key}`;
}
