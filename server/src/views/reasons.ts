/** Why a finding is suspicious. Counts include the word itself, so that each is the number of its request's matches. */
import type { Reason, ReasonCount } from '../protocol/findings';
import { othersOf, strengthOf, type LikeWords, type Evidence } from '../review/evidence/evidence';
import type { ComparisonName } from '../review/evidence/comparisons';
import type { RequestWriter } from '../review/evidence/requests';
import type { Trait } from '../review/evidence/traits';
import { counted, grouped } from '../wording/figures';
import { describeTrait, describeWords } from './traits';

const MOST_COUNTED_REASONS = 3;
/** In nats. A comparison is cited if it makes the suggestion about three times as usual. */
const LEAST_STRENGTH = 1;
/** With fewer other cases than this, nothing is rare. */
const LEAST_CASES = 15;
/** A value is rare below this share of the other cases. Comparisons that have many values need it to be rarer. */
const RARE_SHARE = 0.05;
const RARE_SHARES: Partial<Record<ComparisonName, number>> = {
  headTag: 0.01,
  dependent: 0.005,
  headRelation: 0.002,
  tag: 0.005,
};
/** The suggested value is named beside the rare one only if it has this share of the cases. */
const USUAL_SHARE = 0.3;

/** A few precedents of the very same words are worth telling. */
const LEXICAL: readonly ComparisonName[] = ['phrase', 'pair', 'word', 'wordAndRole', 'lemma'];
/** These comparisons have two values, so the rarity of one says it all. */
const TWO_WAY: readonly ComparisonName[] = ['side', 'wordSide', 'twin', 'crossing'];
/** The comparisons of a group say much the same, so only one of each is cited. The easiest to check come first. */
const GROUPS: readonly (readonly ComparisonName[])[] = [
  ['word', 'wordAndRole', 'lemma'],
  ['phrase', 'pair'],
  ['agreement'],
  ['crossing'],
  ['side', 'wordSide'],
  ['construction', 'marker', 'headTag', 'role', 'tag', 'otherFeature'],
  ['twin'],
  ['dependent'],
  ['xpos'],
  ['headRelation'],
];

type ReasonPart = string | (Pick<ReasonCount, 'count' | 'request'> & { readonly text: string });

export function reasonOf(...parts: readonly ReasonPart[]): Reason {
  let text = '';
  const counts: ReasonCount[] = [];
  for (const part of parts) {
    const start = text.length;
    text += typeof part === 'string' ? part : part.text;
    if (typeof part !== 'string')
      counts.push({ count: part.count, start, end: text.length, request: part.request });
  }
  return { text, counts };
}

/** A single precedent is cited only if there is nothing better. */
export function countedReasons(evidence: readonly Evidence[], requests: RequestWriter): Reason[] {
  const telling = evidence
    .filter((each) => strengthOf(each) >= LEAST_STRENGTH && (isRare(each) || hasPrecedents(each)))
    .sort((a, b) => strengthOf(b) - strengthOf(a));
  const ample = telling.filter((each) => othersOf(each, 'suggested').alike > 1 || isRare(each));
  const cited = ample.length > 0 ? ample : telling;
  return GROUPS.flatMap((names) => cited.find(({ comparison }) => names.includes(comparison.name)) ?? [])
    .slice(0, MOST_COUNTED_REASONS)
    .map((each) => cite(each, requests));
}

function isRare(evidence: Evidence): boolean {
  const { cases, alike } = othersOf(evidence, 'annotated');
  return cases >= LEAST_CASES && alike < (RARE_SHARES[evidence.comparison.name] ?? RARE_SHARE) * cases;
}

function hasPrecedents(evidence: Evidence): boolean {
  const { cases, alike } = othersOf(evidence, 'suggested');
  if (2 * alike <= cases) return false;
  if (LEXICAL.includes(evidence.comparison.name)) return true;
  // That the suggestion is usual in its own way is no reason against the annotation.
  const own = othersOf(evidence, 'annotated');
  return (
    evidence.annotated.values === evidence.suggested.values &&
    alike >= LEAST_CASES &&
    own.alike < RARE_SHARE * own.cases
  );
}

/** "amod depends on a VERB, as here, in only 3 of 2,310 cases. It depends on a NOUN in 2,100." */
function cite(evidence: Evidence, requests: RequestWriter): Reason {
  const { comparison, annotated, suggested } = evidence;
  const [own, other] = [annotated, suggested].map((each) => partsOf(each, comparison.judged, requests));
  const isSameWords = annotated.values === suggested.values;
  if (!isSameWords && !isRare(evidence))
    return reasonOf(
      `${other.subject} ${other.predicate} in `,
      other.alike,
      ' of ',
      other.cases,
      ' elsewhere.',
    );
  const rarity =
    own.alike.count === 1
      ? [' only here, out of ', own.cases, '.']
      : [', as here, in only ', own.alike, ' of ', own.cases, '.'];
  const isUsual =
    isSameWords && other.alike.count >= USUAL_SHARE * own.cases.count && !TWO_WAY.includes(comparison.name);
  const contrast = isUsual ? [` It ${other.predicate} in `, other.alike, '.'] : [];
  return reasonOf(`${own.subject} ${own.predicate}`, ...rarity, ...contrast);
}

function partsOf(
  { conditions, value, values }: LikeWords,
  trait: Trait,
  requests: RequestWriter,
): Record<'subject' | 'predicate', string> & Record<'alike' | 'cases', Exclude<ReasonPart, string>> {
  const [alike, cases] = [
    values.get(value) ?? 0,
    [...values.values()].reduce((sum, count) => sum + count, 0),
  ];
  return {
    subject: describeWords(conditions, trait),
    predicate: describeTrait({ trait, value }),
    alike: { count: alike, text: grouped(alike), request: requests.write([...conditions, { trait, value }]) },
    cases: {
      count: cases,
      text: counted(cases, 'case'),
      request: requests.write([...conditions, { trait }]),
    },
  };
}
