/** The findings that a team has dismissed: one file in each folder of treebank files, with one line for each. */
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as z from 'zod/mini';
import { splitLines } from '../../conllu/blocks';
import { FINDING_KINDS } from '../../protocol/findings';
import type { Dismissal } from '../../review/dismissal';
import { UserError } from '../user-error';
import { readText, writeAtomically } from './disk';

export const DISMISSALS_FILE_NAME = '.stemma-dismissed.jsonl';
/** Version 1 has only arcs. Version 2 adds the other kinds of finding, and patterns. */
const HEADER = { format: 'stemma-dismissals', version: 2 } as const;

export function dismissalsPathOf(treebankFile: string): string {
  return join(dirname(resolve(treebankFile)), DISMISSALS_FILE_NAME);
}

/** A damaged or newer file is a `UserError`. */
export function readDismissals(path: string): Dismissal[] {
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

  const kind = z.enum(FINDING_KINDS);
  const place = { sentId: z.optional(z.string()), sentence: z.string() };
  const [form, occurrence] = [z.string(), z.int()];
  const schema = z.union([
    z.strictObject({ ...place, form, deprel: z.string(), head: z.string(), headRank: z.int(), occurrence }),
    z.strictObject({
      ...place,
      kind: z.enum(FINDING_KINDS.filter((each) => each !== 'arc')),
      form,
      value: z.string(),
      occurrence,
    }),
    z.strictObject({ kind, words: z.string(), annotated: z.string(), suggested: z.string() }),
  ]);
  return lines.slice(1).map(({ text, number }) => {
    const name = schema.safeParse(parseJson(text)).data;
    if (name) return name;
    throw refuse(`line ${number} is ${/^[<=>|]{7}/.test(text) ? 'the mark of a merge conflict' : 'damaged'}`);
  });
}

/** Sorted, so that two people's additions seldom meet in a merge. */
export function writeDismissals(path: string, names: readonly Dismissal[]): void {
  const lines = names.map((name) => JSON.stringify(name)).sort();
  // The oldest version that holds them, so that a colleague with an older Stemma can read the file for as long as possible.
  const version = names.some((name) => 'kind' in name) ? HEADER.version : 1;
  writeAtomically(path, [JSON.stringify({ ...HEADER, version }), ...lines, ''].join('\n'));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
