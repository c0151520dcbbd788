/** A rule's table of words: a line of field names and a line for each entry, with tabs between the cells. */
import { splitLines } from '../conllu/blocks';
import { counted } from '../wording/figures';
import { GrewError, type SourcePlace } from './errors';

export type Entries = readonly (readonly string[])[];

export interface RuleLexicon {
  readonly name: string;
  readonly fields: readonly string[];
  readonly entries: Entries;
}

/** `start` is the place of the text's first line. Blank lines and those that start with `%` are left out. */
export function readLexicon(name: string, text: string, start: SourcePlace): RuleLexicon {
  const lines = splitLines(text.normalize('NFC')).flatMap((line, index) => {
    if (line.trim() === '' || line.startsWith('%')) return [];
    const cells = line.replace(/^\\%/, '%').replace(/\t$/, '').split('\t');
    return { cells, place: { ...start, line: start.line + index, column: 1, length: line.length } };
  });
  if (lines.length < 2)
    throw new GrewError(
      `Expected a line of field names and at least one entry in the lexicon ${name}.`,
      start,
    );
  const [{ cells: fields, place }, ...entries] = lines;
  if (new Set(fields).size < fields.length) throw new GrewError('Two fields have the same name.', place);
  for (const entry of entries) {
    if (entry.cells.length === fields.length) continue;
    const expected = `${counted(fields.length, 'cell')}${fields.length > 1 ? ' with tabs between them' : ''}`;
    throw new GrewError(`Expected ${expected}, but found ${entry.cells.length}.`, entry.place);
  }
  return { name, fields, entries: entries.map(({ cells }) => cells) };
}

/** Two lexicons of one rule that have the same name are one. */
export function joinLexicons(first: RuleLexicon, second: RuleLexicon, place: SourcePlace): RuleLexicon {
  const columns = first.fields.map((field) => second.fields.indexOf(field));
  if (columns.includes(-1) || second.fields.length > columns.length)
    throw new GrewError(`Expected the same fields as in the other lexicon named ${first.name}.`, place);
  const entries = second.entries.map((entry) => columns.map((column) => entry[column]));
  return { ...first, entries: [...first.entries, ...entries] };
}

/** Finds the entries that have a value in one field, without going through them all. */
export function indexLexicon({ entries }: RuleLexicon, field: number): (value: string) => Entries {
  const byValue = new Map<string, (readonly string[])[]>();
  for (const entry of entries) {
    const others = byValue.get(entry[field]);
    if (others) others.push(entry);
    else byValue.set(entry[field], [entry]);
  }
  return (value) => byValue.get(value) ?? [];
}
