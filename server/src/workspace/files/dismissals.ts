/** The findings that a team has dismissed: one file in each folder of treebank files, with one line for each arc. */
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as z from 'zod/mini';
import { splitLines } from '../../conllu/blocks';
import type { ArcName } from '../../review/dismissal';
import { UserError } from '../user-error';
import { readText, writeAtomically } from './disk';

export const DISMISSALS_FILE_NAME = '.stemma-dismissed.jsonl';
const HEADER = { format: 'stemma-dismissals', version: 1 } as const;

export function dismissalsPathOf(treebankFile: string): string {
  return join(dirname(resolve(treebankFile)), DISMISSALS_FILE_NAME);
}

/** A damaged or newer file is a `UserError`. */
export function readDismissals(path: string): ArcName[] {
  if (!existsSync(path)) return [];
  const refuse = (cause: string): UserError =>
    new UserError(`Cannot use ${path}: ${cause}. It is left as it is.`);
  const lines = splitLines(readText(path))
    .map((text, index) => ({ text, number: index + 1 }))
    .filter(({ text }) => text.trim() !== '');
  if (lines.length === 0) return [];

  const headerSchema = z.object({ format: z.literal(HEADER.format), version: z.int().check(z.positive()) });
  const header = headerSchema.safeParse(parseJson(lines[0].text)).data;
  if (!header) throw refuse(`it does not start with ${JSON.stringify(HEADER)}`);
  if (header.version > HEADER.version)
    throw refuse(
      `it has version ${header.version}, for a newer Stemma, and this one reads version ${HEADER.version}`,
    );

  const schema = z.strictObject({
    sentId: z.optional(z.string()),
    sentence: z.string(),
    form: z.string(),
    deprel: z.string(),
    head: z.string(),
    headRank: z.int(),
    occurrence: z.int(),
  });
  return lines.slice(1).map(({ text, number }) => {
    const name = schema.safeParse(parseJson(text)).data;
    if (name) return name;
    throw refuse(`line ${number} is ${/^[<=>|]{7}/.test(text) ? 'the mark of a merge conflict' : 'damaged'}`);
  });
}

/** Sorted, so that two people's additions seldom meet in a merge. */
export function writeDismissals(path: string, names: readonly ArcName[]): void {
  const lines = names.map((name) => JSON.stringify(name)).sort();
  writeAtomically(path, [JSON.stringify(HEADER), ...lines, ''].join('\n'));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
