/** Hands the text of open files to a worker in pieces. Copying a large one at once would hold up a keystroke. */
import { setTimeout as pause } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import type { TreebankSource } from './corpus';

/** A request, as far as it holds the text of open files. */
interface Request {
  readonly input: unknown;
}

/** `file` is an index of the source's files. */
export interface TextPiece {
  readonly kind: 'text';
  readonly file: number;
  readonly blocks: readonly string[];
}

/** About half a millisecond's copying. */
const BLOCKS_A_PIECE = 200;

/** Posts the pieces, and then the request without them. */
export async function postInPieces(request: Request, worker: Worker): Promise<void> {
  for (const [file, { blocks = [] }] of sourceOf(request)?.files.entries() ?? []) {
    for (let start = 0; start < blocks.length; start += BLOCKS_A_PIECE) {
      if (start > 0) await pause(1);
      const piece: TextPiece = { kind: 'text', file, blocks: blocks.slice(start, start + BLOCKS_A_PIECE) };
      worker.postMessage(piece);
    }
  }
  worker.postMessage(withPieces(request, []));
}

/** The request with these pieces as the whole text of its open files. */
export function withPieces<Whole extends Request>(request: Whole, pieces: readonly TextPiece[]): Whole {
  const source = sourceOf(request);
  if (!source) return request;
  const textOf = (index: number): string[] =>
    pieces.flatMap(({ file, blocks }) => (file === index ? blocks : []));
  const files = source.files.map((file, index) => (file.blocks ? { ...file, blocks: textOf(index) } : file));
  return { ...request, input: { ...(request.input as object), source: { ...source, files } } };
}

function sourceOf({ input }: Request): TreebankSource | undefined {
  return (input as { readonly source?: TreebankSource }).source;
}
