/**
 * Comparing in the editor. The user's own sentence is set beside another version of it: a suggestion, its version in
 * another file or revision, or the other side of a merge conflict. Only the user's own is ever edited.
 */
import type { Outcome } from './editing';
import { notification, request } from './message';
import type { Attachment, NodeKey, ShownColumn, Side, TreeView, ViewColumn } from './sentence-view';
import type { DocumentParams, LineParams, LineRange } from './session';

/** Takes a `MarkedDifference`, and shows it in the panel. The focus stays where it is. */
export const MARK_DIFFERENCE = 'stemma.markDifference';

/** Each is a command, with `stemma.` before it. It acts on the file comparison's difference at the cursor. */
export const DIFFERENCE_COMMANDS = [
  'takeOverDifference',
  'takeOverSentence',
  'keepDifference',
  'nextDifference',
  'previousDifference',
] as const;
export type DifferenceCommand = (typeof DIFFERENCE_COMMANDS)[number];
export const END_FILE_COMPARISON = 'stemma.endComparison';

export interface MarkedDifference extends LineParams {
  readonly id: string;
}

/** What a parser or a review would make of a sentence's words. */
export interface SecondTree {
  /** As in "The parser's tree". */
  readonly caption: string;
  /** The whole tree, or only where it differs. */
  readonly arcs: readonly Attachment[];
  readonly cells?: readonly { readonly word: NodeKey; readonly column: ViewColumn; readonly value: string }[];
}

export interface DifferenceView {
  /** The same while other differences come and go. */
  readonly id: string;
  /** Reads from the old side to the new. */
  readonly description: string;
  /** In the user's file. */
  readonly line: number;
}

/** Of those on the line, the marked one goes first. */
export function differenceAt<Each extends DifferenceView>(
  differences: readonly Each[],
  line: number,
  markedId: string | undefined,
): Each | undefined {
  const onLine = differences.filter((each) => each.line === line);
  return onLine.find(({ id }) => id === markedId) ?? onLine.at(0);
}

export interface ComparedVersions {
  readonly names: { readonly own: string; readonly other: string };
  /** Against an earlier revision the user's side is `new`, and a difference is reverted. Otherwise it is taken over. */
  readonly ownSide: Side;
}

export interface DrawnDifference extends DifferenceView {
  /** Where it is marked, in either tree. */
  readonly words: readonly NodeKey[];
  readonly columns: readonly string[];
}

export interface TwoTrees {
  /** Absent if the differences are not in the sentence that is shown, as for one that the file lacks. */
  readonly own?: TreeView;
  /** A word that both versions have has one key in both. Absent if the other version lacks the sentence. */
  readonly other?: TreeView;
  /** These must show for every difference to be in sight. */
  readonly columns: readonly ShownColumn[];
  readonly showsEnhanced: boolean;
  readonly differences: readonly DrawnDifference[];
}

export interface ComparisonView extends ComparedVersions, TwoTrees {
  readonly source: 'secondTree' | 'conflict' | 'file';
}

/** Says which version a sentence is compared with. */
export interface ComparisonParams extends LineParams {
  /** Ignored if its key is not that of the sentence's words. */
  readonly secondTree?: SecondTree & { readonly wordsKey?: string };
  /** Picks one of several changes at one place. */
  readonly markedId?: string;
}

/** Some differences by their ids, the whole other version, or of a merge conflict our own side. */
export type TakeOverChoice = readonly string[] | 'other' | 'own';

/** It is dropped if the sentence is now compared with something else. */
export interface ChoiceInView {
  readonly source: ComparisonView['source'];
  readonly choice: TakeOverChoice;
}

/** A note says what else was done. */
export type TakeOverOutcome = Outcome & { readonly note?: string };

/** One undoable edit. A difference that is no longer there is passed over. */
export const TAKE_OVER = request<ComparisonParams & ChoiceInView, TakeOverOutcome>('takeOver');

export interface FileComparisonParams extends DocumentParams, ComparedVersions {
  /** A file, whose changes are followed, or a revision's bytes in base 64. */
  readonly other: DocumentParams | { readonly content: string };
}

export interface ListedDifference extends DifferenceView {
  readonly topic: string;
  readonly pattern: string;
}

export interface ListedSentence {
  readonly heading: string;
  readonly text: string;
  readonly lines: LineRange;
  readonly differences: readonly ListedDifference[];
}

export interface ChangeList {
  readonly total: string;
  /** In the order in which they are listed. */
  readonly topics: readonly string[];
  /** In the order of the file. */
  readonly sentences: readonly ListedSentence[];
}

/** There is one comparison of files at a time. It lasts until null is sent, or its file is closed. */
export const COMPARE_FILE = request<FileComparisonParams | null, Outcome>('compareFile');

/** Null if no file is being compared. */
export const LIST_CHANGES = request<null, ChangeList | null>('listChanges');

/** The list may be different now. */
export const CHANGES_UPDATED = notification<null>('changesUpdated');

/** As `TAKE_OVER`, for differences anywhere in the compared file, or for the whole sentences that they are in. */
export const TAKE_OVER_CHANGES = request<
  { readonly ids: readonly string[]; readonly isWhole: boolean },
  TakeOverOutcome
>('takeOverChanges');
