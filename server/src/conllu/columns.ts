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

/** The columns that a file's first line declares (CoNLL-U Plus), or else the standard ten. */
export function readColumns(startOfFile: string): Columns {
  const declared = /^\uFEFF?#[ \t]*global\.columns[ \t]*=[ \t]*(\S[^\r\n]*)/.exec(startOfFile);
  return declared ? columnsNamed(declared[1].trim().split(/\s+/)) : STANDARD_COLUMNS;
}

function columnsNamed(names: readonly string[]): Columns {
  const entries = STANDARD_COLUMN_NAMES.map((name) => [name, names.indexOf(name)] as const);
  return { names, index: Object.fromEntries(entries) as Record<ColumnName, number> };
}
