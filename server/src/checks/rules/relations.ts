import { parseAttributes } from '../../conllu/cell-lists';
import { cellSpan } from '../../conllu/row';
import { isRootRelation, ROOT_RELATION, setOf } from '../../conllu/universal';
import type { GraphNode } from '../../tree/graph';
import { nameOf } from '../../wording/forms';
import { listOf } from '../../wording/lists';
import { valueFixes } from '../likely-fixes';
import type { RelatedPlace } from '../problem';
import { defineRules, UD_AND_SUD, UD_ONLY, type Report } from '../rule';
import { placesOf } from '../wording';

const HEAD_FIRST = ['conj', 'fixed', 'flat', 'goeswith', 'appos'] as const;
type HeadFirst = (typeof HEAD_FIRST)[number];
const IS_HEAD_FIRST = new Set<string>(HEAD_FIRST);

const NOMINAL_TAGS = setOf('NOUN PROPN PRON');
const NOMINAL_RELATIONS = setOf('nsubj obj iobj obl vocative dislocated expl nmod');
const SIGNS_OF_PREDICATE = setOf('cop nsubj csubj');
const RELATIONS_OF_PROMOTED = setOf('conj parataxis root csubj ccomp advcl acl reparandum');

function directionRule(relation: HeadFirst): { explanation: string; guideline: string } {
  return {
    explanation: `A word attached as \`${relation}\` comes after its head.`,
    guideline: `u/dep/${relation}.html`,
  };
}

export const RELATION_RULES = defineRules(
  'Relations',
  { level: 3, schemes: UD_ONLY, guideline: 'u/dep/root.html' },
  {
    '0-is-not-root': {
      schemes: UD_AND_SUD,
      explanation: 'The word with HEAD 0 has the relation `root`.',
      likelyFix: 'Writes `root`.',
    },
    'root-is-not-0': {
      schemes: UD_AND_SUD,
      explanation: 'Only the word with HEAD 0 has the relation `root`.',
    },
    'right-to-left-conj': directionRule('conj'),
    'right-to-left-fixed': directionRule('fixed'),
    'right-to-left-flat': directionRule('flat'),
    'right-to-left-goeswith': directionRule('goeswith'),
    'right-to-left-appos': directionRule('appos'),
    'too-many-subjects': {
      guideline: 'u/dep/nsubj-outer.html',
      explanation:
        'A predicate has one subject. Where a clause is itself a predicate, the further one is `nsubj:outer` or `csubj:outer`, or has `Subject=Outer` in MISC.',
      likelyFix: 'Makes the first subject the outer one.',
    },
    'too-many-objects': {
      guideline: 'u/dep/obj.html',
      explanation: 'A predicate has one `obj`. Any other is an `iobj`.',
      likelyFix: 'Makes this one an `iobj`.',
    },
    'obl-should-be-nmod': {
      guideline: 'u/dep/obl.html',
      explanation:
        'A nominal that depends on another is an `nmod`. It is an `obl` only where its head is a predicate.',
      likelyFix: 'Writes `nmod`.',
    },
    'orphan-parent': {
      severity: 'warning',
      guideline: 'u/dep/orphan.html',
      explanation:
        'The head of an `orphan` stands in for a predicate that is left out, so its own relation is one of a clause.',
    },
  },
);
type ReportRelation = Report<typeof RELATION_RULES>;

export function checkRoot({ row, head, relation }: GraphNode, report: ReportRelation): void {
  const isRoot = relation === '' ? isRootRelation(row.deprel) : relation === ROOT_RELATION;
  if (isRoot === !head) return;
  if (head)
    report(
      'root-is-not-0',
      cellSpan(row, 'DEPREL'),
      `${nameOf(row)} depends on ${nameOf(head.row)}, so its relation cannot be root.`,
    );
  else
    report(
      '0-is-not-root',
      cellSpan(row, 'DEPREL'),
      `${nameOf(row)} has HEAD 0, so its relation must be root.`,
      { fixes: valueFixes(row, 'DEPREL', [ROOT_RELATION]) },
    );
}

export function checkRelation(node: GraphNode, report: ReportRelation): void {
  const { row, relation, head, dependents } = node;
  if (dependents.length > 1 && hasTwoOfAKind(dependents)) checkArguments(node, report);
  if (!head) return;
  if (head.position > node.position && IS_HEAD_FIRST.has(relation)) {
    const message = `The relation ${relation} goes from left to right, but ${nameOf(row)} stands before its head, ${nameOf(head.row)}. The first word is the head.`;
    report(`right-to-left-${relation as HeadFirst}`, cellSpan(row, 'HEAD'), message);
  } else if (relation === 'obl' && isPlainNominal(head)) {
    const message = `${nameOf(head.row)} is a nominal and no predicate, so ${nameOf(row)} is its nmod, not its obl.`;
    report('obl-should-be-nmod', cellSpan(row, 'DEPREL'), message, {
      fixes: valueFixes(row, 'DEPREL', [row.deprel.replace('obl', 'nmod')]),
    });
  } else if (relation === 'orphan' && head.relation !== '' && !RELATIONS_OF_PROMOTED.has(head.relation)) {
    const message = `The head of an orphan should be attached as a clause is, most often as conj. ${nameOf(head.row)} is attached as ${head.relation}.`;
    report('orphan-parent', cellSpan(row, 'DEPREL'), message, {
      related: relationPlaces([head], 'is the head.'),
    });
  }
}

function isPlainNominal({ row, relation, dependents }: GraphNode): boolean {
  return (
    NOMINAL_TAGS.has(row.upos) &&
    NOMINAL_RELATIONS.has(relation) &&
    !dependents.some((dependent) => SIGNS_OF_PREDICATE.has(dependent.relation))
  );
}

function isInnerSubject({ row, relation }: GraphNode): boolean {
  return (
    (relation === 'nsubj' || relation === 'csubj') &&
    !row.deprel.endsWith(':outer') &&
    parseAttributes(row.misc).findLast(({ name }) => name === 'Subject')?.value !== 'Outer'
  );
}

function hasTwoOfAKind(dependents: readonly GraphNode[]): boolean {
  let subjects = 0;
  let objects = 0;
  for (const { relation } of dependents) {
    if (relation === 'nsubj' || relation === 'csubj') subjects++;
    else if (relation === 'obj') objects++;
  }
  return subjects > 1 || objects > 1;
}

function checkArguments({ row, dependents }: GraphNode, report: ReportRelation): void {
  const names = (nodes: readonly GraphNode[]): string => listOf(nodes, 'and', (node) => nameOf(node.row));
  const subjects = dependents.filter(isInnerSubject);
  if (subjects.length > 1) {
    const [first] = subjects;
    const message = `${nameOf(row)} has the subjects ${names(subjects)}. It may have one, apart from those marked :outer.`;
    report('too-many-subjects', cellSpan(first.row, 'DEPREL'), message, {
      related: relationPlaces(subjects.slice(1), 'is a subject too.'),
      fixes: valueFixes(first.row, 'DEPREL', [`${first.relation}:outer`]),
    });
  }
  const objects = dependents.filter(({ relation }) => relation === 'obj');
  if (objects.length > 1) {
    const message = `${nameOf(row)} has the objects ${names(objects)}. It may have one obj, and any other is an iobj.`;
    report('too-many-objects', cellSpan(objects[0].row, 'DEPREL'), message, {
      related: relationPlaces(objects.slice(1), 'is an object too.'),
      fixes: valueFixes(objects[0].row, 'DEPREL', ['iobj']),
    });
  }
}

export function relationPlaces(nodes: readonly GraphNode[], remark: string): RelatedPlace[] {
  return placesOf(
    nodes.map(({ row }) => row),
    'DEPREL',
    remark,
  );
}
