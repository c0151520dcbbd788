/** From the suspicious arcs of each sentence to one ranked list. */
import type { Arc } from '../tree/arc';
import type { Tree } from '../tree/tree';
import type { SuspiciousArc } from './error-detector';
import { contrastsOf, weighEvidence } from './evidence';
import type { Finding } from './findings';
import { indexTree } from './patterns';
import { scoreOf } from './signals';
import { Tally } from './tally';

/** More arcs than anyone reviews before the next training. The limit bounds the patterns that are counted. */
const MOST_RANKED_ARCS = 5000;

/**
 * A finding for every suspicious arc that has a valid alternative, the most suspicious first. Several may come of one
 * mistake. A place's tree is read only while it is needed, since a large treebank's trees would fill the memory.
 */
export function rankFindings<Place extends { readonly read: () => Tree }>(
  places: readonly Place[],
  suspiciousArcsIn: (place: Place) => readonly SuspiciousArc[],
  isValid: (place: Place, suggestion: Arc) => boolean,
): Finding<Place>[] {
  const likelihoodOf = ({ annotated }: SuspiciousArc): number =>
    annotated.relationGivenHead + annotated.headGivenRelation;
  const tally = new Tally();
  const unscored = places
    .flatMap((place) => suspiciousArcsIn(place).map((arc) => ({ ...arc, place })))
    .sort((a, b) => likelihoodOf(a) - likelihoodOf(b))
    .slice(0, MOST_RANKED_ARCS)
    .flatMap((arc) => {
      const suggestion = arc.alternatives.find((alternative) => isValid(arc.place, alternative));
      if (!suggestion) return [];
      const tree = indexTree(arc.place.read());
      const contrasts = contrastsOf(tree, suggestion);
      for (const { annotated, suggested } of contrasts) {
        tally.watch(annotated);
        tally.watch(suggested);
      }
      return { ...arc, suggestion, contrasts, upos: tree.words[suggestion.word - 1].upos };
    });
  if (unscored.length === 0) return [];

  let treebankWords = 0;
  for (const place of places) {
    const tree = indexTree(place.read());
    tally.count(tree);
    treebankWords += tree.words.length;
  }
  return unscored
    .map(({ contrasts, ...arc }) => ({ ...arc, treebankWords, evidence: weighEvidence(contrasts, tally) }))
    .map((finding) => ({ ...finding, score: scoreOf(finding) }))
    .sort((a, b) => b.score - a.score);
}
