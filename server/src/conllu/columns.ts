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
  /** As messages name it. */
  readonly format: string;
  /** The last column takes the rest of the line, since each sentence has a cell for each of its predicates there. */
  readonly isOpenEnded?: boolean;
  /** The same file read as a parser's output, where the format has columns of their own for predictions. */
  readonly predicted?: Columns;
}

export const STANDARD_COLUMNS = columnsNamed('CoNLL-U', STANDARD_COLUMN_NAMES);

/** CoNLL-X as MaltParser takes it in, before there are any arcs. */
const PARSER_INPUT = columnsNamed('CoNLL-X without arcs', STANDARD_COLUMN_NAMES.slice(0, 6));

type Cells = readonly string[];

/** A format that does not declare its columns, and is told by the shape of its rows. */
interface Layout {
  readonly fits: (cells: Cells) => boolean;
  readonly columnsFor: (rows: readonly Cells[]) => Columns;
}

const isHead = (cell: string): boolean => /^(?:\d+|_|-1)$/.test(cell);
const isNumber = (cell: string): boolean => /^\d+$/.test(cell);
const isNumbered = (cells: Cells, count: number): boolean => cells.length === count && /^\d/.test(cells[0]);
const named = (format: string, names: string) => (): Columns => columnsNamed(format, names.split(' '));

const LAYOUTS: readonly Layout[] = [
  {
    fits: (cells) => isNumbered(cells, 8),
    columnsFor: () => columnsNamed('CoNLL-X', STANDARD_COLUMN_NAMES.slice(0, 8)),
  },
  {
    fits: (cells) => isNumbered(cells, 6) && !isNumber(cells[4]) && !isNumber(cells[5]),
    columnsFor: () => PARSER_INPUT,
  },
  {
    fits: (cells) => isNumbered(cells, 7) && isHead(cells[5]) && !isNumber(cells[6]),
    columnsFor: named('CoreNLP’s format', 'ID FORM LEMMA UPOS NER HEAD DEPREL'),
  },
  {
    fits: (cells) => cells.length === 4 && isNumber(cells[2]) && !isNumber(cells[3]),
    columnsFor: named('Malt-TAB', 'FORM UPOS HEAD DEPREL'),
  },
  {
    fits: (cells) => cells.length >= 12 && !isNumber(cells[6]) && isHead(cells[8]) && isHead(cells[9]),
    columnsFor: conll2009Columns,
  },
  {
    fits: (cells) => cells.length >= 11 && !isNumber(cells[6]) && isNumber(cells[8]) && !isHead(cells[9]),
    // Its words are the parts of hyphenated tokens, and the whole tokens stand in the first columns.
    columnsFor: () => ({
      ...named('CoNLL-2008', 'ID TOKEN TOKEN_LEMMA GPOS PPOS FORM LEMMA UPOS HEAD DEPREL PRED')(),
      isOpenEnded: true,
    }),
  },
];

/** The columns that a file's first line declares (CoNLL-U Plus), or those that most of its rows fit, or the standard ten. */
export function readColumns(startOfFile: string): Columns {
  const declared = /^\uFEFF?#[ \t]*global\.columns[ \t]*=[ \t]*(\S[^\r\n]*)/.exec(startOfFile);
  if (declared) return columnsNamed('CoNLL-U Plus', declared[1].trim().split(/\s+/));
  // With a sent_id or a text it is CoNLL-U, and a row of another length is a slip.
  if (hasUdComment(startOfFile)) return STANDARD_COLUMNS;
  const rows = (startOfFile.match(/^(?:\d.*|[^#\s].*\t.*)/gm) ?? []).map((row) => row.trimEnd().split('\t'));
  // A lone row may be one that is being typed.
  if (rows.length < 2 && !/\n\r?\n/.test(startOfFile)) return STANDARD_COLUMNS;
  const layout = LAYOUTS.find(({ fits }) => 2 * rows.filter(fits).length > rows.length);
  return layout?.columnsFor(rows.filter(layout.fits)) ?? STANDARD_COLUMNS;
}

export function hasUdComment(text: string): boolean {
  return /^[\uFEFF"]?#\s*(?:sent_id|text)\s*=/m.test(text);
}

export function hasStandardColumns({ names }: Columns): boolean {
  return names.join() === STANDARD_COLUMN_NAMES.join();
}

/** Whether the file is waiting for a parser to add HEAD and DEPREL, unlike one that declares that it has none. */
export function isParserInput({ format }: Columns): boolean {
  return format === PARSER_INPUT.format;
}

export function splitCells(text: string, { names, isOpenEnded }: Columns): string[] {
  const cells = text.split('\t');
  const last = names.length - 1;
  return isOpenEnded && cells.length > last ? [...cells.slice(0, last), cells.slice(last).join('\t')] : cells;
}

/** Each column has a twin for a parser's prediction. MATE fills only those, and passes the gold ones through. */
function conll2009Columns(rows: readonly Cells[]): Columns {
  const isUsed = (index: number): boolean => rows.some((cells) => !['_', '-1'].includes(cells[index]));
  const choosing = (takesPredicted: (gold: number) => boolean): Columns => {
    const twins = ['LEMMA', 'UPOS', 'FEATS', 'HEAD', 'DEPREL'].flatMap((name, pair) =>
      takesPredicted(2 + 2 * pair) ? [`GOLD_${name}`, name] : [name, `PREDICTED_${name}`],
    );
    const rest = rows.every((cells) => cells.length > 12) ? ['PRED'] : [];
    return { ...columnsNamed('CoNLL-2009', ['ID', 'FORM', ...twins, ...rest]), isOpenEnded: rest.length > 0 };
  };
  return {
    ...choosing((gold) => !isUsed(gold) && isUsed(gold + 1)),
    predicted: choosing((gold) => isUsed(gold + 1)),
  };
}

function columnsNamed(format: string, names: readonly string[]): Columns {
  const entries = STANDARD_COLUMN_NAMES.map((name) => [name, names.indexOf(name)] as const);
  return { names, format, index: Object.fromEntries(entries) as Record<ColumnName, number> };
}
