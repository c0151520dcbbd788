/** A tree with what the models make of each of its words, worked out on demand. */
import { isFilled } from '../../conllu/row';
import type { SuggestedCell } from '../../protocol/findings';
import { arcOf, type Arc } from '../../tree/arc';
import { ROOT, type Tree, type WordId } from '../../tree/tree';
import { withChanges } from '../suspicion';
import { isPunctuation, withExternalTags } from '../words';
import type { ArcDistributions, AttachmentModel } from './attachment-model';
import type { CellModel, TagView } from './cell-model';
import { hashSentence, type HashedSentence } from './word-features';

export interface Models {
  readonly attachment: AttachmentModel;
  readonly cells: CellModel;
}

/** The floor of every log-probability, and that of a label which the model has never seen. */
const LEAST_LOG_PROBABILITY = -12;

export function floored(logProbability = -Infinity): number {
  return Math.max(logProbability, LEAST_LOG_PROBABILITY);
}

/** All scores are log-probabilities, in nats, given the rest of the tree. */
export class RatedTree {
  readonly hashed: HashedSentence;
  readonly #arcsOf: (word: WordId) => ArcDistributions;
  readonly #arcs: ArcDistributions[] = [];
  readonly #fits: number[] = [];

  constructor(
    readonly models: Models,
    readonly tree: Tree,
    earlier?: RatedTree,
  ) {
    this.hashed = hashSentence(tree, earlier?.hashed);
    this.#arcsOf = models.attachment(withExternalTags(tree));
  }

  with(changes: readonly SuggestedCell[]): RatedTree {
    return new RatedTree(this.models, withChanges(this.tree, changes), this);
  }

  arcs(word: WordId): ArcDistributions {
    return (this.#arcs[word] ??= this.#arcsOf(word));
  }

  /** Punctuation is attached in too many ways to be judged. */
  hasRatedArc(word: WordId): boolean {
    const cells = this.tree.words[word - 1];
    return this.tree.heads[word] !== ROOT && isFilled(cells.deprel) && !isPunctuation(cells);
  }

  relationGivenHead({ word, head, deprel }: Arc): number {
    return floored(this.arcs(word).relationsGiven(head).get(deprel));
  }

  headGivenRelation({ word, head, deprel }: Arc): number {
    return floored(this.arcs(word).headsGiven(deprel).get(head));
  }

  head({ word, head }: Arc): number {
    return floored(this.arcs(word).heads().get(head));
  }

  /** `headGivenRelation` counts half, since it says again much of what the other two do. */
  arc(arc: Arc): number {
    return this.head(arc) + this.relationGivenHead(arc) + this.headGivenRelation(arc) / 2;
  }

  tags(word: WordId, view: TagView): ReadonlyMap<string, number> {
    return this.models.cells.tags(this.hashed, word, view);
  }

  tag(word: WordId, view: TagView, upos = this.tree.words[word - 1].upos): number {
    return floored(this.tags(word, view).get(upos));
  }

  /** How well the word's arc fits, or its being the root. */
  fit(word: WordId): number {
    return (this.#fits[word] ??=
      this.tree.heads[word] === ROOT
        ? this.models.cells.root(this.hashed, word)
        : this.hasRatedArc(word)
          ? this.arc(arcOf(this.tree, word))
          : 0);
  }

  /** How much better the changes make the arcs of the changed words fit, and, counting half, the arcs next to those. */
  gainOf(changes: readonly SuggestedCell[]): number {
    const changed = this.with(changes);
    const own = new Set(changes.map(({ word }) => word));
    const around = new Set<WordId>();
    for (const { hashed } of [this, changed]) {
      for (const word of own) {
        const head = hashed.heads[word];
        for (const other of [head, ...hashed.dependents[word], ...hashed.dependents[head]])
          if (other !== ROOT && !own.has(other)) around.add(other);
      }
    }
    const sum = (words: Set<WordId>): number =>
      [...words].reduce((total, word) => total + changed.fit(word) - this.fit(word), 0);
    return sum(own) + sum(around) / 2;
  }
}
