/** Tab-separated values, for a spreadsheet or for R. */

export function tsvLine(cells: readonly string[]): string {
  return `${cells.map(tsvCell).join('\t')}\n`;
}

/** A spreadsheet would run `=1+1` as a formula, and takes an apostrophe to mean text. */
function tsvCell(cell: string): string {
  const text = /^[=+@-]./s.test(cell) && !/^-?[\d.]+$/.test(cell) ? `'${cell}` : cell;
  return /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
