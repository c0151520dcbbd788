import { existsSync } from 'node:fs';
import { defaultContext, UNIVERSAL_LEVEL, type CheckContext, type Level } from '../../checks/context';
import type { Dialect } from '../../conllu/file';
import type { Scheme } from '../../conllu/scheme';
import { downloadedDataPath, loadLanguageData } from './language-data';
import { findProjectSettings } from './project-settings';
import { languageOfName } from './treebank-paths';

/** Options from flags or the editor's settings. Each overrides the same setting in `.stemma.json`. */
export interface CheckOptions {
  readonly scheme?: Scheme | 'auto';
  readonly level?: Level;
  readonly strict?: boolean;
  readonly language?: string;
  /** The data folder of the UD tools, which goes before the downloaded data. */
  readonly languageData?: string;
  readonly severities?: CheckContext['severities'];
  /** An untrusted folder's `.stemma.json` cannot name language data, which may lie anywhere and holds regular expressions. */
  readonly isUntrusted?: boolean;
}

export interface FileContext extends CheckContext {
  /** Why levels 4 and 5, which were asked for, cannot be checked. */
  readonly whyNoLanguageData?: string;
  /** The folder or the download that the language data is read from, if there is any. */
  readonly languageDataSource?: string;
}

/** How to check a file, or an untitled buffer, which has no `path`. Unusable settings or data are a `UserError`. */
export function checkContextFor(
  path: string | undefined,
  detected: Dialect,
  options: CheckOptions,
): FileContext {
  const project = path === undefined ? undefined : findProjectSettings(path);
  const isStrict = options.strict ?? false;
  const chosenScheme = options.scheme === 'auto' ? undefined : options.scheme;
  const scheme = isStrict ? 'ud' : (chosenScheme ?? project?.scheme ?? detected.scheme);
  const plain = defaultContext({ ...detected, scheme });

  const code = options.language ?? project?.language ?? languageOfName(path ?? '');
  const folder = options.languageData ?? project?.languageData;
  const isWithheld = options.isUntrusted && folder !== options.languageData;
  const source = folder ?? [downloadedDataPath()].find((download) => existsSync(download));
  const chosenLevel = options.level ?? (isStrict ? undefined : project?.level);
  const level = chosenLevel ?? (source ? 5 : UNIVERSAL_LEVEL);
  const needsLanguage = level > UNIVERSAL_LEVEL && scheme !== 'other';
  const language =
    needsLanguage && source && code && !isWithheld ? loadLanguageData(source, code) : undefined;
  // The download serves every treebank, so it is no fault that it lacks the language of one.
  const wasAskedFor = chosenLevel !== undefined || folder !== undefined;
  return {
    ...plain,
    level: level > UNIVERSAL_LEVEL && !language ? UNIVERSAL_LEVEL : level,
    isStrict,
    severities: { ...project?.rules, ...options.severities },
    needsMetadata: isStrict || (plain.needsMetadata && !/\.conll$/i.test(path ?? '')),
    language,
    whyNoLanguageData:
      needsLanguage && wasAskedFor && !language ? explainNoLanguageData(source, code, isWithheld) : undefined,
    languageDataSource: isWithheld ? undefined : source,
  };
}

function explainNoLanguageData(
  source: string | undefined,
  code: string | undefined,
  isWithheld = false,
): string {
  if (isWithheld) return 'the language data that .stemma.json names is not read in Restricted Mode';
  if (!source)
    return 'levels 4 and 5 need UD’s language data. Download it with "stemma language-data", or name the data folder of the UD tools';
  if (!code) return 'levels 4 and 5 need the language, and neither the file’s name nor a setting gives it';
  return `levels 4 and 5 need data on the language “${code}”, and ${source} has none`;
}
