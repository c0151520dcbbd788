/** What a cell might hold, the likeliest first: what the treebank has, and then the scheme's inventory. */
import type { ColumnName } from '../conllu/columns';
import { isFilled, UNSPECIFIED, type Row } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import type { Sentence } from '../conllu/sentence';
import { isRootRelation } from '../conllu/universal';
import { splitList } from '../conllu/cell-lists';
import { addCount, commonestFirst, totalOf, type Counts } from '../learning/counts';
import { SentenceGraph } from '../tree/graph';
import { NO_HEAD, ROOT } from '../tree/tree';
import { FEATURES } from '../glossary/features';
import { SUD_RELATIONS, UD_RELATIONS, UD_SUBTYPES } from '../glossary/relations';
import { TAGS } from '../glossary/tags';
import { endingOf, formKey, headKind, initialOf, lookUp, type Lexicon } from './lexicon';
import { likelyTags } from './heads';

export interface SuggestedValue {
  readonly value: string;
  /** Absent for a value that the treebank has not used. */
  readonly evidence?: ValueShare;
}

/** `count` of the `total` cases of `context` have the value. */
export interface ValueShare {
  readonly count: number;
  readonly total: number;
  /** Such as "this form". Empty for the whole treebank. */
  readonly context: string;
}

export const ANALYSIS_COLUMNS = ['LEMMA', 'UPOS', 'XPOS', 'FEATS'] as const;
export type Analysis = Record<(typeof ANALYSIS_COLUMNS)[number], string>;

/** The relations that SUD took over from UD. */
const SHARED_WITH_SUD =
  /^(appos|cc|clf|compound|conj|det|dis|flat|goeswith|list|orphan|parataxis|punct|reparandum|root|vocative)/;

/** The ways in which this form is annotated elsewhere. */
export function suggestAnalyses(lexicon: Lexicon, row: Row): { analysis: Analysis; evidence?: ValueShare }[] {
  return attested(lookUp(lexicon, 'analysis', formKey(row.form)), 'this form').map(({ value, evidence }) => {
    const [LEMMA, UPOS, XPOS, FEATS] = value.split('\t');
    return { analysis: { LEMMA, UPOS, XPOS, FEATS }, evidence };
  });
}

/** Whole cells, except for MISC (items) and DEPS (relations). Heads are ranked by `rankHeads`. */
export function suggestValues(
  lexicon: Lexicon,
  sentence: Sentence,
  row: Row,
  column: ColumnName,
  scheme: Scheme,
): SuggestedValue[] {
  const { form, upos } = row;
  switch (column) {
    case 'ID':
    case 'HEAD':
      return [];
    case 'FORM':
      return attested(lookUp(lexicon, 'form', initialOf(form)), 'this first letter');
    case 'LEMMA':
      return distinct(ofThisForm(lexicon, row, column), unattested([formKey(form), form]));
    case 'UPOS':
      return suggestTags(lexicon, row, scheme);
    case 'XPOS':
      return distinct(
        ofThisForm(lexicon, row, column),
        attested(lookUp(lexicon, 'xpos', upos), upos),
        attested(lookUp(lexicon, 'xpos')),
      );
    case 'FEATS':
      return distinct(ofThisForm(lexicon, row, column), attested(lookUp(lexicon, 'feats', upos), upos));
    case 'DEPREL':
      return suggestRelations(
        lexicon,
        sentence,
        row,
        new SentenceGraph(sentence).heads[sentence.words.indexOf(row) + 1],
        scheme,
      );
    case 'DEPS':
      return distinct(
        attested(lookUp(lexicon, 'deps', row.deprel), row.deprel),
        unattested([row.deprel].filter(isFilled)),
        attested(lookUp(lexicon, 'deps')),
        unattested([...relationsOf(scheme), 'ref']),
      );
    case 'MISC':
      return distinct(
        attested(lookUp(lexicon, 'misc', formKey(form)), 'this form'),
        attested(lookUp(lexicon, 'misc')),
        unattested(['SpaceAfter=No', 'Gloss=', 'Translit=']),
      );
  }
}

/** Single features, such as `Number=Sing`: those that go with the word's UPOS first. */
export function suggestFeatures(lexicon: Lexicon, { upos }: Row, scheme: Scheme): SuggestedValue[] {
  const bundles = lookUp(lexicon, 'feats', upos);
  const counts = new Map<string, number>();
  for (const [bundle, count] of bundles) {
    for (const item of splitList(bundle)) addCount(counts, item, count);
  }
  const names = scheme === 'other' ? [] : [...(TAGS.get(upos)?.features ?? []), ...FEATURES.keys()];
  const inventory = names.flatMap((name) =>
    Array.from(FEATURES.get(name)?.values.keys() ?? [], (value) => `${name}=${value}`),
  );
  return distinct(attested(counts, upos, totalOf(bundles)), unattested(inventory));
}

/** For the word with `head` as its head, whether or not that is written yet. */
export function suggestRelations(
  lexicon: Lexicon,
  { words }: Sentence,
  row: Row,
  head: number,
  scheme: Scheme,
): SuggestedValue[] {
  const word = words.indexOf(row) + 1;
  const tags = likelyTags(lexicon, words);
  const tag = word > 0 ? tags[word - 1] : row.upos;
  const kind = head === NO_HEAD ? '' : headKind(tags, word, head);
  const all = distinct(
    attested(lookUp(lexicon, 'deprel', formKey(row.form), tag, kind), 'this form and such a head'),
    attested(
      lookUp(lexicon, 'deprel', tag, kind),
      head > ROOT ? `${tag} ${head < word ? 'after' : 'before'} ${tags[head - 1]}` : tag,
    ),
    attested(lookUp(lexicon, 'deprel', tag), tag),
    unattested(scheme === 'ud' ? (TAGS.get(tag)?.relations ?? []) : []),
    attested(lookUp(lexicon, 'deprel')),
    unattested(relationsOf(scheme)),
  );
  if (scheme === 'other' || head === NO_HEAD) return all;
  return all.filter(({ value }) => isRootRelation(value) === (head === ROOT));
}

function suggestTags(lexicon: Lexicon, row: Row, scheme: Scheme): SuggestedValue[] {
  const byShape = /^\p{P}+$/u.test(row.form) ? ['PUNCT'] : /^\p{N}/u.test(row.form) ? ['NUM'] : [];
  const all = distinct(
    ofThisForm(lexicon, row, 'UPOS'),
    unattested(scheme === 'other' ? [] : byShape),
    attested(lookUp(lexicon, 'upos', endingOf(row.form)), 'this ending'),
    attested(lookUp(lexicon, 'upos')),
    unattested(scheme === 'other' ? [] : [...TAGS.keys()]),
  );
  return scheme === 'other' ? all : all.filter(({ value }) => TAGS.has(value));
}

/** Analyses with the word's own UPOS come first. */
function ofThisForm(lexicon: Lexicon, row: Row, column: keyof Analysis): SuggestedValue[] {
  const [withTag, all] = [new Map<string, number>(), new Map<string, number>()];
  for (const { analysis, evidence } of suggestAnalyses(lexicon, row)) {
    const value = analysis[column];
    if (value === UNSPECIFIED) continue;
    const fits = column !== 'UPOS' && analysis.UPOS === row.upos;
    for (const counts of fits ? [withTag, all] : [all]) addCount(counts, value, evidence?.count ?? 0);
  }
  return distinct(attested(withTag, `this form as ${row.upos}`), attested(all, 'this form'));
}

function relationsOf(scheme: Scheme): string[] {
  if (scheme === 'other') return [];
  if (scheme === 'ud') return [...UD_RELATIONS.keys(), ...UD_SUBTYPES.keys()];
  return [...SUD_RELATIONS.keys(), ...[...UD_RELATIONS.keys()].filter((name) => SHARED_WITH_SUD.test(name))];
}

function attested(counts: Counts, context = '', total = totalOf(counts)): SuggestedValue[] {
  return commonestFirst(counts).map(([value, count]) => ({ value, evidence: { count, total, context } }));
}

function unattested(values: readonly string[]): SuggestedValue[] {
  return values.map((value) => ({ value }));
}

/** Each value where it first stands. */
function distinct(...lists: readonly SuggestedValue[][]): SuggestedValue[] {
  const seen = new Set<string>();
  return lists.flat().filter(({ value }) => !seen.has(value) && seen.add(value));
}
