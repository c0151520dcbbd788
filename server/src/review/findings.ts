/** From the models' doubts to one ranked queue. */
import type { Tree } from '../tree/tree';
import type { Arc } from './arc';
import { isUnanimous, probabilityOf, type Doubt, type RatedArc } from './doubts';
import { contrastsOf, weighEvidence } from './evidence';
import { indexTree } from './patterns';
import { scoreOf, type Suspect } from './signals';
import { Tally } from './tally';

/** A tree of the treebank, which is read only while it is needed. */
export interface Reviewed {
  readonly read: () => Tree;
}

export interface Finding<Place> extends Suspect {
  readonly place: Place;
  readonly suggestion: RatedArc;
  readonly score: number;
}

export interface Docket<Place> {
  readonly places: readonly Place[];
  readonly doubtsOf: (place: Place) => readonly Doubt[];
  /** Whether the arc can be put in without breaking a rule. */
  readonly allows: (place: Place, arc: Arc) => boolean;
}

/** More than anyone reviews before the next training. It bounds the patterns that are counted. */
const MOST_DOUBTS = 5000;

/** Clearly likelier to be a mistake than not. */
const STRONG_SCORE = 0.6;
/** The models of a small treebank are never that surprised, so a clear break with its habits is enough. */
const CLEAR_BREAK = { probability: 0.95, unbrokenCases: 200 };

/** Every doubt that has a suggestion, the most suspicious first. Several may come of one mistake. */
export function rankDoubts<Place extends Reviewed>({
  places,
  doubtsOf,
  allows,
}: Docket<Place>): Finding<Place>[] {
  const likelihoodOf = ({ annotated }: Doubt): number => annotated.ofRelation + annotated.ofFit;
  const tally = new Tally();
  const suspects = places
    .flatMap((place) => doubtsOf(place).map((doubt) => ({ place, doubt })))
    .sort((a, b) => likelihoodOf(a.doubt) - likelihoodOf(b.doubt))
    .slice(0, MOST_DOUBTS)
    .flatMap(({ place, doubt }) => {
      const suggestion = doubt.alternatives.find((arc) => allows(place, arc));
      if (!suggestion) return [];
      const tree = indexTree(place.read());
      const contrasts = contrastsOf(tree, suggestion);
      for (const { annotated, suggested } of contrasts)
        [annotated, suggested].forEach((each) => tally.watch(each));
      return [{ place, doubt, suggestion, contrasts, word: tree.words[suggestion.word - 1] }];
    });

  let words = 0;
  for (const place of suspects.length > 0 ? places : []) {
    const tree = indexTree(place.read());
    tally.count(tree);
    words += tree.words.length;
  }
  return suspects
    .map(({ contrasts, ...known }) => ({ ...known, words, evidence: weighEvidence(contrasts, tally) }))
    .map((suspect) => ({ ...suspect, score: scoreOf(suspect) }))
    .sort((a, b) => b.score - a.score);
}

/** Whether a finding is worth interrupting the annotator for. */
export function isStrong({ score, doubt, suggestion, evidence }: Finding<unknown>): boolean {
  if (score >= STRONG_SCORE) return true;
  const breaksHabit = [...evidence.values()].some(
    ({ annotated, strength }) =>
      strength > 0 && annotated.othersAlike === 0 && annotated.otherCases >= CLEAR_BREAK.unbrokenCases,
  );
  return (
    breaksHabit && isUnanimous(doubt, suggestion) && probabilityOf(suggestion) >= CLEAR_BREAK.probability
  );
}

/** A wrong arc makes the arcs around it look wrong too. Of each such cluster, this keeps the first. */
export function onePerMistake<Found extends Finding<unknown>>(ranked: readonly Found[]): Found[] {
  const keptByPlace = new Map<unknown, Found[]>();
  return ranked.filter((finding) => {
    const kept = keptByPlace.get(finding.place) ?? [];
    if (kept.some((other) => areEntangled(finding, other))) return false;
    keptByPlace.set(finding.place, [...kept, finding]);
    return true;
  });
}

function areEntangled(a: Suspect, b: Suspect): boolean {
  const isHeadOf = (upper: Suspect, { doubt, suggestion }: Suspect): boolean =>
    upper.suggestion.word === doubt.annotated.head || upper.suggestion.word === suggestion.head;
  if (isHeadOf(a, b) || isHeadOf(b, a)) return true;
  const [first, second] = [a.doubt.annotated, b.doubt.annotated];
  if (first.head !== second.head) return false;
  const moveTogether = a.suggestion.head === b.suggestion.head && a.suggestion.head !== first.head;
  const vieForRelation =
    first.deprel === second.deprel ||
    a.suggestion.deprel === second.deprel ||
    b.suggestion.deprel === first.deprel;
  return moveTogether || vieForRelation;
}
