/**
 * UD's rules for a treebank's repository, as its page "Repository and Files" gives them and as its release scripts apply
 * them. They take a whole folder and cannot be silenced, so they are not in the catalogue. docs/release.md lists them.
 */
import type { Severity } from '../problem';

/** What is known of a treebank's folder. */
export interface Repository {
  /** The folder's own name, as in `UD_Latin-Perseus`. */
  readonly name: string;
  /** What is in it, but for what git ignores. The name of a folder ends in a slash. */
  readonly entries: readonly string[];
  /** The README, the licence and CONTRIBUTING.md, by name, as far as they are there. */
  readonly documents: ReadonlyMap<string, { readonly text: string; readonly sha256: string }>;
  /** How the names of the data files must begin, as in `la_perseus-ud-`. */
  readonly prefix: string;
  /** The data files that have a right name: train, dev and then test. */
  readonly data: readonly DataFile[];
}

export const SPLITS = ['train', 'dev', 'test'] as const;
export type Split = (typeof SPLITS)[number];

export interface DataFile {
  readonly name: string;
  readonly split: Split;
  readonly sentences: number;
  readonly words: number;
  readonly lemmas: number;
  /** The collections that its `parallel_id`s name. */
  readonly collections: ReadonlySet<string>;
  /** For each sentence's forms, with spaces between them, the first line of the first sentence that has them. */
  readonly lineOfText: ReadonlyMap<string, number>;
}

export type ReleaseCode =
  | 'folder-name'
  | 'missing-readme'
  | 'missing-license'
  | 'contributing-file'
  | 'non-unix-newline'
  | 'extra-file'
  | 'readme-metadata'
  | 'readme-section'
  | 'missing-split'
  | 'treebank-size'
  | 'split-size'
  | 'sentence-overlap';

export interface ReleaseProblem {
  /** The entry that it concerns. Without one, it concerns the folder. */
  readonly entry?: string;
  /** From 0. */
  readonly line?: number;
  readonly code: ReleaseCode;
  /** An error, unless UD only advises it. */
  readonly severity?: Severity;
  readonly message: string;
}

export function totalIn(files: readonly DataFile[], count: 'sentences' | 'words' | 'lemmas'): number {
  return files.reduce((sum, file) => sum + file[count], 0);
}
