/** UD's language data, and the check before a release. */
import type { Refusal } from './editing';
import { request } from './message';
import type { DocumentParams } from './session';

/** The default of the setting `stemma.languageDataAddress`, and of the command's `--from`. */
export const LANGUAGE_DATA_ADDRESS =
  'https://raw.githubusercontent.com/UniversalDependencies/docs-automation/master/valrules';

/** How far a file is checked. */
export interface LevelStatus {
  readonly level: number;
  /** Nothing if there is no language data. */
  readonly data?: {
    /** As in `2026-05-15`: the day of the download, or on which the files of the user's own folder were written. */
    readonly date: string;
    readonly isDownloaded: boolean;
  };
  /** The file is named and annotated as a UD treebank's, and language data would let it be checked further. */
  readonly wantsData: boolean;
}

/** Null if it was cancelled. */
export const DOWNLOAD_LANGUAGE_DATA = request<
  { readonly address: string },
  { readonly languages: number } | Refusal | null
>('downloadLanguageData');

export interface ReleaseReport {
  readonly errors: number;
  readonly warnings: number;
  /** The highest level at which all the data was checked. */
  readonly level: number;
  /** The gravest problems of each file or folder. Lines and columns count from 1. */
  readonly files: readonly {
    readonly path: string;
    readonly problems: readonly {
      readonly line: number;
      readonly column: number;
      readonly endColumn: number;
      readonly code: string;
      readonly severity: 'error' | 'warning' | 'info';
      readonly message: string;
    }[];
  }[];
}

/** Checks the document's folder as it is on disk. Null if it was cancelled. */
export const CHECK_RELEASE = request<DocumentParams, ReleaseReport | Refusal | null>('checkRelease');
