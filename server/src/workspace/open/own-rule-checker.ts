/** Has a worker check the open files against their treebanks' own rules, which may be slow and so never run here. */
import { basename } from 'node:path';
import type { Problem } from '../../checks/problem';
import { ruleFilesFor, SETTINGS_FILE_NAME } from '../files/project-settings';
import type { KeptService } from '../jobs/worker-pool';
import { attempt, messageOf } from '../user-error';
import type { Block } from './document';
import type { ProblemsOfBlocks } from './live-problems';
import type { OpenFile, Workspace } from './workspace';

/** Some tens of milliseconds of work, which is the longest that an edited sentence waits. */
const BLOCKS_A_QUESTION = 200;

interface CheckedFile {
  readonly file: OpenFile;
  readonly path: string;
  readonly problems: Map<Block, readonly Problem[]>;
  /** The last is checked first. */
  readonly waiting: Block[];
  work: Promise<void> | undefined;
}

export class OwnRuleChecker {
  readonly #files = new Map<OpenFile, CheckedFile>();
  #service = newService();

  constructor(
    private readonly workspace: Workspace,
    private readonly onChange: (file: OpenFile, blocks?: readonly Block[]) => void,
  ) {
    workspace.on('configured', (file) => this.#start(file));
    workspace.on('closed', (file) => this.#files.delete(file));
    workspace.on('edited', (file, changes) => {
      const checked = this.#files.get(file);
      if (!checked) return;
      for (const { removed, added } of changes) {
        for (const block of removed) checked.problems.delete(block);
        for (const block of added.toReversed()) checked.waiting.push(block);
      }
      checked.work ??= this.#workThrough(checked);
    });
    workspace.on('disk', (path) => {
      if (!/\.(?:grs|lex)$/i.test(path) && basename(path) !== SETTINGS_FILE_NAME) return;
      this.#service = newService();
      for (const file of [...this.#files.keys()]) this.#start(file);
    });
  }

  /** Nothing for a file whose treebank has no rules of its own. */
  problemsOf(file: OpenFile): ProblemsOfBlocks | undefined {
    return this.#files.get(file)?.problems;
  }

  /** Waits until every sentence that the file has now is checked. */
  async finish(file: OpenFile): Promise<void> {
    await this.#files.get(file)?.work;
  }

  #start(file: OpenFile): void {
    const { path, blocks } = file.document;
    if (this.#files.delete(file)) this.onChange(file);
    // Settings that cannot be used have been reported already.
    if (
      path === undefined ||
      !attempt(
        () => ruleFilesFor(path, {}),
        () => undefined,
      )?.length
    )
      return;
    if (file.settings.isUntrusted)
      return this.workspace.host.warn(
        'The rule files that .stemma.json names are not run in Restricted Mode.',
      );
    const checked: CheckedFile = {
      file,
      path,
      problems: new Map(),
      waiting: blocks.toReversed(),
      work: undefined,
    };
    this.#files.set(file, checked);
    checked.work = this.#workThrough(checked);
  }

  async #workThrough(checked: CheckedFile): Promise<void> {
    const { file, path, problems } = checked;
    const { document } = file;
    const { workers, host } = this.workspace;
    try {
      do {
        const asked = checked.waiting
          .splice(-BLOCKS_A_QUESTION)
          .reverse()
          .filter((block) => document.has(block));
        const blocks = asked.map(({ text, firstLine }) => ({ text, firstLine }));
        const answer = await workers.ask(this.#service, { path, dialect: document.dialect, blocks });
        for (const failure of answer.failures) host.warn(failure);
        if (this.#files.get(file) !== checked) return;
        for (const [index, block] of asked.entries())
          if (answer.problems[index].length > 0 && document.has(block))
            problems.set(block, answer.problems[index]);
        const changed = asked.filter((block) => problems.has(block));
        if (changed.length > 0) this.onChange(file, changed);
      } while (checked.waiting.length > 0);
    } catch (error) {
      host.warn(`The treebank’s own rules could not be checked: ${messageOf(error)}`);
    } finally {
      checked.work = undefined;
    }
  }
}

/** A new one reads the rule files again. */
function newService(): KeptService<'ownChecks'> {
  return { name: 'ownChecks', input: () => ({}) };
}
