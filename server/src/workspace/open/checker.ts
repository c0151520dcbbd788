/** Decides when the open files are checked: an edit at once, and all that costs a whole file in the pauses. */
import type { FileFacts } from '../../checks/facts';
import type { Block } from './document';
import { LiveProblems, type ProblemsOfBlocks } from './live-problems';
import { OwnRuleChecker } from './own-rule-checker';
import { readOddStorage } from './storage';
import type { OpenFile, Workspace } from './workspace';

/** About 40,000 words, or a quarter of a second: most files are checked whole before their first diagnostics. */
const FIRST_SLICE_CHARACTERS = 2_500_000;
/** Of a file too large for that, only the first screens hold up its first diagnostics. */
const FIRST_SCREENS_CHARACTERS = 100_000;
/** A millisecond or two, which a keystroke may have to wait. */
const SLICE_CHARACTERS = 8000;
/** Up to here, the checks across sentences take well under a millisecond and are made at every keystroke. */
const MAX_BLOCKS_AT_ONCE = 1000;
const PAUSE_MS = 400;
/** Each message of a keystroke, in and out, would wait for a slice of its own. So none runs for this long after it. */
const RIGHT_OF_WAY_MS = 25;

export class Checker {
  readonly ownRules: OwnRuleChecker;
  readonly #problems = new Map<OpenFile, LiveProblems>();
  readonly #working = new WeakSet<LiveProblems>();
  readonly #timers = new Map<OpenFile, NodeJS.Timeout>();
  #editedAt = -Infinity;

  /** `onChange` is called after every edit and whenever slower results arrive: with `blocks`, if only those changed. */
  constructor(
    private readonly workspace: Workspace,
    private readonly onChange: (file: OpenFile, blocks?: readonly Block[]) => void,
  ) {
    this.ownRules = new OwnRuleChecker(workspace, onChange);
    workspace.on('configured', (file) => {
      const problems = new LiveProblems(file);
      problems.oddStorage = this.#problems.get(file)?.oddStorage;
      this.#problems.set(file, problems);
      this.#checkNow(problems, file.document.blocks);
      void this.#readStorage(file);
    });
    workspace.on('edited', (file, changes) => {
      this.#editedAt = performance.now();
      const problems = this.problemsOf(file);
      for (const change of changes) problems.noteChange(change);
      this.#checkNow(
        problems,
        changes.flatMap(({ added }) => added),
        changes.flatMap(({ removed, kept }) => [...removed, ...kept]),
      );
    });
    workspace.on('closed', (file) => {
      clearTimeout(this.#timers.get(file));
      this.#timers.delete(file);
      this.#problems.delete(file);
    });
    workspace.on('disk', (path) => {
      for (const file of workspace.files) if (file.document.isAt(path)) void this.#readStorage(file);
    });
    workspace.on('task', (treebank, task, event) => {
      if (event !== 'result' || !treebank.identity.sharesSentIds || task !== treebank.survey) return;
      for (const file of workspace.filesOf(treebank)) this.#checkAcross(file);
    });
  }

  problemsOf(file: OpenFile): LiveProblems {
    return this.#problems.get(file) as LiveProblems;
  }

  /** What Stemma's checks and the treebank's own have found so far. */
  layersOf(file: OpenFile): ProblemsOfBlocks[] {
    const own = this.ownRules.problemsOf(file);
    return [...this.problemsOf(file).layers, ...(own ? [own] : [])];
  }

  /** Checks these blocks now, ahead of the others that are waiting. */
  checkFirst(file: OpenFile, blocks: readonly Block[]): void {
    this.problemsOf(file).check(blocks, FIRST_SLICE_CHARACTERS);
  }

  /** The other files that share this one's sent_ids, as far as they have been read. */
  siblingsOf(file: OpenFile): FileFacts[] {
    if (!file.treebank.identity.sharesSentIds) return [];
    const { identity } = file.document;
    const byIdentity = new Map(file.treebank.survey.result?.closedFiles);
    for (const other of this.workspace.filesOf(file.treebank)) {
      const facts = other.document.identity === identity ? undefined : this.#problems.get(other)?.facts();
      if (facts) byIdentity.set(other.document.identity, facts);
    }
    byIdentity.delete(identity);
    return [...byIdentity.values()];
  }

  #checkNow(problems: LiveProblems, blocks: readonly Block[], alsoTouched: readonly Block[] = []): void {
    const { file } = problems;
    const fits = blocks.reduce((sum, { text }) => sum + text.length, 0) <= FIRST_SLICE_CHARACTERS;
    problems.check(blocks, fits ? FIRST_SLICE_CHARACTERS : FIRST_SCREENS_CHARACTERS);
    const isSmall = this.#blocksInScope(file) <= MAX_BLOCKS_AT_ONCE;
    const isNew = blocks.length === file.document.blocks.length;
    const isWhole = isSmall || isNew;
    if (isWhole) problems.checkAcrossSentences(this.siblingsOf(file));
    this.onChange(file, isWhole ? undefined : [...alsoTouched, ...blocks]);
    if (problems.waiting.size > 0) this.#workThrough(problems);
    else this.#checkInPause(file, !isWhole);
  }

  #blocksInScope({ treebank, document }: OpenFile): number {
    if (!treebank.identity.sharesSentIds) return document.blocks.length;
    const files = [...treebank.documents, ...(treebank.survey.result?.closedFiles.values() ?? [])];
    return files.reduce((sum, { blocks }) => sum + blocks.length, 0);
  }

  #workThrough(problems: LiveProblems): void {
    if (this.#working.has(problems)) return;
    this.#working.add(problems);
    const slice = (): void => {
      if (this.#problems.get(problems.file) !== problems) return;
      // The last step costs the whole file.
      const isLast = problems.waiting.size === 0;
      const wait = this.#editedAt + (isLast ? PAUSE_MS : RIGHT_OF_WAY_MS) - performance.now();
      if (wait > 0) return void setTimeout(slice, wait);
      problems.check(problems.waiting, SLICE_CHARACTERS);
      if (!isLast) return void setImmediate(slice);
      this.#working.delete(problems);
      problems.checkAcrossSentences(this.siblingsOf(problems.file));
      this.onChange(problems.file);
      this.#checkInPause(problems.file, false);
    };
    setImmediate(slice);
  }

  /** A sent_id typed in one file may be taken in another that is open. */
  #checkInPause(file: OpenFile, includesItself: boolean): void {
    const check = (): void => {
      const sharers = file.treebank.identity.sharesSentIds ? this.workspace.filesOf(file.treebank) : [file];
      for (const other of sharers) if (includesItself || other !== file) this.#checkAcross(other);
    };
    clearTimeout(this.#timers.get(file));
    this.#timers.set(file, setTimeout(check, PAUSE_MS).unref());
  }

  #checkAcross(file: OpenFile): void {
    const hasChanged = this.problemsOf(file).checkAcrossSentences(this.siblingsOf(file));
    if (hasChanged) this.onChange(file);
  }

  async #readStorage(file: OpenFile): Promise<void> {
    const { path } = file.document;
    const storage = path === undefined ? undefined : await readOddStorage(path);
    const problems = this.#problems.get(file);
    if (!problems || (!storage && !problems.oddStorage)) return;
    problems.oddStorage = storage;
    this.#checkAcross(file);
  }
}
