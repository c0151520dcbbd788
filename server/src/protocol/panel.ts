/** What the panel's three parts tell each other: the server, the client, and the page that the client shows. */
import type {
  ChoiceInView,
  ComparisonParams,
  ComparisonView,
  DifferenceCommand,
  SecondTree,
} from './comparison';
import type { Outcome } from './editing';
import type { CitedCondition } from './explain';
import { request } from './message';
import type { TrainingReport } from './models';
import type { ExampleParams, ShowSearchParams } from './search';
import type { NodeKey, SentenceView, ShownColumn, ViewColumn, WeightChange } from './sentence-view';
import type { LineParams } from './session';

/** Takes a `TreeComparison`, or nothing to end one. The focus stays where it is. */
export const COMPARE_TREES = 'stemma.compareTrees';

/** Takes a `MarkedMatch`, or nothing to end one. The focus stays where it is. */
export const MARK_MATCH = 'stemma.markMatch';

/** The words of a search's match. They are marked whenever a sentence with this sent_id and these forms is shown. */
export interface MarkedMatch extends LineParams {
  readonly sentId: string | undefined;
  readonly forms: readonly string[];
  /** In the order of the request's nodes. */
  readonly ids: readonly string[];
}

/** Shows the learning curve of the latest training. */
export const SHOW_TRAINING = 'stemma.showTraining';

/** A button or a link that runs a command. */
export interface PanelAction {
  readonly title: string;
  readonly command: string;
  readonly arguments?: readonly unknown[];
}

/** A second tree for the sentence at `line`. It shows until the cursor leaves the sentence or its words change. */
export interface TreeComparison extends LineParams, SecondTree {
  /** Plain text, each with at most one link after it. */
  readonly reasons?: readonly { readonly text: string; readonly action?: PanelAction }[];
  /** Without these there is one button, which takes over the whole tree. */
  readonly actions?: readonly PanelAction[];
}

/** Which sentence a drawing was made from. `line` is the first of its block. */
export interface DrawingSource extends LineParams {
  /** The same for as long as the words are, and so for as long as a `NodeKey` means the same word. */
  readonly wordsKey: string;
}

export interface ModelView {
  readonly method: string | undefined;
  readonly label: string;
  /** What it learned from, or why it predicts nothing. */
  readonly detail: string;
  readonly isReady: boolean;
}

/** A sentence of an open file. */
export interface ShownSentence {
  readonly source: DrawingSource;
  readonly lineCount: number;
  /** From 1. */
  readonly number: number;
  readonly total: number;
  /** Where its neighbours start. */
  readonly previousLine?: number;
  readonly nextLine?: number;
  /** The same for as long as the whole text is. */
  readonly textKey: string;
  readonly models: readonly ModelView[];
  readonly view: SentenceView;
  readonly comparison?: ComparisonView;
}

export interface SentenceParams extends ComparisonParams {
  readonly comparesAll?: boolean;
  /** Ignored if its key is not the sentence's. */
  readonly weights?: { readonly textKey: string; readonly changes: readonly WeightChange[] };
}

export interface PanelEnhancedArc {
  readonly head: NodeKey;
  readonly relation: string;
}

export type DiagramEdit =
  | { readonly kind: 'attach'; readonly word: NodeKey; readonly head: NodeKey; readonly deprel?: string }
  | { readonly kind: 'cell'; readonly word: NodeKey; readonly column: ViewColumn; readonly value: string }
  | {
      readonly kind: 'enhanced';
      readonly word: NodeKey;
      readonly remove?: PanelEnhancedArc;
      readonly add?: PanelEnhancedArc;
    };

export interface EditParams extends DrawingSource {
  readonly edit: DiagramEdit;
}

/** For `DEPS`, the values are relations. `head` is one that the word is about to get. */
export interface CellParams extends DrawingSource {
  readonly word: NodeKey;
  readonly column: ViewColumn;
  readonly head?: NodeKey;
}

export interface CellValue {
  readonly value: string;
  /** How often the treebank has it. */
  readonly detail?: string;
}

/** Null if the file is not open, or is empty. */
export const SHOW_SENTENCE = request<SentenceParams, ShownSentence | null>('showSentence');

/** Makes one undoable edit to the document, or says why not. */
export const EDIT_IN_DIAGRAM = request<EditParams, Outcome>('editInDiagram');

/** The likeliest first. */
export const SUGGEST_CELL = request<CellParams, readonly CellValue[]>('suggestCell');

export const FIGURES = ['arcs', 'tree', 'orders', 'poset'] as const;
export type Figure = (typeof FIGURES)[number];

export const FILE_FORMATS = { svg: 'SVG', png: 'PNG', tex: 'LaTeX' } as const;
export type FileFormat = keyof typeof FILE_FORMATS;

/** The settings under `stemma.panel`. */
export interface Preferences {
  readonly tree: 'arcs' | 'top-down' | 'both';
  readonly columns: readonly ShownColumn[];
  readonly enhancedArcs: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = { tree: 'arcs', columns: ['UPOS'], enhancedArcs: true };

export type SectionName = 'training' | 'tree' | 'order' | 'why' | 'poset';

/** The client sends the page the parts that have changed. Messages are JSON, so what is absent is null. */
export interface PageState {
  readonly sentence: ShownSentence | null;
  /** In the file. */
  readonly cursorLine: number;
  /** The serial of the latest action that `sentence` and `cursorLine` reflect. */
  readonly lastDone: number;
  readonly secondTree: TreeComparison | null;
  /** The difference that the Changes view last went to. */
  readonly markedId: string | null;
  readonly match: MarkedMatch | null;
  readonly comparesAll: boolean;
  readonly preferences: Preferences;
  /** The latest to start comes first. */
  readonly trainings: readonly TrainingReport[];
  /** The answer to `citeCondition`, with its `id`. */
  readonly citation: { readonly id: string; readonly condition: CitedCondition | null } | null;
  readonly suggestions: { readonly cell: CellParams; readonly values: readonly CellValue[] } | null;
  /** Each of these two takes effect whenever it is sent. */
  readonly notice: { readonly text: string } | null;
  readonly reveal: { readonly section: SectionName; readonly takesFocus?: boolean } | null;
}

export type TextAction =
  | { readonly kind: 'moveCursor'; readonly line: number; readonly takesFocus?: boolean }
  | { readonly kind: 'edit'; readonly params: EditParams }
  | ({ readonly kind: 'takeOver'; readonly line: number } & ChoiceInView)
  | { readonly kind: 'changes'; readonly command: DifferenceCommand }
  | { readonly kind: 'undo' | 'redo' | 'save' };

/** Serials rise, also across a reload of the page. */
export type NumberedAction = TextAction & { readonly serial: number };

/** What the page asks of the client, with the argument of each. */
export interface PageRequests {
  readonly ready: null;
  readonly actOnText: NumberedAction;
  readonly suggest: CellParams;
  /** All of them, in place of any before. */
  readonly changeWeights: readonly WeightChange[];
  readonly compareAll: boolean;
  /** The index of one of the second tree's actions. */
  readonly act: number;
  /** The index of the reason whose link was clicked. */
  readonly followReason: number;
  readonly endComparison: null;
  readonly prefer: Partial<Preferences>;
  /** A PNG's content is in base 64. */
  readonly save: { readonly figure: Figure; readonly format: FileFormat; readonly content: string };
  readonly findSimilar: ExampleParams;
  readonly search: ShowSearchParams;
  readonly citeCondition: LineParams & { readonly id: string };
  readonly complain: string;
  readonly run: 'pickModel' | 'trainModel' | 'cancelTraining' | 'openSample' | 'mergeConflicts';
}
