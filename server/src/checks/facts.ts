import { countLineEnds } from '../conllu/blocks';
import { metadata, type Sentence } from '../conllu/sentence';
import type { Storage } from '../conllu/storage';

/** The little that the checks across sentences need of a block. Plain data, and the same in every context. */
export interface BlockFacts {
  readonly lineCount: number;
  readonly sentId: string | undefined;
}

export interface FileFacts {
  /** As messages should call the file: its name without the folder. */
  readonly name: string;
  readonly blocks: readonly BlockFacts[];
  /** From the bytes on disk, if there are any. */
  readonly storage?: Storage;
}

export function factsOf(sentence: Sentence): BlockFacts {
  return { lineCount: countLineEnds(sentence.text), sentId: metadata(sentence, 'sent_id') };
}
