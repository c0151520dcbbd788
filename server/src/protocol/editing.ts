/** What the editing commands ask of the server. Positions are the editor's, and count from the top of the file. */
import type { Position } from '../conllu/span';
import type { NewAttachment } from '../edits/reattach';
import type { Refusal } from '../edits/result';
import { request } from './message';
import type { DocumentParams, LineParams, LineRange } from './session';

export type { Position, Refusal };

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

/** One undo step, for this version of the document only. */
export interface EditPlan {
  readonly version: number;
  readonly edits: readonly { readonly range: Range; readonly newText: string }[];
  /** The line to go on with, counted after the edits. */
  readonly focusLine?: number;
}

/** Empty if it was done. */
export type Outcome = Partial<Refusal>;

/** Each is also a command, with `stemma.` before it. */
export const PLAIN_EDITS = [
  'makeRoot',
  'swapWithHead',
  'mergeWithNext',
  'deleteWord',
  'joinInToken',
  'dissolveToken',
  'addEmptyNode',
  'removeEmptyNode',
  'splitSentence',
  'joinSentences',
  'renumber',
] as const;

export type StructuralEdit =
  | { readonly kind: (typeof PLAIN_EDITS)[number] }
  | ({ readonly kind: 'reattach' } & NewAttachment)
  | { readonly kind: 'insertWord'; readonly form: string; readonly side: 'before' | 'after' }
  | { readonly kind: 'splitWord'; readonly offset: number }
  | { readonly kind: 'expandToToken'; readonly forms: readonly string[] };

/** The commands that ask for something first. Code actions call them. */
export const CHANGE_HEAD = 'stemma.changeHead';
export const CHANGE_RELATION = 'stemma.changeRelation';
export const INSERT_WORD_BEFORE = 'stemma.insertWordBefore';
export const INSERT_WORD_AFTER = 'stemma.insertWordAfter';
export const SPLIT_WORD = 'stemma.splitWord';
export const EXPAND_TO_TOKEN = 'stemma.expandToToken';

export const PLAN_EDIT = request<LineParams & { readonly edit: StructuralEdit }, EditPlan | Refusal>(
  'planEdit',
);

/** Turns the paragraphs of plain text that touch these lines into unannotated sentences. */
export const PLAN_SENTENCES = request<DocumentParams & { readonly lines: LineRange }, EditPlan | Refusal>(
  'planSentences',
);

export interface Choice {
  /** What goes into the cell. */
  readonly value: string;
  readonly label: string;
  readonly description: string;
  /** A head after which the relation must be chosen too. */
  readonly needsRelation?: boolean;
}

/** The likeliest first. */
export interface Choices {
  readonly title: string;
  readonly choices: readonly Choice[];
}

export const HEAD_CHOICES = request<LineParams, Choices | Refusal>('headChoices');

/** With `head`, for a head that is not written yet. */
export const RELATION_CHOICES = request<LineParams & { readonly head?: string }, Choices | Refusal>(
  'relationChoices',
);

/** What the cell keys know of a treebank. The client asks ahead of time, so that no key waits for the answer. */
export interface ColumnUsage {
  /** The columns in which Enter stops at an unfilled cell. */
  readonly toFill: readonly string[];
  /** Those in which it also stops after a tag was given by hand. `otherTags` is for a tag that is not listed. */
  readonly toFillAfterTag: readonly (readonly [upos: string, columns: readonly string[]])[];
  readonly toFillAfterOtherTags: readonly string[];
  /** The columns whose values are all known, so that the start of a value can only stand for that value. */
  readonly closed: readonly string[];
}

export const COLUMN_USAGE = request<DocumentParams, ColumnUsage | null>('columnUsage');

/** The HEAD cell of the nearest non-projective arc. The search goes round the file's end. */
export const FIND_NON_PROJECTIVE_ARC = request<
  LineParams & { readonly direction: 'next' | 'previous' },
  Range | null
>('findNonProjectiveArc');

/** A tab that must look wider, by so many characters, for the columns to line up. */
export type Padding = readonly [line: number, character: number, width: number];

/** A cell that is too long for its column. The characters from `hiddenStart` to its end give way to an ellipsis. */
export type FoldedCell = readonly [line: number, cellStart: number, hiddenStart: number, cellEnd: number];

export interface Layout {
  readonly version: number;
  readonly paddings: readonly Padding[];
  readonly folds: readonly FoldedCell[];
}

export interface LayoutParams extends DocumentParams {
  readonly ranges: readonly LineRange[];
  /** Whether inlay hints take up room. */
  readonly hasHints: boolean;
  /** The characters within which DEPREL should end. Without it, no cell is folded. */
  readonly width?: number;
}

/** For tabs that are one character wide. */
export const LAYOUT = request<LayoutParams, Layout | null>('layout');
