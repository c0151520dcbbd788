/** One run of a strategy over a treebank, for the command and the editor alike, with what must be said of it. */
import { parseAttributes } from '../conllu/cell-lists';
import { sentencesOf, type BlockSource, type PlacedSentence } from '../conllu/file';
import { metadata, readSentence } from '../conllu/sentence';
import { isRefusal } from '../edits/result';
import { COLUMN_READERS, nameInCells } from '../grew/features';
import { graphOf } from '../grew/graph';
import { Inventory, type UnknownName } from '../grew/inventory';
import { LimitError, MAX_SENTENCES_PAST_LIMIT, type StepBudget } from '../grew/limits';
import { rewriteSentence, type RewrittenByRules } from '../grew/rewrite';
import type { Mention } from '../grew/scope';
import type { Strategy } from '../grew/strategy';
import { isUdFeature } from '../grew/ud-features';
import type { WriteOptions } from '../grew/write-back';

export interface RefusedSentence {
  readonly path: string;
  /** From 1. */
  readonly line: number;
  readonly sentId: string | null;
  readonly reason: string;
}

export class TreebankRewrite {
  /** How many sentences have been read, and in how many DEPS or `# text` falls behind. */
  readonly counts = { sentences: 0, depsBehind: 0, textBehind: 0 };
  readonly refused: RefusedSentence[] = [];
  #pastLimit = 0;

  constructor(private readonly strategy: Strategy) {}

  /** Nothing if the sentence is refused. Throws a `LimitError` once too many have gone past a limit. */
  rewrite(
    path: string,
    { sentence, firstLine }: PlacedSentence,
    options: WriteOptions,
    budget: StepBudget,
  ): RewrittenByRules | undefined {
    const result = rewriteSentence(sentence, this.strategy, options, budget);
    this.counts.sentences += Number(sentence.words.length > 0);
    if (!isRefusal(result)) {
      this.counts.depsBehind += Number(result.isDepsBehind);
      this.counts.textBehind += Number(result.isTextBehind);
      return result;
    }
    if (result.isPastLimit && ++this.#pastLimit >= MAX_SENTENCES_PAST_LIMIT)
      throw new LimitError(
        `${result.refusal} Stopped after ${this.#pastLimit} such sentences, and wrote nothing.`,
      );
    const sentId = metadata(sentence, 'sent_id') ?? null;
    this.refused.push({ path, line: firstLine + 1, sentId, reason: result.refusal });
    return undefined;
  }
}

/**
 * Of the features that commands write and that are not UD's, those that some word has in FEATS. `files` is called only
 * if there are such features.
 */
export function writtenFeaturesInFeats(
  mentions: readonly Mention[],
  files: () => Iterable<BlockSource>,
): Set<string> {
  const sought = new Map(
    mentions
      .filter(({ kind, isWritten }) => kind === 'feature' && isWritten)
      .map(({ text }) => [nameInCells(text), text] as const)
      .filter(
        ([inCells, name]) => !COLUMN_READERS.has(name) && !name.startsWith('_') && !isUdFeature(inCells),
      ),
  );
  const found = new Set<string>();
  for (const { blocks, dialect } of sought.size > 0 ? files() : []) {
    for (const block of blocks) {
      for (const [inCells, name] of sought) {
        if (found.has(name) || !block.includes(`${inCells}=`)) continue;
        const items = readSentence(block, dialect.columns).rows.flatMap(({ feats }) =>
          parseAttributes(feats),
        );
        if (items.some((item) => item.name === inCells)) found.add(name);
      }
    }
  }
  return found;
}

/** What rules name that these files never have, which may be why nothing matched. */
export function unknownNamesIn(files: Iterable<BlockSource>, mentions: readonly Mention[]): UnknownName[] {
  const inventory = new Inventory();
  for (const file of files) {
    for (const { sentence } of sentencesOf(file)) {
      const graph = graphOf(sentence);
      if (graph) inventory.add(graph);
    }
  }
  return inventory.unknownNames(mentions);
}
