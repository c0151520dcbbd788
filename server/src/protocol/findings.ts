/** What the review finds. All text here is plain, and may quote the treebank. */

/** `deps` is a DEPS cell that contradicts the basic arc, and `duplicate` a sentence that is annotated in two ways. */
export const FINDING_KINDS = ['arc', 'upos', 'lemma', 'feats', 'deps', 'duplicate'] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

/** How sure a finding is. The queue ends before the first that is `doubtful`; the rest are shown on request. */
export type Confidence = 'likely' | 'possible' | 'doubtful';

export type ReviewedColumn = 'LEMMA' | 'UPOS' | 'XPOS' | 'FEATS' | 'HEAD' | 'DEPREL' | 'DEPS';

export interface SuggestedCell {
  readonly word: number;
  readonly column: ReviewedColumn;
  readonly old: string;
  readonly value: string;
}

/** What like findings share. Dismissals store it, so its parts are labels and forms, and not prose. */
export interface FindingPattern {
  readonly kind: FindingKind;
  /** A lower-cased form, or a tag. */
  readonly words: string;
  readonly annotated: string;
  readonly suggested: string;
}

export interface ReasonCount {
  readonly count: number;
  /** Where the count stands in the reason's text. */
  readonly start: number;
  readonly end: number;
  /** A Grew request that has `count` matches in the treebank as it was reviewed. */
  readonly request: string;
}

export interface Reason {
  readonly text: string;
  readonly counts: readonly ReasonCount[];
}

/** The search for all the cases that a reason counts, which is the one with the most matches. `counts` is not empty. */
export function searchFor(counts: readonly ReasonCount[]): { readonly request: string } {
  return { request: counts.reduce((a, b) => (b.count > a.count ? b : a)).request };
}

export interface FindingText {
  readonly kind: FindingKind;
  /** The word that the finding is about. */
  readonly word: number;
  readonly form: string;
  /** The suggestion, never empty. The first change is to `word`. DEPS follows HEAD and DEPREL without being listed. */
  readonly changes: readonly SuggestedCell[];
  /** The suggested arcs of the words whose HEAD or DEPREL is among `changes`. */
  readonly arcs: readonly { readonly word: number; readonly head: number; readonly deprel: string }[];
  /** From 0 to 1. Scores of different kinds can be compared. */
  readonly score: number;
  readonly confidence: Confidence;
  /** It also shows as a diagnostic. */
  readonly isStrong: boolean;
  readonly pattern: FindingPattern;
  /** `pattern` as one text, which like findings share. */
  readonly groupKey: string;
  /** `pattern` in words, such as `“that”: SCONJ → PRON`. */
  readonly groupLabel: string;
  /** Such as `obj → nsubj`. */
  readonly change: string;
  /** The annotation and the suggestion, as a sentence. */
  readonly summary: string;
  readonly excerpt: string;
  /** At least one. */
  readonly reasons: readonly Reason[];
}
