/** Reads the user's own copy of the `data` folder of github.com/UniversalDependencies/tools. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { LanguageData, LanguageFeature } from '../../checks/context';
import { UserError } from '../user-error';
import { readText, changeStampOf } from './disk';

/** For each data file, the key of its one table, which has an entry for each language. */
const TABLE_OF_FILE = {
  'feats.json': 'features',
  'deprels.json': 'deprels',
  'edeprels.json': 'edeprels',
  'tospace.json': 'expressions',
  'data.json': 'auxiliaries',
} as const;
type DataFile = keyof typeof TABLE_OF_FILE;
const DATA_FILES = Object.keys(TABLE_OF_FILE) as DataFile[];

interface DataFolder {
  readonly path: string;
  readonly stamp: string;
  readonly tables: ReadonlyMap<DataFile, Readonly<Record<string, unknown>>>;
  readonly languages: Map<string, LanguageData>;
}

/** The data folder read last is cached: it has 5 MB, and every file of a treebank asks for it. */
let lastFolder: DataFolder | undefined;

/** One language's data, or undefined for an unknown language. `folder` is that of the UD tools, or their `data`. */
export function loadLanguageData(folder: string, code: string): LanguageData | undefined {
  const path = [folder, join(folder, 'data')].find((place) => existsSync(join(place, DATA_FILES[0])));
  if (!path)
    throw new UserError(`${folder} is not the data folder of the UD tools: it has no ${DATA_FILES[0]}.`);
  const stamp = DATA_FILES.map((name) => changeStampOf(join(path, name))).join();
  if (lastFolder?.path !== path || lastFolder.stamp !== stamp) {
    const tables = new Map(DATA_FILES.map((name) => [name, readTable(path, name)]));
    lastFolder = { path, stamp, tables, languages: new Map() };
  }
  const isKnown = [...lastFolder.tables.values()].some((table) => Object.hasOwn(table, code));
  return isKnown ? languageIn(lastFolder, code) : undefined;
}

function readTable(folder: string, name: DataFile): Record<string, unknown> {
  const text = readText(join(folder, name));
  try {
    const table = TABLE_OF_FILE[name];
    return z.object({ [table]: z.record(z.string(), z.unknown()) }).parse(JSON.parse(text))[table];
  } catch (error) {
    throw damagedFileError(folder, name, error);
  }
}

function damagedFileError(folder: string, name: DataFile, cause: unknown): UserError {
  const advice = 'it is damaged, or not in the form that Stemma knows. Fetch the UD tools again.';
  return new UserError(`Cannot use ${join(folder, name)}: ${advice}`, { cause });
}

function languageIn(folder: DataFolder, code: string): LanguageData {
  const known = folder.languages.get(code);
  if (known) return known;
  const entries = <Entry>(name: DataFile, entry: z.ZodMiniType<Entry>): [string, Entry][] => {
    const table = folder.tables.get(name) ?? {};
    const result = z.record(z.string(), entry).safeParse(Object.hasOwn(table, code) ? table[code] : {});
    if (!result.success) throw damagedFileError(folder.path, name, result.error);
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
    wordsWithSpaces: entries('tospace.json', z.unknown()).flatMap(([source]) => patternOf(source)),
    auxiliaries: lemmasWith((role) => role !== 'cop.PRON'),
    copulas: lemmasWith((role) => role.startsWith('cop.')),
    ofLanguage: (other) => languageIn(folder, other),
  };
  folder.languages.set(code, language);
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
