/** What the checks of one file need to know of its treebank, whose files are judged together, as UD's validator does. */
import { readParallelId, type ParallelId } from './comments';
import type { FileFacts, GraphKind } from './facts';

/** What occurs anywhere in the treebank, in whatever order. */
export interface Census {
  /** For each kind of DEPS, the name of a file that has it. */
  readonly graphs: Map<GraphKind, string>;
  hasFeatures: boolean;
}

/** What the other files have settled by the time that a file starts. */
export interface Prelude {
  /** For each sent_id that is taken, the name of a file that has it. */
  readonly sentIds: Map<string, string>;
  readonly parallelIds: Map<string, string>;
  /** By the sentence that they translate. */
  readonly latestParallelIds: Map<string, ParallelId>;
  /** Whether the last token has `SpaceAfter=No`. */
  isJoinedToNext: boolean;
  hasEmptyNode: boolean;
  hasEnhancedOrphan: boolean;
}

export interface TreebankFacts {
  readonly census: Census;
  readonly prelude: Prelude;
}

/** Files follow one another by name. An ID that any sibling has is taken, so that both of its places are marked. */
export function treebankFactsFor(file: FileFacts, siblings: readonly FileFacts[]): TreebankFacts {
  const prelude = emptyPrelude();
  for (const sibling of siblings.toSorted((a, b) => (a.name < b.name ? -1 : 1)))
    (sibling.name < file.name ? extendPrelude : takeIds)(prelude, sibling);
  return { census: censusOf([file, ...siblings]), prelude };
}

export function censusOf(files: readonly FileFacts[]): Census {
  const census: Census = { graphs: new Map(), hasFeatures: false };
  for (const { name, blocks } of files) {
    for (const { graph, hasFeatures } of blocks) {
      if (graph && !census.graphs.has(graph.value)) census.graphs.set(graph.value, name);
      census.hasFeatures ||= hasFeatures;
    }
  }
  return census;
}

export function emptyPrelude(): Prelude {
  return {
    sentIds: new Map(),
    parallelIds: new Map(),
    latestParallelIds: new Map(),
    isJoinedToNext: false,
    hasEmptyNode: false,
    hasEnhancedOrphan: false,
  };
}

/** Makes it the prelude of the file that follows this one. */
export function extendPrelude(prelude: Prelude, file: FileFacts): void {
  takeIds(prelude, file);
  for (const { parallelId, isJoinedToNext, firstEmptyNode, firstEnhancedOrphan } of file.blocks) {
    const id = parallelId && readParallelId(parallelId.value);
    if (id) prelude.latestParallelIds.set(id.sentence, id);
    prelude.isJoinedToNext = isJoinedToNext;
    prelude.hasEmptyNode ||= firstEmptyNode !== undefined;
    prelude.hasEnhancedOrphan ||= firstEnhancedOrphan !== undefined;
  }
}

function takeIds({ sentIds, parallelIds }: Prelude, { name, blocks }: FileFacts): void {
  for (const { sentId, parallelId } of blocks) {
    if (sentId !== undefined) sentIds.set(sentId, name);
    if (parallelId) parallelIds.set(parallelId.value, name);
  }
}
