/** From the suspicions about each sentence to one ranked list. */
import { attributeIn } from '../conllu/cell-lists';
import { baseRelation } from '../conllu/row';
import { setOf } from '../conllu/universal';
import { addCount, countAll } from '../learning/counts';
import type { FindingKind } from '../protocol/findings';
import { SentenceGraph, type GraphNode } from '../tree/graph';
import { DoubtRates } from './doubt-rates';
import type { Finding } from './findings';
import { othersOf, strengthOf, watchEvidence, type Evidence } from './evidence/evidence';
import { comparisonsOf } from './evidence/comparisons';
import { entryOf, TraitCounts } from './evidence/trait-counts';
import { ABSENT } from './evidence/traits';
import { DepsCounts } from './kinds/deps';
import { suspectDuplicate } from './kinds/duplicates';
import { LemmaCounts } from './kinds/lemmas';
import { scoreOf } from './signals';
import type { SuggestionEffect } from './suggestion';
import { changedFeatures, withChanges, type Measures, type Suggestion, type Suspicion } from './suspicion';

/** A place's sentence is read only while it is needed, since a large treebank's would fill the memory. */
interface ReadablePlace {
  readonly read: () => SentenceGraph;
}

export interface RankingInput<Place> {
  /** Distinct trees. */
  readonly places: readonly Place[];
  /** What the models suspect. */
  readonly suspicionsIn: (place: Place) => readonly Suspicion[];
  /** Nothing for a suggestion that cannot be made. */
  readonly effectOf: (place: Place, suggestion: Suggestion) => SuggestionEffect | undefined;
}

/** Of one kind, more than anyone reviews before the next training. The limit bounds what is counted. */
const MOST_RANKED = 3000;
/** A word is the only exception if this many like words all agree with the suggestion, and a model is this sure of it. */
const [COMMON_CASES, CONVINCING] = [100, 0.9];
const LEXICAL_FEATURES = setOf('Degree NumForm NumType Polarity Poss PronType Reflex');
/** A rule that is broken more often than this is broken by convention, and each breach says that much less. */
const FEW_BREACHES = 10;
/** The other warnings are about a missing feature, which is better added than made needless. */
const WARNINGS_ON_ARCS = ['fixed-gap', 'orphan-parent'];

/** A finding for every suspicion that has a valid suggestion, the highest score first. Several may come of one mistake. */
export function rankFindings<Place extends ReadablePlace>(input: RankingInput<Place>): Finding<Place>[] {
  const { places, effectOf } = input;
  const counts = new TraitCounts();
  const unscored = [...likeliestSuspicions(input)].flatMap(([place, suspicions]) => {
    const sentence = place.read();
    return suspicions.flatMap((suspicion) => {
      const finding = findingOf(place, sentence, suspicion, effectOf);
      return finding ? { finding, evidence: evidenceOn(sentence, finding, counts) } : [];
    });
  });
  const placesByForms = new Map<string, Place[]>();
  for (const place of places) {
    const sentence = place.read();
    counts.add(sentence);
    entryOf(placesByForms, sentence.words.map(({ form }) => form).join('\t'), (): Place[] => []).push(place);
  }
  const breaches = countAll(unscored.map(({ finding }) => finding.mendedRule));
  const findings = unscored
    .filter(({ finding, evidence }) => !deniesLexicalFeature(finding, evidence))
    .map(({ finding, evidence }) => {
      const mendsRule = finding.mendedRule
        ? Math.min(1, FEW_BREACHES / (breaches.get(finding.mendedRule) ?? 1))
        : 0;
      const measures = { ...finding.measures, mendsRule, ...measureEvidence(evidence, finding) };
      return { ...finding, measures, score: scoreOf(finding.kind, measures) };
    });
  return [...findings, ...duplicatesAmong(placesByForms.values(), findings, effectOf)].sort(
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
  return watchEvidence(comparisons, word, { annotated, suggested }, counts).filter(
    (each) => each.comparison.name !== 'agreement' || restoresAgreement(each),
  );
}

/** That “sixth” is an ordinal is a fact about the word, which only the same word elsewhere can speak against. */
function deniesLexicalFeature({ kind, changes: [change] }: Finding, evidence: readonly Evidence[]): boolean {
  const isLexical = (name: string): boolean =>
    LEXICAL_FEATURES.has(name) && attributeIn(change.old, name) !== undefined;
  const isOfSameWord = ({ comparison: { name } }: Evidence): boolean =>
    name === 'word' || name === 'wordAndRole';
  return (
    kind === 'feats' &&
    changedFeatures(change).every(isLexical) &&
    !evidence.some((each) => isOfSameWord(each) && strengthOf(each) > 0)
  );
}

/** Whether the suggested value is that of the head or dependent with which the word is compared. */
function restoresAgreement({ suggested: { conditions, value } }: Evidence): boolean {
  return conditions.some(({ trait, value: own }) =>
    trait.name === 'headFeature'
      ? own === value
      : trait.name === 'dependentFeature' && trait.about[2] === value,
  );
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
  const rates = new DoubtRates();
  const found = places.flatMap((place) => {
    const sentence = place.read();
    const suspicions = [...suspicionsIn(place), ...counters.flatMap((counter) => counter.suspect(sentence))];
    rates.add(sentence, suspicions);
    return suspicions.map((suspicion) => ({ place, suspicion, cells: sentence.words[suspicion.word - 1] }));
  });
  const all = found.map(({ place, suspicion, cells }) => {
    const shared = rates.measure(suspicion.kind, cells);
    const suggestions = suspicion.suggestions.map((each) => ({
      ...each,
      measures: { ...each.measures, ...shared },
    }));
    return {
      place,
      suspicion: { ...suspicion, suggestions },
      score: scoreOf(suspicion.kind, suggestions[0].measures),
    };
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
  sentence: SentenceGraph,
  { kind, word, suggestions }: Suspicion,
  effectOf: RankingInput<Place>['effectOf'],
): Finding<Place> | undefined {
  const { deprel } = sentence.words[word - 1];
  for (const suggestion of suggestions) {
    const effect = effectOf(place, suggestion);
    if (!effect) continue;
    const mendedRule = ruleMendedBy(effect, sentence.nodes[word - 1]);
    const measures = {
      ...suggestion.measures,
      makesProjective: Number(effect.mended.some(({ code }) => code === 'non-projective-arc')),
    };
    const score = scoreOf(kind, measures);
    return {
      ...suggestion,
      measures,
      kind,
      place,
      word,
      head: sentence.heads[word],
      deprel,
      mendedRule,
      score,
    };
  }
  return undefined;
}

function ruleMendedBy({ mended }: SuggestionEffect, { dependents }: GraphNode): string | undefined {
  // The first word of a fixed expression breaks the rules for its tag only because it lacks ExtPos.
  if (dependents.some(({ row }) => baseRelation(row.deprel) === 'fixed')) return undefined;
  return mended.find(({ code, severity }) => severity === 'error' || WARNINGS_ON_ARCS.includes(code))?.code;
}

/** Of the comparisons with one name, the one that says most, whether for the suggestion or against it. */
function measureEvidence(evidence: readonly Evidence[], { probability }: Suggestion): Measures {
  const measures: Record<string, number> = {};
  for (const each of evidence.toSorted((a, b) => Math.abs(strengthOf(a)) - Math.abs(strengthOf(b)))) {
    measures[`${each.comparison.name}Strength`] = strengthOf(each);
  }
  const isConvincing = (probability?.suggested ?? 0) >= CONVINCING;
  return {
    ...measures,
    markedValue: Math.max(0, ...evidence.filter(replacesValue).map(strengthOf)),
    bestStrength: Math.max(0, ...evidence.map(strengthOf)),
    onlyException: Number(isConvincing && evidence.some(isOnlyException)),
  };
}

/** A value that is rare for its tag, such as a subjunctive, surprises a model even where it is right. */
function replacesValue({ comparison, annotated, suggested }: Evidence): boolean {
  return comparison.name === 'tag' && annotated.value !== ABSENT && suggested.value !== ABSENT;
}

function isOnlyException(evidence: Evidence): boolean {
  const { cases, alike } = othersOf(evidence, 'suggested');
  return (
    evidence.annotated.values === evidence.suggested.values &&
    strengthOf(evidence) > 0 &&
    alike === cases &&
    cases >= COMMON_CASES
  );
}

/** Of the ways in which a sentence is annotated, the one that raises the least suspicion is suggested for the others. */
function duplicatesAmong<Place extends ReadablePlace>(
  groups: Iterable<readonly Place[]>,
  findings: readonly Finding<Place>[],
  effectOf: RankingInput<Place>['effectOf'],
): Finding<Place>[] {
  const suspicion = new Map<Place, number>();
  for (const { place, score } of findings) addCount(suspicion, place, score);
  return [...groups].flatMap((group) => {
    const [twin, ...others] = group.toSorted((a, b) => (suspicion.get(a) ?? 0) - (suspicion.get(b) ?? 0));
    return others.flatMap((place) => {
      const sentence = place.read();
      const found = suspectDuplicate(sentence, twin.read());
      const finding = found && findingOf(place, sentence, found, effectOf);
      return finding ? { ...finding, twin } : [];
    });
  });
}
