export const STANDARD_COLUMN_NAMES = [
  'ID',
  'FORM',
  'LEMMA',
  'UPOS',
  'XPOS',
  'FEATS',
  'HEAD',
  'DEPREL',
  'DEPS',
  'MISC',
] as const;

export type ColumnName = (typeof STANDARD_COLUMN_NAMES)[number];

/** Which columns a file has, and where. CoNLL-U Plus may add, drop and reorder them. */
export interface Columns {
  readonly names: readonly string[];
  /** −1 for a column that the file lacks. */
  readonly index: Readonly<Record<ColumnName, number>>;
}

export const STANDARD_COLUMNS = columnsNamed(STANDARD_COLUMN_NAMES);

/** CoNLL-X without its last two columns. */
const EIGHT_COLUMNS = columnsNamed(STANDARD_COLUMN_NAMES.slice(0, 8));

/** The columns that a file's first line declares (CoNLL-U Plus), or the eight of CoNLL-X, or the standard ten. */
export function readColumns(startOfFile: string): Columns {
  const declared = /^\uFEFF?#[ \t]*global\.columns[ \t]*=[ \t]*(\S[^\r\n]*)/.exec(startOfFile);
  if (declared) return columnsNamed(declared[1].trim().split(/\s+/));
  return hasEightColumns(startOfFile) ? EIGHT_COLUMNS : STANDARD_COLUMNS;
}

/** With a sent_id or a text it is CoNLL-U, and lacks two columns. */
function hasEightColumns(text: string): boolean {
  if (/^#\s*(?:sent_id|text)\s*=/m.test(text)) return false;
  const rows = text.match(/^\d.*/gm) ?? [];
  return 2 * rows.filter((row) => row.trimEnd().split('\t').length === 8).length > rows.length;
}

function columnsNamed(names: readonly string[]): Columns {
  const entries = STANDARD_COLUMN_NAMES.map((name) => [name, names.indexOf(name)] as const);
  return { names, index: Object.fromEntries(entries) as Record<ColumnName, number> };
}
