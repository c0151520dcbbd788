/** The editor's reviews: when each starts, where its findings now stand, and which are dismissed. */
import { severityOf } from '../../checks/severity';
import { isSameArc, type ArcName } from '../../review/dismissal';
import { DISMISSALS_FILE_NAME, dismissalsPathOf, readDismissals } from '../files/dismissals';
import { setDismissed } from '../files/set-dismissed';
import { MIN_REVIEWED_TREES, type PlacedFinding, type Review } from '../jobs/review';
import { changesToRetrain } from '../jobs/self-training';
import { UserError } from '../user-error';
import { LiveFindings } from './live-findings';
import type { OpenTreebank } from './open-treebank';
import type { Study } from './study';
import type { OpenFile, Workspace } from './workspace';

export const SUSPICIOUS_ARC = 'suspicious-arc';

/** An unasked review waits for this long after all other work, which the user needs sooner. */
const QUIET_MS = 3000;

interface Dismissal {
  readonly finding: PlacedFinding;
  /** Nothing for a buffer that is no file, whose dismissals last until the server ends. */
  readonly path: string | undefined;
}

export class ReviewDesk {
  readonly #studies = new WeakMap<OpenTreebank, Study<Review>>();
  readonly #timers = new WeakMap<OpenTreebank, NodeJS.Timeout>();
  readonly #live = new WeakMap<OpenFile, LiveFindings>();
  /** By the path of their file. */
  readonly #stored = new Map<string, readonly ArcName[]>();
  #verdicts = new WeakMap<PlacedFinding, boolean>();
  readonly #history: Dismissal[] = [];

  /** `onChange` is called whenever a queue may have changed. */
  constructor(
    private readonly workspace: Workspace,
    private readonly onChange: () => void,
  ) {
    // The checks publish on the same events, and must find the findings in place.
    workspace.prependListener('configured', (file) => {
      this.#live.delete(file);
      this.#startWhenQuiet(file.treebank);
    });
    workspace.prependListener('edited', (file, changes) => {
      const live = this.#live.get(file);
      if (changes.map((change) => live?.noteChange(change)).includes(true)) onChange();
    });
    workspace.on('study', (treebank, study, event) => {
      if (event === 'ended') this.#startWhenQuiet(treebank);
      if (study !== this.#studies.get(treebank) || event === 'progress') return;
      for (const file of event === 'result' ? workspace.filesOf(treebank) : []) {
        this.#live.delete(file);
        workspace.emit('problems', file);
      }
      onChange();
    });
    workspace.on('disk', (path) => {
      if (path.endsWith(DISMISSALS_FILE_NAME)) this.#rereadDismissals();
    });
  }

  /** Starts it, if it has not started. */
  studyOf(treebank: OpenTreebank): Study<Review> {
    const study: Study<Review> = treebank.study('review', {
      title: 'Reviewing the treebank',
      run: (run) => {
        const wantsPreview = !study.result?.findings.length;
        return treebank.inWorker(
          'review',
          { source: treebank.source(), cache: treebank.cache(run), wantsPreview },
          run,
        );
      },
      changesToRedo: ({ treebankTrees }) =>
        treebankTrees < MIN_REVIEWED_TREES ? 1 : changesToRetrain(treebankTrees),
    });
    this.#studies.set(treebank, study);
    return study;
  }

  /** Nothing until a review has a result. Dismissed findings are among them. */
  findingsIn(file: OpenFile): LiveFindings | undefined {
    const review = this.#studies.get(file.treebank)?.result;
    if (review && !this.#live.has(file)) {
      const own = review.findings.filter(({ path }) => file.document.isAt(path));
      this.#live.set(file, new LiveFindings(file, own));
    }
    return this.#live.get(file);
  }

  isDismissed(treebank: OpenTreebank, finding: PlacedFinding): boolean {
    let verdict = this.#verdicts.get(finding);
    if (verdict === undefined) {
      const path = storeOf(treebank, finding);
      const names = path === undefined ? this.#unstored(finding) : this.#read(path);
      this.#verdicts.set(finding, (verdict = names.some((name) => isSameArc(name, finding.name))));
    }
    return verdict;
  }

  /** A file that cannot be used or written is a `UserError`. */
  dismiss(treebank: OpenTreebank, finding: PlacedFinding): void {
    const path = storeOf(treebank, finding);
    if (path !== undefined) setDismissed(path, finding.name, true);
    this.#history.push({ finding, path });
    this.#rereadDismissals();
  }

  undoDismissal(): void {
    const last = this.#history.at(-1);
    if (!last)
      throw new UserError(
        `There is no dismissal to undo. Earlier ones are lines of ${DISMISSALS_FILE_NAME}.`,
      );
    if (last.path !== undefined) setDismissed(last.path, last.finding.name, false);
    this.#history.pop();
    this.#rereadDismissals();
  }

  #unstored({ path }: PlacedFinding): ArcName[] {
    return this.#history.filter(({ finding }) => finding.path === path).map(({ finding }) => finding.name);
  }

  #read(path: string): readonly ArcName[] {
    if (!this.#stored.has(path)) {
      this.#stored.set(path, []);
      try {
        this.#stored.set(path, readDismissals(path));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        this.workspace.emit('trouble', error.message);
      }
    }
    return this.#stored.get(path) ?? [];
  }

  #rereadDismissals(): void {
    this.#stored.clear();
    this.#verdicts = new WeakMap();
    for (const file of this.workspace.files) if (this.#live.has(file)) this.workspace.emit('problems', file);
    this.onChange();
  }

  #startWhenQuiet(treebank: OpenTreebank): void {
    const start = (): void => {
      const isWanted = this.workspace
        .filesOf(treebank)
        .some(({ context }) => severityOf(SUSPICIOUS_ARC, context));
      if (!isWanted || (treebank.survey.result?.trees ?? 0) < MIN_REVIEWED_TREES) return;
      // A user who has cancelled one training does not want the next.
      if (!treebank.studies.some(({ state }) => state === 'running' || state === 'cancelled'))
        this.studyOf(treebank);
    };
    clearTimeout(this.#timers.get(treebank));
    this.#timers.set(treebank, setTimeout(start, QUIET_MS).unref());
  }
}

function storeOf({ identity }: OpenTreebank, { path }: PlacedFinding): string | undefined {
  return identity.path === undefined ? undefined : dismissalsPathOf(path);
}
