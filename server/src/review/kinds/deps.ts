/** DEPS that contradict the basic arc, as they do when only one of the two was corrected. */
import { joinDeps, parseDeps } from '../../conllu/cell-lists';
import { baseRelation, isFilled } from '../../conllu/row';
import { isFunctionRelation } from '../../conllu/universal';
import { addCount } from '../../learning/counts';
import type { GraphNode, SentenceGraph } from '../../tree/graph';
import { changesTo, type Suspicion } from '../suspicion';
import { isPunctuation } from '../words';

/** A treebank's enhanced graph departs from a relation by design if it does so for this share of the words. */
const DESIGNED_SHARE = 0.05;

export class DepsCounts {
  /** By relation. */
  readonly #cases = new Map<string, number>();
  readonly #contradictions = new Map<string, number>();

  add({ wordNodes }: SentenceGraph): void {
    for (const word of wordNodes.filter(shouldRepeatItsArc)) {
      addCount(this.#cases, word.row.deprel);
      if (!repeatsItsArc(word)) addCount(this.#contradictions, word.row.deprel);
    }
  }

  suspect(sentence: SentenceGraph): Suspicion[] {
    return sentence.wordNodes.flatMap((word) => {
      if (!shouldRepeatItsArc(word) || repeatsItsArc(word)) return [];
      const { head, deprel, deps } = word.row;
      const share = ((this.#contradictions.get(deprel) ?? 1) - 1) / (this.#cases.get(deprel) ?? 1);
      if (share >= DESIGNED_SHARE) return [];
      const arcs = parseDeps(deps);
      const stale =
        arcs.find((arc) => arc.head === head) ??
        arcs.find(({ relation }) => baseRelation(relation) === baseRelation(deprel)) ??
        (arcs.length === 1 ? arcs[0] : undefined);
      const relation =
        stale && baseRelation(stale.relation) === baseRelation(deprel) ? stale.relation : deprel;
      const value = joinDeps([...arcs.filter((arc) => arc !== stale), { head, relation }]);
      const changes = changesTo(sentence, word.position, { DEPS: value });
      const measures = { usual: share / DESIGNED_SHARE, punctuation: Number(isPunctuation(word.row)) };
      return { kind: 'deps', word: word.position, suggestions: [{ changes, measures }] };
    });
  }
}

/**
 * The enhanced graph rightly leaves the basic tree around an empty node and a relative pronoun, and where a function
 * word stands in for its head, as “to” does in “what you referred to”.
 */
function shouldRepeatItsArc(word: GraphNode): boolean {
  const isRearranged = ({ row }: GraphNode): boolean => /(?:^|\|)(?:\d+\.\d+:|\d+:ref\b)/.test(row.deps);
  const { deps, deprel } = word.row;
  const isPromoted =
    !isFunctionRelation(deprel) && parseDeps(deps).some(({ relation }) => isFunctionRelation(relation));
  return (
    isFilled(deps) &&
    isFilled(deprel) &&
    !isPromoted &&
    !isRearranged(word) &&
    !(word.head && isRearranged(word.head))
  );
}

function repeatsItsArc({ row }: GraphNode): boolean {
  return parseDeps(row.deps).some(
    ({ head, relation }) => head === row.head && baseRelation(relation) === baseRelation(row.deprel),
  );
}
