/** Hands the text of open files to a worker in pieces. Copying a large one at once would hold up a keystroke. */
import { on } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import type { MessagePort, Worker } from 'node:worker_threads';
import type { TreebankSource } from './corpus';

/** A job's input, if it has a treebank. */
export interface SourceInput {
  readonly source?: TreebankSource;
}

/** `file` is an index of the source's files. */
type Piece = { readonly file: number; readonly blocks: readonly string[] } | 'end';

/** About half a millisecond's copying. */
const BLOCKS_A_PIECE = 200;

/** What the worker starts with. */
export function withoutOpenTexts(input: SourceInput): SourceInput {
  return mapOpenTexts(input, () => []);
}

export async function sendOpenTexts({ source }: SourceInput, worker: Worker): Promise<void> {
  const send = (piece: Piece): void => worker.postMessage(piece);
  for (const [file, { blocks = [] }] of source?.files.entries() ?? []) {
    for (let start = 0; start < blocks.length; start += BLOCKS_A_PIECE) {
      if (start > 0) await pause(1);
      send({ file, blocks: blocks.slice(start, start + BLOCKS_A_PIECE) });
    }
  }
  send('end');
}

/** In the worker: the input as it was. */
export async function receiveOpenTexts(input: SourceInput, port: MessagePort): Promise<SourceInput> {
  const texts = input.source?.files.map((): string[] => []) ?? [];
  for await (const event of on(port, 'message')) {
    const [piece] = event as [Piece];
    if (piece === 'end') break;
    texts[piece.file].push(...piece.blocks);
  }
  return mapOpenTexts(input, (file) => texts[file]);
}

function mapOpenTexts(input: SourceInput, textOf: (file: number) => string[]): SourceInput {
  const { source } = input;
  if (!source) return input;
  const files = source.files.map((file, index) => (file.blocks ? { ...file, blocks: textOf(index) } : file));
  return { ...input, source: { ...source, files } };
}
