/** What the preview of an edit shows, and what its page and the client tell each other. */
import type { Columns } from '../conllu/columns';
import type { ChangeView } from './changes';
import { request } from './message';
import type { ChangedSentence } from './previewed-edit';

export interface ChangedLineView {
  readonly sign: '-' | '+';
  readonly cells: readonly { readonly text: string; readonly isChanged: boolean }[];
}

export interface PreviewedChangeView {
  readonly label: string;
  readonly descriptions: readonly string[];
  readonly lines: readonly ChangedLineView[];
  readonly addedErrors: readonly string[];
  readonly removedErrors: readonly string[];
}

export interface PreviewedSentenceView {
  readonly sentId: string | undefined;
  readonly changes: readonly PreviewedChangeView[];
  /** With all its changes made. */
  readonly trees: ChangeView;
}

export const VIEW_PREVIEWED_SENTENCES = request<
  { readonly sentences: readonly (ChangedSentence & { readonly columns: Columns })[] },
  PreviewedSentenceView[]
>('viewPreviewedSentences');

/** Changes that can be listed, ticked and unticked together. */
export interface ChangeGroupView {
  readonly label: string;
  readonly changes: number;
  readonly ticked: number;
}

/** Of the ticked changes. */
export interface PreviewTotals {
  readonly changes: number;
  readonly sentences: number;
  readonly files: number;
  readonly addedErrors: number;
  readonly removedErrors: number;
}

export interface PreviewEntry extends PreviewedSentenceView {
  /** Among all the sentences of the edit. */
  readonly index: number;
  /** Such as `dev.conllu:120`. */
  readonly place: string;
}

export interface PreviewPageState {
  readonly title: string;
  readonly notes: readonly { readonly text: string; readonly action?: string }[];
  readonly totals: PreviewTotals;
  readonly isApplying?: boolean;
  /** The first has all the changes. */
  readonly groups: readonly ChangeGroupView[];
  /** One page of a group's sentences. `first` counts from 0. */
  readonly list: {
    readonly group: number;
    readonly first: number;
    readonly total: number;
    readonly sentences: readonly PreviewEntry[];
  };
  /** By the index of each listed sentence, and then by change. */
  readonly ticks: Readonly<Partial<Record<number, readonly boolean[]>>>;
}

export const PREVIEWED_SENTENCES_A_PAGE = 25;

/** What the page asks of the client, with the argument of each. */
export interface PreviewPageRequests {
  readonly ready: null;
  readonly list: { readonly group: number; readonly first: number };
  readonly tick: { readonly sentence: number; readonly change: number; readonly isTicked: boolean };
  readonly tickGroup: { readonly group: number; readonly isTicked: boolean };
  readonly open: number;
  readonly actOnNote: number;
  readonly apply: null;
  readonly discard: null;
}
