/** `.grs` and `.req` files in the editor. The server is sent their text with each question. */
import { request } from './message';
import type { Mistake } from './search';

export interface GrewFile {
  /** Text that is not saved yet has none. */
  readonly path?: string;
  readonly text: string;
}

export interface GrewFileParams {
  readonly file: GrewFile;
  /** Of an open file of the treebank that it is held against. */
  readonly uri?: string;
  /** The name of the part whose matches to count. */
  readonly counted?: string;
}

/** Something that can be run. A request file is one request, with an empty name. */
export interface GrewFilePart {
  readonly kind: 'request' | 'rule' | 'strategy';
  readonly name: string;
  /** From 0. */
  readonly line: number;
  /** What finds its matches in the Search view. A rule with a lexicon has none. */
  readonly request?: string;
  /** What rewrites with it. A rule with no commands has none. */
  readonly strategy?: string;
}

/** What a treebank has, as requests write it. */
export interface GrewNames {
  /** Each feature with its values, if they are few. */
  readonly features: readonly (readonly [name: string, values: readonly string[]])[];
  readonly relations: readonly string[];
}

export interface GrewFileReport {
  /** The share of the treebank that has been read. */
  readonly progress: number;
  readonly errors: readonly Mistake[];
  readonly warnings: readonly Mistake[];
  readonly parts: readonly GrewFilePart[];
  /** These need a treebank, and a file with no error. */
  readonly treebank?: string;
  readonly names?: GrewNames;
  readonly count?: number;
  /** Why the count could not be finished. */
  readonly limit?: string;
}

/** Null if it was cancelled. */
export const EXAMINE_GREW_FILE = request<GrewFileParams, GrewFileReport | null>('examineGrewFile');
