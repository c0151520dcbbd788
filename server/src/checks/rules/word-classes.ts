import { attributeIn } from '../../conllu/cell-lists';
import { cellSpan, type Row } from '../../conllu/row';
import { ROOT_RELATION, setOf, UNIVERSAL_TAGS } from '../../conllu/universal';
import type { GraphNode } from '../../tree/graph';
import { nameOf } from '../../wording/forms';
import { listOf } from '../../wording/lists';
import { setFeature } from '../cells';
import { valueFixes } from '../likely-fixes';
import { likelyFix } from '../problem';
import { defineRules, UD_AND_SUD, UD_ONLY, type Report } from '../rule';

/** The tags that each relation admits, the usual one first. */
const TAGS_OF_RELATION = {
  det: ['DET', 'PRON'],
  nummod: ['NUM', 'NOUN', 'SYM'],
  advmod: ['ADV', 'ADJ', 'CCONJ', 'DET', 'PART', 'SYM'],
  expl: ['PRON', 'DET', 'PART'],
  aux: ['AUX'],
  cop: ['AUX', 'PRON', 'DET', 'SYM'],
  case: ['ADP', 'ADV', 'CCONJ', 'INTJ', 'NOUN', 'PART', 'SCONJ', 'SYM', 'VERB', 'X'],
  mark: ['SCONJ', 'ADP', 'ADV', 'CCONJ', 'PART', 'SYM', 'VERB', 'X'],
  cc: ['CCONJ', 'ADP', 'ADV', 'PART', 'SCONJ', 'SYM', 'X'],
  punct: ['PUNCT'],
} as const;
type Restricted = keyof typeof TAGS_OF_RELATION;
const ADMITTED = new Map<string, readonly string[]>(Object.entries(TAGS_OF_RELATION));
const NEED_ONE_TAG = setOf('nummod expl punct');
const ONLY_RULE_OUT_TAGS = setOf('case mark cc');

function tagRule(relation: Restricted): { explanation: string; guideline: string; likelyFix: string } {
  return {
    explanation: `A word attached as \`${relation}\` is ${listOf(TAGS_OF_RELATION[relation], 'or', String, Infinity)}, by its \`ExtPos\` if it has one, or else by its UPOS.`,
    guideline: `u/dep/${relation}.html`,
    likelyFix: `Changes the tag to ${TAGS_OF_RELATION[relation][0]}.`,
  };
}

export const WORD_CLASS_RULES = defineRules(
  'Tags against relations and features',
  { level: 3, schemes: UD_ONLY, guideline: 'u/dep/punct.html' },
  {
    'rel-upos-det': tagRule('det'),
    'rel-upos-nummod': tagRule('nummod'),
    'rel-upos-advmod': tagRule('advmod'),
    'rel-upos-expl': tagRule('expl'),
    'rel-upos-aux': { ...tagRule('aux'), guideline: 'u/dep/aux_.html' },
    'rel-upos-cop': tagRule('cop'),
    'rel-upos-case': tagRule('case'),
    'rel-upos-mark': tagRule('mark'),
    'rel-upos-cc': tagRule('cc'),
    'rel-upos-punct': tagRule('punct'),
    'rel-upos-fixed': {
      guideline: 'u/dep/fixed.html',
      explanation: 'No word of a fixed expression is a PROPN: the parts of a name are `flat`.',
      likelyFix: 'Changes the relation to `flat`.',
    },
    'upos-rel-punct': {
      explanation: 'A PUNCT is attached as `punct`, unless it is the root.',
      likelyFix: 'Changes the relation to `punct`.',
    },
    'flat-foreign-upos-feats': {
      severity: 'warning',
      guideline: 'u/dep/flat-foreign.html',
      explanation:
        'Words joined by `flat:foreign` are not analysed: they are X, with `Foreign=Yes` and no other feature.',
    },
    'pron-det-without-prontype': {
      severity: 'warning',
      schemes: UD_AND_SUD,
      guideline: 'u/feat/PronType.html',
      needsFeatures: true,
      explanation: 'A PRON or a DET has a `PronType`, unless the treebank has no features at all.',
    },
    'verbform-fin-without-mood': {
      severity: 'warning',
      schemes: UD_AND_SUD,
      guideline: 'u/feat/VerbForm.html',
      explanation: 'A word with `VerbForm=Fin` has a `Mood`.',
      likelyFix: 'Adds `Mood=Ind`.',
    },
  },
);
type ReportClass = Report<typeof WORD_CLASS_RULES>;

const FOREIGN = 'flat:foreign';

export function checkExpectedFeatures(word: Row, report: ReportClass): void {
  const { upos, feats, columns } = word;
  if (
    (upos === 'PRON' || upos === 'DET') &&
    attributeIn(feats, 'PronType') === undefined &&
    columns.index.FEATS >= 0
  ) {
    report(
      'pron-det-without-prontype',
      cellSpan(word, 'FEATS'),
      `${nameOf(word)} is a ${upos}, and should have a PronType, such as Prs, Dem or Art.`,
    );
  }
  if (attributeIn(feats, 'VerbForm') === 'Fin' && attributeIn(feats, 'Mood') === undefined) {
    report(
      'verbform-fin-without-mood',
      cellSpan(word, 'FEATS'),
      `${nameOf(word)} is finite, and should have a Mood, such as Ind or Imp.`,
      {
        fixes: [likelyFix('Add Mood=Ind', ...setFeature(word, 'Mood', 'Ind'))],
      },
    );
  }
}

export function checkWordClass(node: GraphNode, report: ReportClass): void {
  const { row, relation, head } = node;
  if (relation === 'flat' && head && row.deprel === FOREIGN) checkForeignArc(node, head, report);
  if (relation === 'fixed' && head) checkFixedArc(node, head, report);
  const admitted = ADMITTED.get(relation);
  const tag = tagOf(row);
  if (
    admitted
      ? !admitted.includes(tag) && !admitsOddTag(relation, tag)
      : tag === 'PUNCT' && relation !== ROOT_RELATION
  )
    reportTag(node, admitted, report);
}

/** Of an ExtPos with several values or an unknown one, the validator goes by the tag that it starts with, if by any. */
function admitsOddTag(relation: string, tag: string): boolean {
  if (UNIVERSAL_TAGS.has(tag) || NEED_ONE_TAG.has(relation)) return false;
  const first = [...UNIVERSAL_TAGS].find((known) => known !== 'PUNCT' && tag.startsWith(known));
  return first === undefined
    ? ONLY_RULE_OUT_TAGS.has(relation)
    : (ADMITTED.get(relation)?.includes(first) ?? false);
}

/** A fixed expression acts as a word of the class that its ExtPos names. */
function tagOf({ feats, upos }: Row): string {
  return attributeIn(feats, 'ExtPos') ?? upos;
}

function reportTag(
  { row, relation, dependents }: GraphNode,
  admitted: readonly string[] | undefined,
  report: ReportClass,
): void {
  const external = attributeIn(row.feats, 'ExtPos');
  const tag = external ?? row.upos;

  if (tag === 'PUNCT') {
    report(
      'upos-rel-punct',
      cellSpan(row, 'DEPREL'),
      `${nameOf(row)} is a PUNCT, so its relation is punct, not ${relation}. A sign that is read as a word is a SYM.`,
      {
        fixes: valueFixes(row, 'DEPREL', ['punct']),
      },
    );
    return;
  }
  if (!admitted || (external === undefined && !UNIVERSAL_TAGS.has(tag))) return;
  // The first part of a broken word may be anything.
  if (relation === 'advmod' && dependents.some((dependent) => dependent.relation === 'goeswith')) return;
  const isExpression =
    external !== undefined || dependents.some((dependent) => dependent.relation === 'fixed');
  const message = `${nameOf(row)} is ${external === undefined ? tag : `${tag} by its ExtPos`}, but a word attached as ${relation} is ${listOf(admitted, 'or', String, Infinity)}.`;
  report(`rel-upos-${relation as Restricted}`, cellSpan(row, 'DEPREL'), message, {
    related: [{ span: cellSpan(row, external === undefined ? 'UPOS' : 'FEATS'), message: 'The tag.' }],
    fixes: isExpression
      ? [likelyFix(`Set ExtPos=${admitted[0]}`, ...setFeature(row, 'ExtPos', admitted[0]))]
      : valueFixes(row, 'UPOS', [admitted[0]]),
  });
}

function checkFixedArc({ row }: GraphNode, head: GraphNode, report: ReportClass): void {
  const name = [row, head.row].find((word) => tagOf(word) === 'PROPN');
  if (!name) return;
  const message = `${nameOf(name)} is a PROPN, and the parts of a name are flat, not fixed.`;
  report('rel-upos-fixed', cellSpan(row, 'DEPREL'), message, { fixes: valueFixes(row, 'DEPREL', ['flat']) });
}

/** The head is judged once: with its own arc if that is foreign too, or else with its first foreign dependent. */
function checkForeignArc(node: GraphNode, head: GraphNode, report: ReportClass): void {
  checkForeign(node, report);
  if (head.row.deprel !== FOREIGN && head.dependents.find(({ row }) => row.deprel === FOREIGN) === node)
    checkForeign(head, report);
}

function checkForeign({ row }: GraphNode, report: ReportClass): void {
  if (row.upos === 'X' && row.feats === 'Foreign=Yes') return;
  const message = `${nameOf(row)} is part of a flat:foreign, and should be X with Foreign=Yes alone. Words that are analysed take ordinary relations.`;
  report('flat-foreign-upos-feats', cellSpan(row, row.upos === 'X' ? 'FEATS' : 'UPOS'), message);
}
