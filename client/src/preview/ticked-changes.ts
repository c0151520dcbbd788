/** Which changes of a previewed edit are ticked, and what those add up to. */
import type { ChangeGroupView, PreviewTotals } from '../../../server/src/protocol/preview-page';
import type {
  ChangedFile,
  ChangedSentence,
  PreviewedChange,
} from '../../../server/src/protocol/previewed-edit';

export interface SentenceInFile extends ChangedSentence {
  readonly file: ChangedFile;
}

interface Group {
  readonly label: string;
  readonly changes: ReadonlySet<PreviewedChange>;
}

/** The commonest labels. "Fix all like it" may have one for nearly every change. */
const MAX_LABELLED_GROUPS = 12;

export class TickedChanges {
  readonly sentences: readonly SentenceInFile[];
  readonly #groups: readonly Group[];
  readonly #unticked = new Set<PreviewedChange>();

  constructor(private readonly files: readonly ChangedFile[]) {
    this.sentences = files.flatMap((file) => file.sentences.map((sentence) => ({ ...sentence, file })));
    const all = this.sentences.flatMap(({ changes }) => changes);
    const byLabel = new Map<string, Set<PreviewedChange>>();
    for (const change of all)
      byLabel.set(change.label, (byLabel.get(change.label) ?? new Set<PreviewedChange>()).add(change));
    const labelled = Array.from(byLabel.size > 1 ? byLabel : [], ([label, changes]) => ({ label, changes }));
    const harmful = all.filter(({ addedErrors }) => addedErrors.length > 0);
    this.#groups = [
      { label: 'All', changes: new Set(all) },
      ...(harmful.length > 0 ? [{ label: 'Those that add errors', changes: new Set(harmful) }] : []),
      ...labelled.sort((a, b) => b.changes.size - a.changes.size).slice(0, MAX_LABELLED_GROUPS),
    ];
  }

  readonly isTicked = (change: PreviewedChange): boolean => !this.#unticked.has(change);

  tick(change: PreviewedChange, isTicked: boolean): void {
    if (isTicked) this.#unticked.delete(change);
    else this.#unticked.add(change);
  }

  tickGroup(group: number, isTicked: boolean): void {
    for (const change of this.#groups[group].changes) this.tick(change, isTicked);
  }

  /** The indexes of the sentences that have a change of this group. */
  sentencesOf(group: number): number[] {
    const members = this.#groups[group].changes;
    return [...this.sentences.keys()].filter((index) =>
      this.sentences[index].changes.some((change) => members.has(change)),
    );
  }

  get groups(): ChangeGroupView[] {
    return this.#groups.map(({ label, changes }) => ({
      label,
      changes: changes.size,
      ticked: [...changes].filter(this.isTicked).length,
    }));
  }

  /** The edit without what is unticked. */
  get tickedFiles(): ChangedFile[] {
    return this.files.flatMap((file) => {
      const sentences = file.sentences
        .map((sentence) => ({ ...sentence, changes: sentence.changes.filter(this.isTicked) }))
        .filter(({ changes }) => changes.length > 0);
      return sentences.length > 0 ? { ...file, sentences } : [];
    });
  }

  get totals(): PreviewTotals {
    const files = this.tickedFiles;
    const sentences = files.flatMap((file) => file.sentences);
    const changes = sentences.flatMap((sentence) => sentence.changes);
    return {
      changes: changes.length,
      sentences: sentences.length,
      files: files.length,
      addedErrors: changes.flatMap(({ addedErrors }) => addedErrors).length,
      removedErrors: changes.flatMap(({ removedErrors }) => removedErrors).length,
    };
  }
}
