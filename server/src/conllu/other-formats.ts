/** Files that are no treebank that can be read, which are named once and otherwise left alone. */
import { hasUdComment, STANDARD_COLUMNS, type Columns } from './columns';

/** Fewer rows of one wrong length may be a sentence that is being typed. */
const ROWS_OF_A_TABLE = 10;

/** A number and then a tab, or cells with spaces between them of which one is `_`. */
const WORD_LINE = /^[^\S\r\n]*"?\d+(?:"?\t| .* _\s)/m;
const TEXT_LINE = /^[^\S\r\n]*[^\s#\d]/m;

const SIGNS: readonly (readonly [name: string, sign: RegExp])[] = [
  ['XML', /^\s*<[?!a-z]/i],
  ['JSON', /^\s*[[{]\s*["[{]/],
  ['bracketed phrase structure', /^\s*\(\s*(?:\(|[A-Z]+\s*\()/],
  ['a Git LFS pointer, whose treebank “git lfs pull” fetches', /^version \S+git-lfs/],
  ['WebAnno TSV', /^#FORMAT=WebAnno/],
  ['a list of Stanford dependencies', /^\s*[a-z:]+\(\S+-\d+, /],
  ['comma-separated values', /^"?\d+"?([,;])(?:[^,;\r\n]*\1){6}/m],
];

/** What the file is, as in "it is XML", or nothing for one that can be read. */
export function otherFormatOf(startOfFile: string, columns: Columns): string | undefined {
  if (columns !== STANDARD_COLUMNS) return undefined;
  if (WORD_LINE.test(startOfFile)) return tableOf(startOfFile);
  if (hasUdComment(startOfFile)) return undefined;
  const name = SIGNS.find(([, sign]) => sign.test(startOfFile))?.[0];
  return name ?? (TEXT_LINE.test(startOfFile) ? 'plain text' : undefined);
}

function tableOf(text: string): string | undefined {
  let [rows, length] = [0, 0];
  for (const [row] of text.matchAll(/^\d+\t.*/gm)) {
    const cells = row.trimEnd().split('\t').length;
    const isPlausible =
      cells > STANDARD_COLUMNS.names.length || row.split(/[\t ]+/).length < STANDARD_COLUMNS.names.length;
    if (!isPlausible || (rows++ > 0 && cells !== length)) return undefined;
    length = cells;
  }
  const isBeingTyped =
    rows < ROWS_OF_A_TABLE || (length < STANDARD_COLUMNS.names.length && hasUdComment(text));
  return isBeingTyped
    ? undefined
    : `a table of ${length} columns, which a first line “# global.columns = ID FORM …” would name`;
}
