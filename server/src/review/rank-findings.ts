/** From the suspicions about each sentence to one ranked list. */
import { addCount, totalOf } from '../learning/counts';
import type { FindingKind } from '../protocol/findings';
import { SentenceGraph } from '../tree/graph';
import type { Finding } from './findings';
import { othersOf, rarityOf, strengthOf, watchEvidence, type Evidence } from './evidence/evidence';
import { comparisonsOf } from './evidence/comparisons';
import { entryOf, TraitCounts } from './evidence/trait-counts';
import { DepsCounts } from './kinds/deps';
import { suspectDuplicate } from './kinds/duplicates';
import { LemmaCounts } from './kinds/lemmas';
import { scoreOf } from './signals';
import { changedFeatures, withChanges, type Measures, type Suggestion, type Suspicion } from './suspicion';
import { isFunctionWord } from './words';

/** A place's sentence is read only while it is needed, since a large treebank's would fill the memory. */
interface ReadablePlace {
  readonly read: () => SentenceGraph;
}

export interface RankingInput<Place> {
  /** Distinct trees. */
  readonly places: readonly Place[];
  /** What the models suspect. */
  readonly suspicionsIn: (place: Place) => readonly Suspicion[];
  readonly isValid: (place: Place, suggestion: Suggestion) => boolean;
}

/** Of one kind, more than anyone reviews before the next training. The limit bounds what is counted. */
const MOST_RANKED = 3000;
/** A pattern with this many cases is a rule of the treebank. */
const COMMON_CASES = 200;

/** A finding for every suspicion that has a valid suggestion, the highest score first. Several may come of one mistake. */
export function rankFindings<Place extends ReadablePlace>(input: RankingInput<Place>): Finding<Place>[] {
  const { places, isValid } = input;
  const counts = new TraitCounts();
  const unscored = [...likeliestSuspicions(input)].flatMap(([place, suspicions]) => {
    const sentence = place.read();
    return suspicions.flatMap((suspicion) => {
      const finding = findingOf(place, sentence, suspicion, isValid);
      return finding ? { finding, evidence: evidenceOn(sentence, finding, counts) } : [];
    });
  });
  const placesByForms = new Map<string, Place[]>();
  for (const place of places) {
    const sentence = place.read();
    counts.add(sentence);
    entryOf(placesByForms, sentence.words.map(({ form }) => form).join('\t'), (): Place[] => []).push(place);
  }
  const findings = unscored.map(({ finding, evidence }) => {
    const measures = { ...finding.measures, ...measureEvidence(evidence) };
    return { ...finding, measures, score: scoreOf(finding.kind, measures) };
  });
  return [...findings, ...duplicatesAmong(placesByForms.values(), findings, isValid)].sort(
    (a, b) => b.score - a.score,
  );
}

/** It can be weighed once the treebank has been added to `counts`. */
export function evidenceOn(
  annotated: SentenceGraph,
  { kind, word, changes }: Pick<Finding, 'kind' | 'word' | 'changes'>,
  counts: TraitCounts,
): Evidence[] {
  const { words } = withChanges(annotated, changes);
  const emptyNodes = annotated.nodes.slice(words.length).map(({ row }) => row);
  const suggested = new SentenceGraph({ words, rows: emptyNodes });
  const comparisons = comparisonsOf(
    kind,
    annotated.nodes[word - 1],
    kind === 'feats' ? changedFeatures(changes[0]) : [],
  );
  return watchEvidence(comparisons, word, { annotated, suggested }, counts);
}

function likeliestSuspicions<Place extends ReadablePlace>({
  places,
  suspicionsIn,
}: RankingInput<Place>): Map<Place, Suspicion[]> {
  const counters = [new LemmaCounts(), new DepsCounts()];
  for (const place of places) {
    const sentence = place.read();
    for (const counter of counters) counter.add(sentence);
  }
  const all = places.flatMap((place) => {
    const sentence = place.read();
    return [...suspicionsIn(place), ...counters.flatMap((counter) => counter.suspect(sentence))].map(
      (suspicion) => ({
        place,
        suspicion,
        score: scoreOf(suspicion.kind, suspicion.suggestions[0].measures),
      }),
    );
  });
  const kept = new Map<FindingKind, number>();
  const byPlace = new Map<Place, Suspicion[]>();
  for (const { place, suspicion } of all.sort((a, b) => b.score - a.score)) {
    if (addCount(kept, suspicion.kind) <= MOST_RANKED)
      entryOf(byPlace, place, (): Suspicion[] => []).push(suspicion);
  }
  return byPlace;
}

function findingOf<Place>(
  place: Place,
  { words, heads }: SentenceGraph,
  { kind, word, suggestions }: Suspicion,
  isValid: RankingInput<Place>['isValid'],
): Finding<Place> | undefined {
  const suggestion = suggestions.find((each) => isValid(place, each));
  if (!suggestion) return undefined;
  const cells = words[word - 1];
  const measures = { ...suggestion.measures, functionWord: Number(isFunctionWord(cells)) };
  return {
    ...suggestion,
    measures,
    kind,
    place,
    word,
    head: heads[word],
    deprel: cells.deprel,
    score: scoreOf(kind, measures),
  };
}

/** Of the comparisons with one name, the one that says most, whether for the suggestion or against it. */
function measureEvidence(evidence: readonly Evidence[]): Measures {
  const measures: Record<string, number> = {};
  for (const each of evidence.toSorted((a, b) => Math.abs(strengthOf(a)) - Math.abs(strengthOf(b)))) {
    measures[`${each.comparison.name}Strength`] = strengthOf(each);
    measures[`${each.comparison.name}Rarity`] = rarityOf(each);
    measures[`${each.comparison.name}Cases`] = Math.log(totalOf(each.annotated.values));
  }
  const isOnlyException = (each: Evidence): boolean => {
    const { cases, alike } = othersOf(each, 'annotated');
    return alike === 0 && cases >= COMMON_CASES && strengthOf(each) > 0;
  };
  return { ...measures, onlyException: Number(evidence.some(isOnlyException)) };
}

/** Of the ways in which a sentence is annotated, the one that raises the least suspicion is suggested for the others. */
function duplicatesAmong<Place extends ReadablePlace>(
  groups: Iterable<readonly Place[]>,
  findings: readonly Finding<Place>[],
  isValid: RankingInput<Place>['isValid'],
): Finding<Place>[] {
  const suspicion = new Map<Place, number>();
  for (const { place, score } of findings) addCount(suspicion, place, score);
  return [...groups].flatMap((group) => {
    const [twin, ...others] = group.toSorted((a, b) => (suspicion.get(a) ?? 0) - (suspicion.get(b) ?? 0));
    return others.flatMap((place) => {
      const sentence = place.read();
      const found = suspectDuplicate(sentence, twin.read());
      const finding = found && findingOf(place, sentence, found, isValid);
      return finding ? { ...finding, twin } : [];
    });
  });
}
