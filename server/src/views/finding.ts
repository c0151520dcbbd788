/** A finding in plain words. Counts include the word itself, so that each is the length of its list of examples. */
import type { FindingText, Reason } from '../protocol/review';
import { counted, grouped } from '../protocol/wording';
import { isUnanimous, probabilityOf } from '../review/doubts';
import type { CountedCase, Evidence, HabitKind } from '../review/evidence';
import { isStrong, type Finding } from '../review/findings';
import { isSamePattern } from '../review/patterns';
import type { Tree, WordId } from '../tree/tree';
import { excerptOf, predicateOf, subjectOf } from './patterns';
import { percentOf, quoteForm } from './wording';

const MOST_COUNTED_REASONS = 3;
/** In nats. A habit is cited if it makes the suggestion about three times as usual. */
const LEAST_STRENGTH = 1;
/** An analysis is rare if under this share of at least so many other cases have it. */
const RARE = { share: 0.05, cases: 15 };
/** Below this probability the suggestion is called a guess. */
const GUESS = 0.3;

/** A single precedent of the very same words is worth telling. */
const LEXICAL: readonly HabitKind[] = ['phrase', 'pair'];
/** The habits of a group say much the same, so one speaks for each. The easiest to check come first. */
const GROUPS: readonly (readonly HabitKind[])[] = [
  LEXICAL,
  ['word'],
  ['nonProjective'],
  ['side'],
  ['construction', 'marker', 'headTag'],
  ['twin'],
  ['dependent'],
  ['headRelation'],
];

export function describeFinding(tree: Tree, finding: Finding<unknown>): FindingText {
  const { suggestion, score } = finding;
  const { annotated } = finding.doubt;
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
    excerpt: excerptOf(tree, word, { before: 7, after: 7 }),
    reasons: [...habitReasons(finding), ...tagReasons(finding), ...modelReasons(finding)],
  };
}

function habitReasons({ evidence }: Finding<unknown>): Reason[] {
  const reasons = GROUPS.flatMap((kinds) =>
    kinds
      .flatMap((kind) => evidence.get(kind) ?? [])
      .filter(({ strength }) => strength >= LEAST_STRENGTH)
      .sort((a, b) => b.strength - a.strength)
      .flatMap((each) => citeHabit(each) ?? [])
      .slice(0, 1),
  );
  return reasons.slice(0, MOST_COUNTED_REASONS);
}

function citeHabit({ annotated, suggested }: Evidence): Reason | undefined {
  const isLexical = LEXICAL.includes(annotated.kind);
  if (isSamePattern(annotated, suggested) && (isLexical || isRare(annotated)))
    return contrast(annotated, suggested.analysis, suggested.alike);
  if (isRare(annotated)) return contrast(annotated, annotated.usual.analysis, annotated.usual.cases);
  if (!isLexical || suggested.alike === 0) return undefined;
  const text = `${subjectOf(suggested)} ${predicateOf(suggested, suggested.analysis)} in ${counted(suggested.alike, 'case')} elsewhere.`;
  return cite(suggested, text);
}

/** "amod comes before its head in 2,300 of 2,310 cases, and comes after its head, as here, in 10." */
function contrast(annotated: CountedCase, other: string, otherCases: number): Reason {
  const [usual, own] = [other, annotated.analysis].map((analysis) => predicateOf(annotated, analysis));
  const rest =
    annotated.alike === 1
      ? `Only here ${own.startsWith('is ') ? `is it ${own.slice(3)}` : `it ${own}`}.`
      : `In ${grouped(annotated.alike)}, as here, it ${own}.`;
  const text = `${subjectOf(annotated)} ${usual} in ${grouped(otherCases)} of ${counted(annotated.cases, 'case')}. ${rest}`;
  return cite(annotated, text);
}

/** The models take the tags on trust, so a wrong tag makes a right arc look wrong. */
function tagReasons({ evidence }: Finding<unknown>): Reason[] {
  const tag = evidence.get('tag')?.annotated;
  if (!tag || !isRare(tag)) return [];
  const reason = contrast(tag, tag.usual.analysis, tag.usual.cases);
  return [{ ...reason, text: `The mistake may be in the tag. ${reason.text}` }];
}

function modelReasons({ doubt, suggestion }: Finding<unknown>): Reason[] {
  const { annotated } = doubt;
  const [own, other] = [annotated, suggestion].map(probabilityOf);
  const texts = [
    isUnanimous(doubt, suggestion) &&
      'Two parsers that did not learn from this sentence both choose the suggestion.',
    other > own
      ? `Given the rest of the tree, a model of the other sentences gives the suggestion ${percentOf(other)}, and the annotation ${percentOf(own)}.`
      : `In the other sentences, ${annotated.deprel} seldom has its head in such a place.`,
    other < GUESS && 'The suggestion is only a guess: the repair may lie in a neighbouring arc.',
  ];
  return texts.filter((text) => text !== false).map((text) => ({ text }));
}

function isRare({ othersAlike, otherCases }: CountedCase): boolean {
  return otherCases >= RARE.cases && othersAlike < RARE.share * otherCases;
}

function cite({ kind, key }: CountedCase, text: string): Reason {
  return { text, examples: { kind, key } };
}
