import type { Span } from '../conllu/span';
import type { TextEdit } from '../edits/text-edit';

export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Plain data, with every position relative to the sentence's block. */
export interface Problem {
  readonly code: string;
  readonly severity: Severity;
  /** Plain text. It may quote the treebank, so it is never to be read as markup. */
  readonly message: string;
  readonly span: Span;
  readonly related?: readonly RelatedPlace[];
  /** Alternatives, the best first. At most the first is certain. */
  readonly fixes?: readonly Fix[];
  /** The title of a fix that goes beyond one block: `fixFile` with this code, or saving the file anew. */
  readonly fileFix?: string;
}

export interface RelatedPlace {
  readonly span: Span;
  readonly message: string;
}

export interface Fix {
  readonly title: string;
  /** Only certain fixes are applied by "Fix all" and `check --fix`. */
  readonly isCertain: boolean;
  readonly edits: readonly TextEdit[];
}

export function certainFix(title: string, ...edits: TextEdit[]): Fix {
  return { title, isCertain: true, edits };
}

export function likelyFix(title: string, ...edits: TextEdit[]): Fix {
  return { title, isCertain: false, edits };
}

export function byPosition(a: Problem, b: Problem): number {
  return a.span.line - b.span.line || a.span.start - b.span.start;
}
