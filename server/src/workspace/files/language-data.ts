/** Reads UD's data on each language: the downloaded copy, or the `data` folder of github.com/UniversalDependencies/tools. */
import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import type { LanguageData, LanguageFeature } from '../../checks/context';
import { attempt, UserError } from '../user-error';
import { userCacheFolder } from './cache';
import { changeStampOf, readText, withDiskErrors } from './disk';

/** For each data file, the key of its one table, which has an entry for each language. */
const TABLE_OF_FILE = {
  'feats.json': 'features',
  'deprels.json': 'deprels',
  'edeprels.json': 'edeprels',
  'tospace.json': 'expressions',
  'data.json': 'auxiliaries',
} as const;
export type LanguageDataFile = keyof typeof TABLE_OF_FILE;
export const DATA_FILES = Object.keys(TABLE_OF_FILE) as LanguageDataFile[];

type Tables = ReadonlyMap<LanguageDataFile, Readonly<Record<string, unknown>>>;

interface DataSource {
  readonly path: string;
  readonly stamp: string;
  readonly tables: Tables;
  readonly languages: Map<string, LanguageData>;
}

const tableSchema = z.record(z.string(), z.unknown());

/** The data read last is cached: it has 5 MB, and every file of a treebank asks for it. */
let lastSource: DataSource | undefined;

/** One file with all five tables, by the names of their files. The editor and the command share it. */
export function downloadedDataPath(): string {
  return join(dirname(userCacheFolder()), 'language-data.json');
}

/** One language's data, or undefined for an unknown language. `source` is the download, the UD tools, or their `data`. */
export function loadLanguageData(source: string, code: string): LanguageData | undefined {
  const paths = filesOf(source);
  const stamp = paths.map(changeStampOf).join();
  if (lastSource?.path !== source || lastSource.stamp !== stamp)
    lastSource = { path: source, stamp, tables: readTables(source, paths), languages: new Map() };
  const isKnown = [...lastSource.tables.values()].some((table) => Object.hasOwn(table, code));
  return isKnown ? languageIn(lastSource, code) : undefined;
}

/** The day on which the data was written, as in `2026-05-15`. */
export function dateOfLanguageData(source: string): string {
  const [path] = filesOf(source);
  const { mtime } = withDiskErrors('read', path, () => statSync(path));
  return new Date(mtime.getTime() - mtime.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Nothing unless the text is JSON, and has a table under the file's key. */
export function tableIn(text: string, name: LanguageDataFile): Record<string, unknown> | undefined {
  return tableSchema.safeParse(objectIn(text)[TABLE_OF_FILE[name]]).data;
}

export function usableLanguagesIn(tables: Tables): { usable: number; all: number } {
  const source = { path: '', stamp: '', tables, languages: new Map<string, LanguageData>() };
  const codes = new Set([...tables.values()].flatMap((table) => Object.keys(table)));
  const usable = [...codes].filter((code) =>
    attempt(
      () => languageIn(source, code),
      () => undefined,
    ),
  );
  return { usable: usable.length, all: codes.size };
}

function filesOf(source: string): string[] {
  if (source === downloadedDataPath()) return [source];
  const folder = [source, join(source, 'data')].find((place) => existsSync(join(place, DATA_FILES[0])));
  if (!folder)
    throw new UserError(`${source} is not the data folder of the UD tools: it has no ${DATA_FILES[0]}.`);
  return DATA_FILES.map((name) => join(folder, name));
}

function readTables(source: string, paths: readonly string[]): Tables {
  const download = source === downloadedDataPath() ? objectIn(readText(source)) : undefined;
  return new Map(
    DATA_FILES.map((name, index) => {
      const table = download
        ? tableSchema.safeParse(download[name]).data
        : tableIn(readText(paths[index]), name);
      if (!table) throw damagedFileError(source, name);
      return [name, table];
    }),
  );
}

/** Empty unless the text is a JSON object. */
function objectIn(text: string): Record<string, unknown> {
  try {
    return tableSchema.parse(JSON.parse(text));
  } catch {
    return {};
  }
}

function damagedFileError(source: string, name: LanguageDataFile, cause?: unknown): UserError {
  const [path, advice] =
    source === downloadedDataPath()
      ? [source, 'Download the language data again.']
      : [join(source, name), 'Fetch the UD tools again.'];
  return new UserError(`Cannot use ${path}: it is damaged, or not in the form that Stemma knows. ${advice}`, {
    cause,
  });
}

function languageIn(source: DataSource, code: string): LanguageData {
  const known = source.languages.get(code);
  if (known) return known;
  const entries = <Entry>(name: LanguageDataFile, entry: z.ZodMiniType<Entry>): [string, Entry][] => {
    const table = source.tables.get(name) ?? {};
    const result = z.record(z.string(), entry).safeParse(Object.hasOwn(table, code) ? table[code] : {});
    if (!result.success) throw damagedFileError(source.path, name, result.error);
    return Object.entries(result.data);
  };
  const names = z.array(z.string());
  const count = z.coerce.number();
  const byupos = z.record(z.string(), z.record(z.string(), count));
  const features = entries(
    'feats.json',
    z.object({
      permitted: count,
      uvalues: names,
      lvalues: names,
      unused_uvalues: z.optional(names),
      unused_lvalues: z.optional(names),
      byupos,
    }),
  );
  const relations = entries('deprels.json', z.object({ permitted: count }))
    .filter(([, { permitted }]) => permitted > 0)
    .map(([relation]) => relation);
  const markers = entries('edeprels.json', z.object({ extends: names }));
  const functions = z.optional(z.array(z.object({ function: z.string() })));
  const auxiliaries = entries('data.json', z.object({ functions }));
  const lemmasWith = (isWanted: (role: string) => boolean): Set<string> =>
    new Set(
      auxiliaries
        .filter(([, entry]) => entry.functions?.some((use) => isWanted(use.function)))
        .map(([lemma]) => lemma),
    );
  const language: LanguageData = {
    code,
    features: new Map(features.map(([name, entry]) => [name, featureOf(entry)])),
    relations: new Set(relations),
    enhancedRelations: enhancedRelationsOf(relations, markers),
    wordsWithSpaces: entries('tospace.json', z.unknown()).flatMap(([pattern]) => patternOf(pattern)),
    auxiliaries: lemmasWith((role) => role !== 'cop.PRON'),
    copulas: lemmasWith((role) => role.startsWith('cop.')),
    ofLanguage: (other) => languageIn(source, other),
  };
  source.languages.set(code, language);
  return language;
}

interface FeatureEntry {
  readonly permitted: number;
  readonly uvalues: readonly string[];
  readonly lvalues: readonly string[];
  readonly unused_uvalues?: readonly string[];
  readonly unused_lvalues?: readonly string[];
  readonly byupos: Readonly<Record<string, Readonly<Record<string, number>>>>;
}

function featureOf(entry: FeatureEntry): LanguageFeature {
  const { permitted, uvalues, lvalues, unused_uvalues = [], unused_lvalues = [], byupos } = entry;
  const valuesByUpos = Object.entries(byupos).map(
    ([upos, counts]) => [upos, new Set(Object.keys(counts).filter((value) => counts[value] > 0))] as const,
  );
  return {
    isPermitted: permitted > 0,
    values: new Set([...uvalues, ...lvalues, ...unused_uvalues, ...unused_lvalues]),
    valuesByUpos: new Map(valuesByUpos),
  };
}

/** A case marker may follow the relations that it extends, and their subtypes: `obl:with`, `obl:arg:with`. */
function enhancedRelationsOf(
  relations: readonly string[],
  markers: readonly [string, { readonly extends: readonly string[] }][],
): Set<string> {
  const controlled = relations
    .filter((relation) => /^[nc]subj/.test(relation))
    .map((subject) => `${subject}:xsubj`);
  const enhanced = new Set([...relations, ...controlled, 'ref']);
  for (const [marker, entry] of markers) {
    for (const relation of relations) {
      const isExtended = entry.extends.some((base) => relation === base || relation.startsWith(`${base}:`));
      if (isExtended) enhanced.add(`${relation}:${marker}`);
    }
  }
  return enhanced;
}

/** Compiles one of the data's Python patterns. The few that JavaScript refuses with the `u` flag work without it. */
function patternOf(source: string): RegExp[] {
  // Python's \w is any letter, and JavaScript's only an ASCII one.
  const letters = '\\p{L}\\p{M}\\p{N}_';
  const unicode = source.replace(/\[[^\]]*\]|\\./g, (piece) =>
    piece === '\\w' ? `[${letters}]` : piece.replaceAll('\\w', letters),
  );
  for (const flags of ['u', '']) {
    try {
      return [new RegExp(`^(?:${flags ? unicode : source})$`, flags)];
    } catch {
      continue;
    }
  }
  return [];
}
