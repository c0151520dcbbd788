/** Counts how the cases of patterns are annotated. */
import { addCount, type Counts } from '../learning/counts';
import { observe, type IndexedTree, type Pattern, type PatternKind } from './patterns';

/** Cases, by analysis. */
export type Analyses = Counts;
export { commonestFirst, totalOf } from '../learning/counts';

export class Tally {
  readonly #kinds = new Map<PatternKind, Map<string, Map<string, number>>>();
  readonly #wholeKinds = new Set<PatternKind>();

  /** Only what is asked for beforehand is counted, since a large treebank has millions of patterns. */
  watch({ kind, key }: Pattern): void {
    const patterns = this.#patternsOf(kind);
    if (!patterns.has(key.join('\t'))) patterns.set(key.join('\t'), new Map());
  }

  watchAll(kind: PatternKind): void {
    this.#patternsOf(kind);
    this.#wholeKinds.add(kind);
  }

  count(tree: IndexedTree): void {
    for (const [kind, patterns] of this.#kinds) {
      const isWhole = this.#wholeKinds.has(kind);
      for (let word = 1; word < tree.heads.length; word++) {
        for (const { key, analysis } of observe(kind, tree, word)) {
          if (isWhole) this.watch({ kind, key });
          const analyses = patterns.get(key.join('\t'));
          if (analyses) addCount(analyses, analysis);
        }
      }
    }
  }

  analysesOf({ kind, key }: Pattern): Analyses {
    return this.#kinds.get(kind)?.get(key.join('\t')) ?? new Map();
  }

  /** The patterns of a kind whose key has one part, by that part. */
  allOf(kind: PatternKind): ReadonlyMap<string, Analyses> {
    return this.#patternsOf(kind);
  }

  #patternsOf(kind: PatternKind): Map<string, Map<string, number>> {
    let patterns = this.#kinds.get(kind);
    if (!patterns) this.#kinds.set(kind, (patterns = new Map<string, Map<string, number>>()));
    return patterns;
  }
}
