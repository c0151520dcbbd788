/** The editor's `stemma.*` settings for one file. A value that makes no sense counts as not set. */
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import * as z from 'zod/mini';
import { LEVELS } from '../../checks/context';
import { SEVERITIES } from '../../checks/problem';
import { SCHEMES, type Scheme } from '../../conllu/scheme';
import { DEFAULT_ORDER_METHOD, ORDER_METHODS, type ModelChoice } from '../../protocol/models';
import type { CheckOptions } from '../files/check-context';

export interface Settings extends CheckOptions {
  readonly scheme?: Scheme;
  readonly model: ModelChoice;
  readonly codeLens: boolean;
}

/** Relative paths start at `folder`. */
export function readSettings(section: unknown, folder: string): Settings {
  const given = z.record(z.string(), z.unknown()).safeParse(section).data ?? {};
  const read = <Value>(name: string, schema: z.ZodMiniType<Value>): Value | undefined =>
    schema.safeParse(given[name]).data;
  const text = (name: string): string | undefined => read(name, z.string())?.trim() || undefined;
  const path = (name: string): string | undefined => {
    const written = text(name)?.replace(/^~(?=[/\\])/, homedir());
    return written && resolve(folder, written);
  };
  const [method, saved] = [read('method', z.enum(ORDER_METHODS)) ?? DEFAULT_ORDER_METHOD, path('model')];
  return {
    model: saved === undefined ? { method } : { path: saved },
    codeLens: read('codeLens', z.boolean()) ?? true,
    scheme: read('scheme', z.enum(SCHEMES)),
    level: read('level', z.literal(LEVELS)),
    language: text('language'),
    languageData: path('languageData'),
    severities: read('rules', z.record(z.string(), z.enum([...SEVERITIES, 'off']))),
  };
}
