/** A stretch of a request, a key or a rule file. */
export interface SourcePlace {
  /** As the caller named the file. Text that was typed in has none. */
  readonly path?: string;
  /** From 1. */
  readonly line: number;
  /** From 1, in UTF-16 code units. */
  readonly column: number;
  readonly length: number;
}

/** A mistake in a request, a key or a rule file. The message says what was expected, and leaves out the place. */
export class GrewError extends Error {
  constructor(
    message: string,
    readonly place: SourcePlace,
  ) {
    super(message);
  }
}

/** A rule could not be carried out on one sentence, or its result cannot be written as CoNLL-U. */
export class RewriteError extends Error {}

/** `source` names text that is in no file, such as "the request". */
export function nameOfPlace({ path, line, column }: SourcePlace, source: string): string {
  return path === undefined ? `In ${source}, line ${line}, column ${column}` : `${path}:${line}:${column}`;
}
