/** A treebank's text as a request writes it, whatever characters it has. */

/** `VERB`, or `"l'"`. */
export function valueLiteral(value: string): string {
  return /^[A-Za-z]+$/.test(value) ? value : textLiteral(value);
}

export function textLiteral(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}

/** `/the/i`, or plain text if it has no letter case. */
export function anyCaseLiteral(text: string): string {
  if (text.toLowerCase() === text.toUpperCase()) return textLiteral(text);
  // Two backslashes are read as one, so the expression names it by its code.
  return `/${text.replace(/[$()*+./?[\]^{|}]|\\/g, (sign) => (sign === '\\' ? '\\x5c' : `\\${sign}`))}/i`;
}

/** What stands between `-[` and `]->`. */
export function labelLiteral(relation: string): string {
  return /^[A-Za-z][\w:@]*$/.test(relation) ? relation : textLiteral(relation);
}

/** A name that has other characters cannot be written in a request. */
export function isFeatureName(name: string): boolean {
  return /^[A-Za-z_]\w*$/.test(name);
}
