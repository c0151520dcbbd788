/** `.stemma.json`: the settings that a treebank's authors share. */
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as z from 'zod/mini';
import { RULES } from '../../checks/catalogue';
import { LEVELS } from '../../checks/context';
import { SEVERITIES } from '../../checks/problem';
import { didYouMean, nearestNames } from '../../checks/wording';
import { countLineEnds } from '../../conllu/blocks';
import { SCHEMES, type Scheme } from '../../conllu/scheme';
import { quote } from '../../wording/forms';
import { listOf } from '../../wording/lists';
import { UserError } from '../user-error';
import { readText, changeStampOf } from './disk';

export const SETTINGS_FILE_NAME = '.stemma.json';
/** Version 2 added `ruleFiles`. A file of version 1 means what it did. */
const SETTINGS_VERSION = 2;

function setting<Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
): z.ZodMiniOptional<Schema> {
  return z.optional(schema).check(z.describe(description));
}

const names = (): z.ZodMiniArray<z.ZodMiniString<string>> => z.array(z.string().check(z.minLength(1)));

/** The schema of `.stemma.json`. It is built on demand, so that a run without settings starts sooner. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the settings' type is inferred from it
export function settingsSchema() {
  const severity = z.enum([...SEVERITIES, 'off']);
  const rules = [...RULES.values()].map((rule) => [rule.code, setting(severity, rule.explanation)] as const);
  return z.strictObject({
    $schema: z.optional(z.string()),
    version: setting(z.literal([1, SETTINGS_VERSION]), 'The version of this format.'),
    include: setting(
      names(),
      'Globs, from this folder, of the files that make one treebank. A glob after ! is an exception.',
    ),
    exclude: setting(
      names(),
      'Globs, from this folder, of files that are no part of the treebank. A glob after ! is an exception.',
    ),
    language: setting(
      z.string().check(z.regex(/^[a-z]{2,3}$/)),
      'The language’s code in UD, such as la or grc.',
    ),
    languageData: setting(
      z.string(),
      'The data folder of the UD tools, from this folder, for levels 4 and 5.',
    ),
    scheme: setting(z.enum(['auto', ...SCHEMES]), 'The annotation scheme.'),
    level: setting(z.literal(LEVELS), 'The highest level of checks.'),
    rules: setting(z.strictObject(Object.fromEntries(rules)), 'Severities, by the rule’s code.'),
    ruleFiles: setting(
      names(),
      'The .grs files, from this folder, whose rules are the treebank’s own checks.',
    ),
  });
}

type WrittenSettings = z.infer<ReturnType<typeof settingsSchema>>;

export interface ProjectSettings extends Readonly<Omit<WrittenSettings, 'scheme'>> {
  /** The path of the settings file. It is absolute, as are `languageData` and `ruleFiles`. */
  readonly path: string;
  /** Undefined where the scheme is to be detected. */
  readonly scheme?: Scheme;
}

/** Parsed settings are cached, since every file of a treebank asks for the same ones. */
const settingsByPath = new Map<string, { readonly stamp: string; readonly settings: ProjectSettings }>();

/** The nearest settings in this file's folder or above. A mistake in them is a `UserError`. */
export function findProjectSettings(file: string): ProjectSettings | undefined {
  for (let folder = dirname(resolve(file)); ; folder = dirname(folder)) {
    const path = join(folder, SETTINGS_FILE_NAME);
    if (existsSync(path)) return readProjectSettings(path);
    if (folder === dirname(folder)) return undefined;
  }
}

/** The release check is the validator's alone, and an untrusted folder's rules may read any file. */
export function ruleFilesFor(
  file: string,
  { strict, isUntrusted }: { readonly strict?: boolean; readonly isUntrusted?: boolean },
): readonly string[] {
  return strict || isUntrusted ? [] : (findProjectSettings(file)?.ruleFiles ?? []);
}

function readProjectSettings(path: string): ProjectSettings {
  const stamp = changeStampOf(path);
  const known = settingsByPath.get(path);
  if (known?.stamp === stamp) return known.settings;
  const settings = parseProjectSettings(readText(path), path);
  settingsByPath.set(path, { stamp, settings });
  return settings;
}

/** Comments and trailing commas are allowed, as in the editor's own settings. */
function parseProjectSettings(text: string, path: string): ProjectSettings {
  const refuse = (cause: string): UserError => new UserError(`Cannot use ${path}: ${cause}`);
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  if (errors.length > 0) {
    const cause = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw refuse(`line ${countLineEnds(text.slice(0, errors[0].offset)) + 1} is not valid JSON (${cause}).`);
  }
  const { version } = json as { version?: unknown };
  if (typeof version === 'number' && version > SETTINGS_VERSION) {
    throw refuse(
      `it has version ${version}, for a newer Stemma. This one reads version ${SETTINGS_VERSION}.`,
    );
  }
  const schema = settingsSchema();
  const result = schema.safeParse(json);
  if (!result.success) throw refuse(describeMistake(result.error.issues[0], Object.keys(schema.shape)));
  const { scheme, languageData, ruleFiles } = result.data;
  return {
    ...result.data,
    path,
    scheme: scheme === 'auto' ? undefined : scheme,
    languageData: languageData && resolve(dirname(path), languageData),
    ruleFiles: ruleFiles?.map((name) => resolve(dirname(path), name)),
  };
}

function describeMistake(issue: z.core.$ZodIssue, settingNames: readonly string[]): string {
  const place = issue.path.length > 0 ? quote(issue.path.join('.')) : 'the whole';
  switch (issue.code) {
    case 'unrecognized_keys': {
      const [kind, known] = issue.path.length > 0 ? ['rule', RULES.keys()] : ['setting', settingNames];
      return `there is no ${kind} ${quote(issue.keys[0])}.${didYouMean(nearestNames(issue.keys[0], known))}`;
    }
    case 'invalid_value':
      return `${place} must be ${listOf(issue.values, 'or', (value) => JSON.stringify(value))}.`;
    case 'invalid_type':
      return `${place} must be ${issue.expected === 'string' ? 'a' : 'an'} ${issue.expected}.`;
    case 'invalid_format':
      return `${place} must be a code of two or three small letters, such as "la".`;
    default:
      return `${place} must not be empty.`;
  }
}
