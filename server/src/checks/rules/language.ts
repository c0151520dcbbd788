import { cellSpan, UNSPECIFIED, wordRange, type Row } from '../../conllu/row';
import type { Sentence } from '../../conllu/sentence';
import { knownRelation, UNIVERSAL_TAGS, universalRelation } from '../../conllu/universal';
import { attributeIn, parseAttributes, parseDeps, splitList } from '../../conllu/cell-lists';
import { hasSpace, trimSpace } from '../../conllu/white-space';
import { nameOf, quote } from '../../wording/forms';
import { listOf } from '../../wording/lists';
import { itemSpan, replaceItem } from '../cells';
import type { LanguageData } from '../context';
import { itemFixes, valueFixes } from '../likely-fixes';
import { likelyFix, type Fix } from '../problem';
import { defineRules, UD_AND_SUD, UD_ONLY, type Report } from '../rule';
import { didYouMean, MAX_PROBLEMS_IN_CELL, nearestNames } from '../wording';
import { isEnhancedRelation } from './enhanced';

const NEAREST = { likelyFix: 'Writes the nearest one that the language has.' };
const RELATIONS = { ...NEAREST, schemes: UD_ONLY, guideline: 'ext-dep-index.html' };

export const LANGUAGE_RULES = defineRules(
  'The language’s own labels',
  { level: 4, schemes: UD_AND_SUD, guideline: 'ext-feat-index.html' },
  {
    'invalid-word-with-space': {
      guideline: 'u/overview/tokenization.html',
      explanation:
        'A form or a lemma with a space is one of those that the language lists, such as `100 000`.',
    },
    'feature-unknown': {
      ...NEAREST,
      explanation: 'The feature is universal, or documented for the language.',
    },
    'feature-not-permitted': { explanation: 'The language has registered the feature for use.' },
    'feature-value-unknown': {
      ...NEAREST,
      explanation: 'The value is universal, or documented for the language.',
    },
    'feature-upos-not-permitted': {
      explanation: 'The language has registered the feature for the word’s tag.',
    },
    'feature-value-upos-not-permitted': {
      explanation: 'The language has registered the value for the word’s tag.',
    },
    'mwt-typo-repeated-at-word': {
      guideline: 'u/feat/Typo.html',
      explanation: '`Typo=Yes` stands on a multiword token or on its words, not on both.',
      likelyFix: 'Removes it from the word.',
    },
    'unknown-deprel': {
      ...RELATIONS,
      explanation: 'The language has registered the relation, with its subtype.',
    },
    'unknown-edeprel': {
      ...RELATIONS,
      explanation: 'The language has registered the enhanced relation, with its case marker.',
    },
    'aux-lemma': {
      level: 5,
      guideline: 'u/pos/AUX_.html',
      explanation: 'The lemma of an AUX is one of the language’s auxiliaries.',
    },
    'cop-lemma': {
      level: 5,
      schemes: UD_ONLY,
      guideline: 'u/dep/cop.html',
      explanation: 'The lemma of a `cop` is one of the language’s copulas.',
    },
  },
);
type ReportLanguage = Report<typeof LANGUAGE_RULES>;

/** A word marked `Lang=xx` in MISC is judged by that language. */
function languageOf({ misc }: Row, main: LanguageData): LanguageData {
  const code = attributeIn(misc, 'Lang');
  if (code) return main.ofLanguage(code);
  // To the validator, `Lang` with no `=` names a language that has registered nothing.
  return misc.includes('Lang') && splitList(misc).includes('Lang') ? main.ofLanguage('') : main;
}

export function checkLanguage(sentence: Sentence, main: LanguageData, report: ReportLanguage): void {
  for (const row of sentence.rows) {
    if (!row.hasAllColumns || row.kind === 'unknown') continue;
    const language = languageOf(row, main);
    if (row.kind === 'multiword-token') checkTypos(row, sentence.words, report);
    else {
      checkSpaces(row, language, report);
      checkEnhancedRelations(row, sentence, main, report);
      checkLemma(row, language, report);
    }
    if (row.kind === 'word') checkRelation(row, sentence, main, report);
  }
}

/** For features that are well formed. */
export function checkLanguageFeatures(row: Row, main: LanguageData, report: ReportLanguage): void {
  const own = languageOf(row, main);
  let problems = 0;
  for (const [index, { name, value }] of parseAttributes(row.feats).entries()) {
    // That a word is foreign is said from the side of the language around it.
    const language = name === 'Foreign' ? main : own;
    if (!checkFeature(row, index, name, value, language, report) && ++problems >= MAX_PROBLEMS_IN_CELL)
      return;
  }
}

function checkFeature(
  row: Row,
  index: number,
  name: string,
  value: string,
  { code, features }: LanguageData,
  report: ReportLanguage,
): boolean {
  const feature = features.get(name);
  const ofTag = feature?.valuesByUpos.get(row.upos);
  if (feature?.isPermitted && feature.values.has(value) && ofTag?.has(value)) return true;
  const span = itemSpan(row, 'FEATS', index);
  const replacingWith = (items: readonly string[]): { fixes: Fix[] } => ({
    fixes: itemFixes(row, 'FEATS', index, items),
  });
  const language = `The language ${quote(code)}`;
  const isTagged = UNIVERSAL_TAGS.has(row.upos) || (row.kind === 'empty-node' && row.upos === UNSPECIFIED);
  const values = value.split(',');
  const unknown = values.find((one) => !feature?.values.has(one));
  const misplaced = values.find((one) => !ofTag?.has(one));
  if (!feature) {
    const meant = nearestNames(name, features.keys());
    report(
      'feature-unknown',
      span,
      `${language} has no feature ${quote(name)}.${didYouMean(meant)}`,
      replacingWith(meant.map((other) => `${other}=${value}`)),
    );
  } else if (!feature.isPermitted)
    report('feature-not-permitted', span, `${language} has not registered ${name} for use.`);
  else if (unknown !== undefined) {
    const meant = nearestNames(unknown, feature.values);
    const items = meant.map((other) => `${name}=${values.with(values.indexOf(unknown), other).join(',')}`);
    const advice = didYouMean(meant) || ` It has ${listOf([...feature.values], 'and')}.`;
    report(
      'feature-value-unknown',
      span,
      `${language} has no ${name} ${quote(unknown)}.${advice}`,
      replacingWith(items),
    );
  } else if (misplaced === undefined || !isTagged) return true;
  else if (!ofTag) {
    const tags = listOf([...feature.valuesByUpos.keys()], 'and');
    report(
      'feature-upos-not-permitted',
      span,
      `${language} has not registered ${name} for ${row.upos}${tags && `, only for ${tags}`}.`,
    );
  } else {
    const others = listOf([...ofTag], 'and');
    report(
      'feature-value-upos-not-permitted',
      span,
      `${language} has not registered ${name}=${misplaced} for ${row.upos}${others && `, only ${others}`}.`,
    );
  }
  return false;
}

function checkTypos(token: Row, words: readonly Row[], report: ReportLanguage): void {
  if (token.feats !== 'Typo=Yes') return;
  const [first, last] = wordRange(token);
  for (const word of words.slice(first - 1, last)) {
    const index = splitList(word.feats).findIndex((item) => item.startsWith('Typo='));
    if (index < 0) continue;
    report(
      'mwt-typo-repeated-at-word',
      itemSpan(word, 'FEATS', index),
      `The token ${quote(token.form)} has Typo=Yes already. Keep it in one place.`,
      {
        fixes: [likelyFix('Remove it from the word', ...replaceItem(word, 'FEATS', index))],
      },
    );
  }
}

function checkSpaces(row: Row, { code, wordsWithSpaces }: LanguageData, report: ReportLanguage): void {
  for (const column of ['FORM', 'LEMMA'] as const) {
    const cell = column === 'FORM' ? row.form : row.lemma;
    if (
      !hasSpace(trimSpace(cell)) ||
      wordsWithSpaces.some((pattern) => pattern.test(cell.replaceAll('\u00A0', ' ')))
    )
      continue;
    const message = `The language ${quote(code)} does not list ${quote(cell)} among its words with a space. Split it, or register it.`;
    report('invalid-word-with-space', cellSpan(row, column), message);
    return;
  }
}

/** Between two foreign words of one language, that language's relations will do too. */
function languageOfArc(dependent: Row, headId: string, { rows }: Sentence, main: LanguageData): LanguageData {
  const own = languageOf(dependent, main);
  const head = own === main ? undefined : rows.find(({ id }) => id === headId);
  return head && languageOf(head, main) === own ? own : main;
}

function checkRelation(word: Row, sentence: Sentence, main: LanguageData, report: ReportLanguage): void {
  const { deprel } = word;
  if (main.relations.has(deprel) || knownRelation(deprel) === undefined) return;
  if (languageOfArc(word, word.head, sentence, main).relations.has(deprel)) return;
  const meant = nearestRelations(deprel, main.relations);
  report(
    'unknown-deprel',
    cellSpan(word, 'DEPREL'),
    `The language ${quote(main.code)} has not registered the relation ${quote(deprel)}.${didYouMean(meant)}`,
    {
      fixes: valueFixes(word, 'DEPREL', meant),
    },
  );
}

function checkEnhancedRelations(
  row: Row,
  sentence: Sentence,
  main: LanguageData,
  report: ReportLanguage,
): void {
  const { code, enhancedRelations } = main;
  const arcs = parseDeps(row.deps);
  const index = arcs.findIndex(
    ({ head, relation }) =>
      !enhancedRelations.has(relation) &&
      isEnhancedRelation(relation) &&
      !languageOfArc(row, head, sentence, main).enhancedRelations.has(relation),
  );
  if (index < 0) return;

  const { head, relation } = arcs[index];
  const meant = nearestRelations(relation, enhancedRelations);
  report(
    'unknown-edeprel',
    itemSpan(row, 'DEPS', index),
    `The language ${quote(code)} has not registered the enhanced relation ${quote(relation)}.${didYouMean(meant)}`,
    {
      fixes: itemFixes(
        row,
        'DEPS',
        index,
        meant.map((other) => `${head}:${other}`),
      ),
    },
  );
}

function nearestRelations(relation: string, known: ReadonlySet<string>): string[] {
  const nearest = nearestNames(relation, known);
  return nearest.length > 0 ? nearest : [universalRelation(relation)].filter((plain) => known.has(plain));
}

function checkLemma(word: Row, { code, auxiliaries, copulas }: LanguageData, report: ReportLanguage): void {
  if (word.lemma === UNSPECIFIED) return;
  const describe = (kind: string, known: ReadonlySet<string>): string =>
    `${nameOf(word)} has the lemma ${quote(word.lemma)}, which the language ${quote(code)} has not registered as ${kind}. It has ${listOf([...known], 'and') || 'none'}.`;
  if (word.upos === 'AUX' && !auxiliaries.has(word.lemma)) {
    report('aux-lemma', cellSpan(word, 'LEMMA'), describe('an auxiliary', auxiliaries));
  } else if (universalRelation(word.deprel) === 'cop' && !copulas.has(word.lemma)) {
    report('cop-lemma', cellSpan(word, 'LEMMA'), describe('a copula', copulas));
  }
}
