/** Collects what an update has changed in each file's problems, so that its diagnostics are published once. */
import type { Block } from '../../workspace/open/document';
import type { OpenFile } from '../../workspace/open/workspace';
import { afterUpdate } from '../after-update';

export class ProblemChanges {
  /** Set by the diagnostics feature. With `blocks`, the problems of all other blocks are as they were. */
  publish: ((file: OpenFile, blocks: readonly Block[] | undefined) => void) | undefined;
  readonly #changed = new Map<OpenFile, readonly Block[] | undefined>();
  readonly #publishLater = afterUpdate((file: OpenFile) => {
    const blocks = this.#changed.get(file);
    this.#changed.delete(file);
    this.publish?.(file, blocks);
  });

  /** The file's problems may have changed: with `blocks`, only in those, some of which may have left the file. */
  readonly note = (file: OpenFile, blocks?: readonly Block[]): void => {
    const earlier = this.#changed.has(file) ? this.#changed.get(file) : [];
    this.#changed.set(file, earlier && blocks && [...earlier, ...blocks]);
    this.#publishLater(file);
  };
}
