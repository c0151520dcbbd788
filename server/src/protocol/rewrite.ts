/** Rewriting a treebank with Grew's rules, and writing a rule from a correction. */
import type { GrewFile } from './grew-files';
import { request } from './message';
import type { LineParams } from './session';

export interface RewriteOptions {
  /** A name from the rules, or a whole strategy such as `Onf(my_rule)`. */
  readonly strategy: string;
  readonly updatesDeps?: boolean;
  readonly updatesText?: boolean;
}

export interface RewriteParams extends RewriteOptions {
  /** Of an open file of the treebank. */
  readonly uri: string;
  /** As they are in the editor. */
  readonly rules: GrewFile;
}

/** The server's command, which takes `RewriteParams` and ends in a preview. */
export const REWRITE_TREEBANK = 'stemma.previewRewrite';

/** A rule that repeats one correction. The user chooses which of the word's traits other words must share. */
export interface RuleDraft {
  /** Such as `Case Nom → Acc`. */
  readonly change: string;
  readonly name: string;
  /** The clauses of `pattern` that the commands need. */
  readonly clauses: readonly string[];
  readonly commands: readonly string[];
  readonly changesArc: boolean;
  readonly traits: readonly {
    readonly label: string;
    readonly clauses: readonly string[];
    readonly isPicked: boolean;
  }[];
}

/** Null if the word on that line has not been corrected since its file was opened. */
export const DRAFT_RULE = request<LineParams, RuleDraft | null>('draftRule');

/** The client's command, which takes `LineParams` or acts at the cursor. */
export const CHANGE_EVERYWHERE = 'stemma.changeEverywhere';
