/** All that is drawn of a sentence, as plain data. The panel and exported figures start from this. */

/** A word's position, from 1, which in a tree is its ID. Empty nodes are numbered on after the words. */
export type NodeKey = number;

/** The head of a root's arc. */
export const ROOT_KEY = 0;

/** The columns that can show under the words, in the order in which they do. */
export const SHOWN_COLUMNS = ['ID', 'LEMMA', 'UPOS', 'XPOS', 'FEATS', 'MISC'] as const;
/** One key of MISC as a column of its own: `MISC:Gloss`. */
export type MiscColumn = `MISC:${string}`;
export type ShownColumn = (typeof SHOWN_COLUMNS)[number] | MiscColumn;
export type ViewColumn = ShownColumn | 'FORM' | 'DEPREL' | 'DEPS';

/** Of two versions that are compared. */
export type Side = 'old' | 'new';

/** A cell, or one item of FEATS or MISC, that the other version does not have. */
export interface ChangedText {
  readonly column: ViewColumn;
  readonly text: string;
}

export function isMiscColumn(name: unknown): name is MiscColumn {
  return typeof name === 'string' && /^MISC:[^|=]+$/.test(name);
}

export function miscKeyOf(column: MiscColumn): string {
  return column.slice('MISC:'.length);
}

/** The names that are columns, from the top. Keys of MISC stand next to the form, as glosses do, in the order given. */
export function shownColumnsIn(names: readonly unknown[]): ShownColumn[] {
  return [...new Set(names.filter(isMiscColumn)), ...SHOWN_COLUMNS.filter((name) => names.includes(name))];
}

/** A word or an empty node. */
export interface NodeView {
  readonly key: NodeKey;
  /** In the sentence's block, from 0. */
  readonly line: number;
  readonly isEmptyNode: boolean;
  /** The other version has no such word. */
  readonly isChanged?: boolean;
  readonly changedTexts?: readonly ChangedText[];
  readonly cells: Readonly<
    Record<Exclude<ViewColumn, MiscColumn>, string> & Partial<Record<MiscColumn, string>>
  >;
}

export interface MultiwordTokenView {
  readonly form: string;
  readonly first: NodeKey;
  readonly last: NodeKey;
  readonly isChanged?: boolean;
}

export interface ArcView {
  readonly head: NodeKey;
  readonly dependent: NodeKey;
  readonly label: string;
  /** The words in its gap, if the arc is non-projective. */
  readonly gap?: readonly NodeKey[];
  readonly isInCycle?: boolean;
  /** Set if only this version has the arc. */
  readonly changedIn?: Side;
}

/** A word's head and relation in a second tree. */
export interface Attachment {
  readonly word: NodeKey;
  readonly head: NodeKey;
  readonly deprel: string;
}

/** The part of the view that any sentence has, however broken. */
export interface TreeView {
  readonly isRightToLeft: boolean;
  /** Set if the tree is one of two versions, which gives the marks of its changes their colour. */
  readonly side?: Side;
  /** Long forms and values are drawn whole, as in a figure. */
  readonly isUnabridged?: boolean;
  /** In the order of their lines. */
  readonly nodes: readonly NodeView[];
  readonly multiwordTokens: readonly MultiwordTokenView[];
  /** A word whose head cannot be made out has none. */
  readonly arcs: readonly ArcView[];
  readonly enhancedArcs: readonly ArcView[];
}

/** The poset edge between a word and its head. */
export interface WeightView {
  readonly word: NodeKey;
  readonly head: NodeKey;
  /** The weight, negative when the word comes before its head. */
  readonly distance: number;
  /** The model's own value, where the user has changed it. */
  readonly original?: number;
}

export interface OrderView {
  readonly order: readonly NodeKey[];
  readonly totalDistance: number;
  readonly crossings: number;
  readonly weights: readonly WeightView[];
}

/** A weight that is to blame for transposed words, and the nearest value that puts the most of them right. */
export interface MendView {
  readonly word: NodeKey;
  readonly distance: number;
  /** What is wrong now, and what the change would do. */
  readonly explanation: string;
}

export interface PredictionView extends OrderView {
  readonly method: string;
  readonly spearman: number;
  readonly moved: readonly NodeKey[];
  /** The most useful first. Each stands alone: none assumes that another was made. */
  readonly mends: readonly MendView[];
  /** These two are of the model's own order, whatever weights are being tried. */
  readonly movedByModel: readonly NodeKey[];
  /** Word `key`'s sentences are `reasons[key - 1]`. */
  readonly reasons: readonly (readonly string[])[];
}

/** How often a relation has each signed distance in the treebank. */
export interface ToleranceView {
  readonly relation: string;
  readonly distances: readonly (readonly [distance: number, cases: number])[];
}

export interface WordOrderView {
  readonly attested: OrderView;
  /** The least total distance that a projective order of this tree allows. */
  readonly leastDistance: number;
  readonly predictions: readonly PredictionView[];
  /** For the relations of this sentence. */
  readonly tolerances: readonly ToleranceView[];
}

export interface ProblemView {
  readonly message: string;
  /** In the sentence's block, from 0. */
  readonly line: number;
}

export interface SentenceView extends TreeView {
  readonly sentId?: string;
  readonly text: string;
  /** What stops the sentence from being a tree. */
  readonly problems: readonly ProblemView[];
  /** Only a tree has it, and only up to `MOST_WORDS_ORDERED`. */
  readonly wordOrder?: WordOrderView;
}

/** A drawing of more would be tens of screens wide, and would hold up the editor at every keystroke. */
export const MOST_WORDS_DRAWN = 1000;

/** Longer than nearly any real sentence. Finding the weights to blame is cubic at worst, and elkjs recurses. */
export const MOST_WORDS_ORDERED = 400;

/** A weight that the user is trying out. It never reaches the file or the model. */
export interface WeightChange {
  readonly method: string;
  readonly word: NodeKey;
  readonly distance: number;
}
