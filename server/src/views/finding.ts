/** A finding in plain words. Counts include the word itself, so that each is the length of its list of examples. */
import type { FindingText, Reason } from '../protocol/review';
import { isUnanimous, probabilityOf } from '../review/error-detector';
import type { CountedCase, PatternEvidence, EvidenceKind } from '../review/evidence';
import { isStrong, type Finding } from '../review/findings';
import { isSamePattern } from '../review/patterns';
import type { Tree, WordId } from '../tree/tree';
import { counted, grouped, percentOf } from '../wording/figures';
import { quoteForm } from '../wording/forms';
import { excerptOf, predicateOf, subjectOf } from './patterns';

const MOST_COUNTED_REASONS = 3;
/** In nats. A pattern is cited if it makes the suggestion about three times as usual. */
const LEAST_STRENGTH = 1;
/** With fewer other cases than this, nothing is rare. */
const LEAST_CASES = 15;
/** An analysis is rare below this share of the other cases. Patterns that have many analyses need it to be rarer. */
const RARE_SHARE = 0.05;
const RARE_SHARES: Partial<Record<EvidenceKind, number>> = {
  headTag: 0.01,
  dependent: 0.005,
  headRelation: 0.002,
};
/** Another analysis is named beside the rare one only if it has this share of the cases. */
const USUAL_SHARE = 0.3;
/** Below this probability the suggestion is called a guess. */
const GUESS = 0.3;

/** A single precedent of the very same words is worth telling. */
const LEXICAL: readonly EvidenceKind[] = ['phrase', 'pair'];
/** These patterns have two analyses, so the rarity of one says it all. */
const TWO_WAY: readonly EvidenceKind[] = ['side', 'twin', 'nonProjective'];
/** The patterns of a group say much the same, so only one of each is cited. The easiest to check come first. */
const GROUPS: readonly (readonly EvidenceKind[])[] = [
  LEXICAL,
  ['word'],
  ['nonProjective'],
  ['side'],
  ['construction', 'marker', 'headTag'],
  ['twin'],
  ['dependent'],
  ['headRelation'],
];

export function describeFinding(tree: Tree, finding: Finding): FindingText {
  const { annotated, suggestion, score } = finding;
  const { word, head, deprel } = suggestion;
  const formOf = (id: WordId): string => quoteForm(tree.words[id - 1].form);
  const nameOf = (id: WordId): string => `${formOf(id)} (${id})`;
  const keepsHead = head === annotated.head;
  const instead = keepsHead ? deprel : `${deprel} of ${nameOf(head)}`;
  return {
    word,
    head,
    deprel,
    score,
    isStrong: isStrong(finding),
    form: tree.words[word - 1].form,
    change: keepsHead
      ? `${annotated.deprel} → ${deprel}`
      : `${annotated.deprel} of ${formOf(annotated.head)} → ${deprel === annotated.deprel ? '' : `${deprel} `}of ${formOf(head)}`,
    summary: `${nameOf(word)} is ${annotated.deprel} of ${nameOf(annotated.head)}. Should it be ${instead}?`,
    excerpt: excerptOf(tree, word, { before: 7, after: 7 }).text,
    reasons: [...patternReasons(finding), ...tagReasons(finding), ...modelReasons(finding)],
  };
}

function patternReasons({ evidence }: Finding): Reason[] {
  const reasons = GROUPS.flatMap((kinds) =>
    kinds
      .flatMap((kind) => evidence.get(kind) ?? [])
      .filter(({ strength }) => strength >= LEAST_STRENGTH)
      .sort((a, b) => b.strength - a.strength)
      .flatMap((each) => citePattern(each) ?? [])
      .slice(0, 1),
  );
  return reasons.slice(0, MOST_COUNTED_REASONS);
}

function citePattern({ annotated, suggested }: PatternEvidence): Reason | undefined {
  const isSame = isSamePattern(annotated, suggested);
  // Where the suggestion leads to other cases, what is usual among these would only distract from it.
  if (isRare(annotated)) return contrast(annotated, isSame ? suggested : undefined);
  if (!LEXICAL.includes(annotated.kind) || 2 * suggested.othersAlike <= suggested.otherCases)
    return undefined;
  if (isSame) return contrast(annotated, suggested);
  const predicate = predicateOf(suggested, suggested.analysis);
  return cite(
    suggested,
    `${subjectOf(suggested)} ${predicate} in ${counted(suggested.alike, 'case')} elsewhere.`,
  );
}

/** "amod depends on a VERB, as here, in only 3 of 2,310 cases. It depends on a NOUN in 2,100." */
function contrast(annotated: CountedCase, other?: Pick<CountedCase, 'analysis' | 'alike'>): Reason {
  const { kind, analysis, alike, cases } = annotated;
  const own = `${subjectOf(annotated)} ${predicateOf(annotated, analysis)}`;
  const ofAll = `of ${counted(cases, 'case')}.`;
  const rarity =
    alike === 1 ? `${own} only here, out ${ofAll}` : `${own}, as here, in only ${grouped(alike)} ${ofAll}`;
  if (!other || other.alike < USUAL_SHARE * cases || TWO_WAY.includes(kind)) return cite(annotated, rarity);
  return cite(
    annotated,
    `${rarity} It ${predicateOf(annotated, other.analysis)} in ${grouped(other.alike)}.`,
  );
}

/** The models take the tags on trust, so a wrong tag makes a right arc look wrong. */
function tagReasons({ evidence }: Finding): Reason[] {
  const tag = evidence.get('tag')?.annotated;
  if (!tag || !isRare(tag)) return [];
  const reason = contrast(tag, tag.usual);
  return [{ ...reason, text: `The mistake may be in the tag. ${reason.text}` }];
}

function modelReasons(finding: Finding): Reason[] {
  const { annotated, suggestion } = finding;
  const [own, other] = [annotated, suggestion].map(probabilityOf);
  const texts = [
    isUnanimous(finding, suggestion) &&
      'Two parsers that did not learn from this sentence both choose the suggestion.',
    other > own
      ? `Given the rest of the tree, a model of the other sentences gives the suggestion ${percentOf(other)}, and the annotation ${percentOf(own)}.`
      : `In the other sentences, ${annotated.deprel} seldom has its head in such a place.`,
    other < GUESS && 'The suggestion is only a guess: the repair may lie in a neighbouring arc.',
  ];
  return texts.filter((text) => text !== false).map((text) => ({ text }));
}

function isRare({ kind, othersAlike, otherCases }: CountedCase): boolean {
  return otherCases >= LEAST_CASES && othersAlike < (RARE_SHARES[kind] ?? RARE_SHARE) * otherCases;
}

function cite({ kind, key }: CountedCase, text: string): Reason {
  return { text, examples: { kind, key } };
}
