import type { Dialect } from '../conllu/file';
import type { Severity } from './problem';

/** The official validator's levels: backbone, UD format, guidelines, the language's labels, its lemmas. */
export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

/** The highest level that needs no language data. */
export const UNIVERSAL_LEVEL = 3;

/** All that a sentence's problems depend on, apart from its own text. */
export interface CheckContext {
  readonly dialect: Dialect;
  readonly level: Level;
  /** The release check: an unfinished sentence is an error, and no setting or comment silences anything. */
  readonly isStrict: boolean;
  readonly severities: Readonly<Partial<Record<string, Severity | 'off'>>>;
  /** Whether each sentence must have a sent_id and a text. CoNLL-X has neither. */
  readonly needsMetadata: boolean;
  readonly language?: LanguageData;
}

/** What one language has registered with UD. */
export interface LanguageData {
  readonly code: string;
  readonly features: ReadonlyMap<string, LanguageFeature>;
  readonly relations: ReadonlySet<string>;
  readonly enhancedRelations: ReadonlySet<string>;
  /** The forms and lemmas that may contain a space. */
  readonly wordsWithSpaces: readonly RegExp[];
  readonly auxiliaries: ReadonlySet<string>;
  readonly copulas: ReadonlySet<string>;
  /** The data of another language, for a word marked `Lang=xx` in MISC. */
  readonly ofLanguage: (code: string) => LanguageData;
}

export interface LanguageFeature {
  readonly isPermitted: boolean;
  readonly values: ReadonlySet<string>;
  readonly valuesByUpos: ReadonlyMap<string, ReadonlySet<string>>;
}

export function defaultContext(dialect: Dialect): CheckContext {
  const needsMetadata = dialect.scheme !== 'other' && dialect.columns.index.MISC >= 0;
  return { dialect, level: UNIVERSAL_LEVEL, isStrict: false, severities: {}, needsMetadata };
}
