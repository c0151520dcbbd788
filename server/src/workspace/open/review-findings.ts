/** The editor's reviews: where their findings now stand, and which are dismissed. */
import { isDismissedBy, type Dismissal } from '../../review/dismissal';
import { DISMISSALS_FILE_NAME, dismissalsPathOf, readDismissals } from '../files/dismissals';
import { setDismissed } from '../files/set-dismissed';
import { changesToRetrain, stagesOf } from '../jobs/cross-fitting';
import { MIN_REVIEWED_TREES, type Review } from '../jobs/review';
import type { PlacedFinding } from '../jobs/review-queue';
import { attempt, UserError } from '../user-error';
import { markFindings, type LiveFindings } from './live-findings';
import type { OpenTreebank } from './open-treebank';
import type { Task } from './task';
import type { OpenFile, Workspace } from './workspace';

export const SUSPICIOUS_ARC = 'suspicious-arc';

/** The review of so many words takes about half a minute. A larger treebank is reviewed only on request. */
const MAX_AUTOMATIC_WORDS = 40_000;

interface PastDismissal {
  readonly finding: PlacedFinding;
  readonly dismissal: Dismissal;
  /** Nothing for a buffer that is no file, whose dismissals last until the server ends. */
  readonly path: string | undefined;
}

interface Listeners {
  readonly onQueueChange: () => void;
  /** The findings to show in this file have changed, other than by an edit. */
  readonly onFileChange: (file: OpenFile) => void;
}

export function reviewTask(treebank: OpenTreebank): Task<Review> {
  return treebank.task('review', {
    title: 'Reviewing the treebank',
    async *run(run, previous) {
      const input = {
        stages: stagesOf(Boolean(previous?.findings.length)),
        maxWordsToTrain: run.lane === 'automatic' ? MAX_AUTOMATIC_WORDS : undefined,
        queueCache: previous ? 'write' : 'readAndWrite',
      } as const;
      for await (const review of treebank.inWorker('review', input, run))
        yield review.isPostponed ? { ...review, findings: previous?.findings ?? [] } : review;
    },
    changesToRerun: ({ treebankTrees }) =>
      treebankTrees < MIN_REVIEWED_TREES ? 1 : changesToRetrain(treebankTrees),
  });
}

export class ReviewFindings {
  readonly #live = new WeakMap<OpenFile, LiveFindings>();
  /** By the path of their file. */
  readonly #stored = new Map<string, readonly Dismissal[]>();
  #verdicts = new WeakMap<PlacedFinding, boolean>();
  readonly #history: PastDismissal[] = [];

  constructor(
    private readonly workspace: Workspace,
    private readonly listeners: Listeners,
  ) {
    workspace.on('configured', (file) => this.#live.delete(file));
    workspace.on('edited', (file, changes) => {
      const live = this.#live.get(file);
      if (changes.map((change) => live?.noteChange(change)).includes(true)) listeners.onQueueChange();
    });
    workspace.on('task', (treebank, task, event) => {
      if (event === 'progress' || task !== reviewTask(treebank)) return;
      for (const file of event === 'result' ? workspace.filesOf(treebank) : []) {
        this.#live.delete(file);
        listeners.onFileChange(file);
      }
      listeners.onQueueChange();
    });
    workspace.on('disk', (path) => {
      if (path.endsWith(DISMISSALS_FILE_NAME)) this.#rereadDismissals();
    });
  }

  /** Nothing until a review has a result. Dismissed findings are among them. */
  findingsIn(file: OpenFile): LiveFindings | undefined {
    const review = reviewTask(file.treebank).result;
    if (review && !this.#live.has(file)) {
      const own = review.findings.filter(({ path }) => file.document.isAt(path));
      this.#live.set(file, markFindings(file, own));
    }
    return this.#live.get(file);
  }

  isDismissed(treebank: OpenTreebank, finding: PlacedFinding): boolean {
    let verdict = this.#verdicts.get(finding);
    if (verdict === undefined) {
      const path = storeOf(treebank, finding);
      const names = path === undefined ? this.#unstored(finding) : this.#read(path);
      this.#verdicts.set(finding, (verdict = isDismissedBy(names, finding)));
    }
    return verdict;
  }

  /** With its pattern as the `dismissal`, all like findings go. A file that cannot be used or written is a `UserError`. */
  dismiss(treebank: OpenTreebank, finding: PlacedFinding, dismissal: Dismissal = finding.name): void {
    const path = storeOf(treebank, finding);
    if (path !== undefined) setDismissed(path, dismissal, true);
    this.#history.push({ finding, dismissal, path });
    this.#rereadDismissals();
  }

  undoDismissal(): void {
    const last = this.#history.at(-1);
    if (!last)
      throw new UserError(
        `There is no dismissal to undo. Earlier ones are lines of ${DISMISSALS_FILE_NAME}.`,
      );
    if (last.path !== undefined) setDismissed(last.path, last.dismissal, false);
    this.#history.pop();
    this.#rereadDismissals();
  }

  #unstored({ path }: PlacedFinding): Dismissal[] {
    return this.#history.filter(({ finding }) => finding.path === path).map(({ dismissal }) => dismissal);
  }

  #read(path: string): readonly Dismissal[] {
    const names =
      this.#stored.get(path) ?? attempt(() => readDismissals(path), this.workspace.host.warn) ?? [];
    this.#stored.set(path, names);
    return names;
  }

  #rereadDismissals(): void {
    this.#stored.clear();
    this.#verdicts = new WeakMap();
    for (const file of this.workspace.files) if (this.#live.has(file)) this.listeners.onFileChange(file);
    this.listeners.onQueueChange();
  }
}

function storeOf({ identity }: OpenTreebank, { path }: PlacedFinding): string | undefined {
  return identity.path === undefined ? undefined : dismissalsPathOf(path);
}
