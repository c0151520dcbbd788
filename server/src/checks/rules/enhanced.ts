import { cellSpan, UNSPECIFIED, wordNumber, type Row } from '../../conllu/row';
import type { Sentence } from '../../conllu/sentence';
import { knownRelation, ROOT_RELATION, UNIVERSAL_RELATIONS, universalRelation } from '../../conllu/universal';
import {
  compareDeps,
  compareNodeIds,
  joinDeps,
  parseDeps,
  type EnhancedDependency,
} from '../../conllu/cell-lists';
import { replaceCell } from '../../edits/text-edit';
import { reachesRoot, type Heads } from '../../tree/tree';
import { nameOf, quote } from '../../wording/forms';
import { listOf } from '../../wording/lists';
import { itemSpan } from '../cells';
import { fixesOfBadHead } from '../head-fixes';
import { itemFixes, valueFixes } from '../likely-fixes';
import { certainFix, likelyFix, type Fix } from '../problem';
import { defineRules, UD_ONLY, type Report } from '../rule';
import { didYouMean, MAX_PROBLEMS_IN_CELL, placesOf } from '../wording';
import { isIllSpaced } from './columns';
import { relationsLike } from './labels';

const FORMAT = { guideline: 'format.html#syntactic-annotation' };
const NEAREST = { likelyFix: 'Writes the nearest relation.' };
const BASIC = { likelyFix: 'Copies the word’s HEAD and DEPREL.' };

export const ENHANCED_RULES = defineRules(
  'DEPS',
  { level: 2, schemes: UD_ONLY, guideline: 'u/overview/enhanced-syntax.html' },
  {
    'invalid-deps': {
      ...FORMAT,
      ...BASIC,
      explanation: 'DEPS is `_`, or `head:relation` pairs with `|` between them.',
    },
    'invalid-ehead': {
      ...FORMAT,
      ...BASIC,
      explanation: 'A head in DEPS is 0, a word’s number or an empty node’s.',
    },
    'unknown-ehead': { ...FORMAT, ...BASIC, explanation: 'A head in DEPS is in the same sentence.' },
    'invalid-edeprel': {
      ...NEAREST,
      explanation:
        'An enhanced relation is in small letters, with up to three parts after it: a subtype, a case marker in any script (`in_front_of`) and a case.',
    },
    'unknown-eudeprel': {
      ...NEAREST,
      explanation: 'An enhanced relation starts with a universal one, or with `ref`.',
    },
    'unsorted-deps': { ...FORMAT, explanation: 'DEPS is sorted by head.', certainFix: 'Sorts it.' },
    'unsorted-deps-2': {
      ...FORMAT,
      explanation: 'Relations to one head are in alphabetical order.',
      certainFix: 'Sorts them.',
    },
    'repeated-deps': {
      ...FORMAT,
      explanation: 'DEPS has each pair once.',
      certainFix: 'Removes the repeat.',
    },
    'deps-self-loop': { ...BASIC, explanation: 'No node is its own head in DEPS.' },
    'unconnected-egraph': {
      explanation: 'In a sentence with DEPS, every word and empty node can be reached from 0.',
      likelyFix: 'Fills DEPS that are `_` from HEAD and DEPREL.',
    },
    'enhanced-0-is-not-root': {
      level: 3,
      explanation: 'In DEPS, the relation to head 0 is `root`.',
      likelyFix: 'Writes `0:root`.',
    },
    'enhanced-root-is-not-0': {
      ...BASIC,
      level: 3,
      explanation: 'In DEPS, only head 0 has the relation `root`.',
    },
  },
);
type ReportEnhanced = Report<typeof ENHANCED_RULES>;

const NODE_ID = /^(?:0|[1-9]\d*)(?:\.[1-9]\d*)?$/;
const MARKER = '[\\p{Ll}\\p{Lm}\\p{Lo}\\p{M}]+';
const RELATION = new RegExp(`^[a-z]+(?::[a-z]+)?(?::${MARKER}(?:_${MARKER})*)?(?::[a-z]+)?$`, 'u');

export function isEnhancedRelation(relation: string): boolean {
  if (knownRelation(relation) !== undefined) return true;
  const universal = universalRelation(relation);
  return (UNIVERSAL_RELATIONS.has(universal) || universal === 'ref') && RELATION.test(relation);
}

export function hasEnhancedGraph({ rows }: Sentence): boolean {
  return rows.some(({ kind, deps }) => kind === 'empty-node' || (kind === 'word' && deps !== UNSPECIFIED));
}

/** For a sentence whose IDs are in order. `tree` is the basic one, if every word reaches the root in it. */
export function checkEnhancedGraph(
  sentence: Sentence,
  tree: Heads | undefined,
  report: ReportEnhanced,
): void {
  if (!hasEnhancedGraph(sentence)) return;
  const { rows, words } = sentence;
  const emptyNodes = new Set<string>();
  for (const { kind, id } of rows) if (kind === 'empty-node') emptyNodes.add(id);
  const exists = (id: string): boolean =>
    wordNumber(id) < 0 ? emptyNodes.has(id) : wordNumber(id) <= words.length;
  let isLegible = true;
  // One enhanced head for each word, the basic one if possible. If these make a tree, the graph is connected.
  let spanning = emptyNodes.size === 0 ? tree : undefined;
  for (const node of rows) {
    if (node.kind === 'multiword-token' || (tree && copiesPlainArc(node))) continue;
    const arcs = parseDeps(node.deps);
    if (!node.hasAllColumns || !checkArcs(sentence, node, arcs, exists, report)) isLegible = false;
    else if (arcs.length > 1) checkOrder(node, arcs, report);
    if (!arcs.some(({ head }) => head === node.head))
      spanning = spanning?.with(wordNumber(node.id), wordNumber(arcs.at(0)?.head ?? UNSPECIFIED));
  }
  if (!isLegible || (spanning && (spanning === tree || reachesRoot(spanning)))) return;
  // A word that has no head yet is said to be unfinished.
  if (!words.some(({ head }) => head === UNSPECIFIED)) checkConnection(rows, report);
}

/** Whether DEPS is just HEAD and DEPREL, as it is for four words in five. */
export function copiesBasicArc({ kind, head, deprel, deps }: Row): boolean {
  return (
    kind === 'word' &&
    deps.length === head.length + 1 + deprel.length &&
    deps[head.length] === ':' &&
    deps.startsWith(head) &&
    deps.endsWith(deprel)
  );
}

function copiesPlainArc(row: Row): boolean {
  const relation = knownRelation(row.deprel);
  return relation !== undefined && (row.head === '0') === (relation === ROOT_RELATION) && copiesBasicArc(row);
}

/** Says whether all their heads can be made out. */
function checkArcs(
  sentence: Sentence,
  node: Row,
  arcs: readonly EnhancedDependency[],
  exists: (id: string) => boolean,
  report: ReportEnhanced,
): boolean {
  if (node.deps === '') return false;
  let isLegible = true;
  let problems = 0;
  for (let index = 0; index < arcs.length && problems < MAX_PROBLEMS_IN_CELL; index++) {
    const { head, relation } = arcs[index];
    const isKnown = exists(head);
    if (isKnown && head !== node.id && isEnhancedRelation(relation) && (head === '0') === isRoot(relation))
      continue;
    if (isIllSpaced(node.deps)) return false;
    problems++;
    isLegible &&= isKnown && relation !== '';
    reportArc(sentence, node, index, arcs[index], isKnown, report);
  }
  return isLegible;
}

function isRoot(relation: string): boolean {
  return universalRelation(relation) === ROOT_RELATION;
}

function reportArc(
  sentence: Sentence,
  node: Row,
  index: number,
  { head, relation }: EnhancedDependency,
  isKnown: boolean,
  report: ReportEnhanced,
): void {
  const span = itemSpan(node, 'DEPS', index);
  const item = node.text.slice(span.start, span.end);
  const replacingWith = (items: readonly string[]): { fixes: Fix[] } => ({
    fixes: itemFixes(
      node,
      'DEPS',
      index,
      items.filter((other) => other !== item),
    ),
  });
  // A wrong head that HEAD shares is mended in both cells at once.
  const isHeadWrongToo = head === node.head && node.kind === 'word' && (!isKnown || head === node.id);
  const basic = isHeadWrongToo
    ? { fixes: fixesOfBadHead(sentence, node, 'ud') }
    : replacingWith(basicArcOf(node));
  if (!item.includes(':'))
    report('invalid-deps', span, `DEPS holds pairs such as 2:nsubj, not ${quote(item)}.`, basic);
  else if (!NODE_ID.test(head)) {
    report(
      'invalid-ehead',
      span,
      `A head in DEPS is 0, a word’s number or an empty node’s, not ${quote(head)}.`,
      basic,
    );
  } else if (!isKnown)
    report('unknown-ehead', span, `This sentence has no word or empty node ${quote(head)}.`, basic);
  else if (head === node.id)
    report('deps-self-loop', span, `${nameOf(node)} is its own head in DEPS.`, basic);
  else if (!isEnhancedRelation(relation)) {
    const meant = relationsLike(relation.toLowerCase().replace(/-/g, '_')).filter(isEnhancedRelation);
    // A slip that DEPREL shares is mended in both cells at once.
    const isShared = `${relation}:`.startsWith(`${node.deprel}:`) && knownRelation(node.deprel) === undefined;
    const basicNames = isShared
      ? relationsLike(node.deprel.toLowerCase()).filter((name) => knownRelation(name))
      : [];
    const details =
      basicNames.length > 0
        ? { fixes: valueFixes(node, 'DEPREL', basicNames) }
        : replacingWith(meant.map((name) => `${head}:${name}`));
    if (RELATION.test(relation)) {
      report(
        'unknown-eudeprel',
        span,
        `${quote(universalRelation(relation))} is not one of UD’s relations.${didYouMean(meant)}`,
        details,
      );
    } else {
      const form = 'write small letters, as in obl, obl:arg or obl:in_front_of:gen';
      report(
        'invalid-edeprel',
        span,
        `${quote(relation)} is no enhanced relation: ${form}.${didYouMean(meant)}`,
        details,
      );
    }
  } else if (head === '0') {
    report(
      'enhanced-0-is-not-root',
      span,
      `The relation to head 0 is root, not ${quote(relation)}.`,
      replacingWith(['0:root']),
    );
  } else report('enhanced-root-is-not-0', span, `The relation root goes with head 0, not ${head}.`, basic);
}

function basicArcOf({ id, head, deprel }: Row): string[] {
  const isUsable = /^\d+$/.test(head) && head !== id && knownRelation(deprel) !== undefined;
  return isUsable ? [`${head}:${deprel}`] : [];
}

function checkOrder(node: Row, arcs: readonly EnhancedDependency[], report: ReportEnhanced): void {
  const index = arcs.findIndex((arc, at) => at > 0 && compareDeps(arcs[at - 1], arc) >= 0);
  if (index < 0) return;
  const sorted = joinDeps(arcs);
  const edits = replaceCell(node, 'DEPS', sorted);
  const details = { fixes: [certainFix('Sort DEPS', ...edits)] };
  const span = cellSpan(node, 'DEPS');
  if (arcs.some((arc, at) => at > 0 && compareNodeIds(arcs[at - 1].head, arc.head) > 0)) {
    report('unsorted-deps', span, `DEPS goes in the order of its heads: ${quote(sorted)}.`, details);
  } else if (arcs[index].relation !== arcs[index - 1].relation) {
    report(
      'unsorted-deps-2',
      span,
      `Relations to one head go in alphabetical order: ${quote(sorted)}.`,
      details,
    );
  } else {
    report('repeated-deps', itemSpan(node, 'DEPS', index), 'This pair stands twice.', {
      fixes: [certainFix('Remove the repeat', ...edits)],
    });
  }
}

function checkConnection(rows: readonly Row[], report: ReportEnhanced): void {
  const nodes = rows.filter(({ kind }) => kind !== 'multiword-token');
  const dependents = new Map<string, Row[]>(['0', ...nodes.map(({ id }) => id)].map((id) => [id, []]));
  for (const node of nodes) for (const { head } of parseDeps(node.deps)) dependents.get(head)?.push(node);
  const reached = new Set(dependents.get('0'));
  for (const node of reached) for (const dependent of dependents.get(node.id) ?? []) reached.add(dependent);
  if (reached.size === nodes.length) return;
  const cutOff = nodes.filter((node) => !reached.has(node));
  const bare = cutOff.filter(({ deps }) => deps === UNSPECIFIED);
  const blamed = bare.at(0) ?? cutOff[0];
  const edits = bare.flatMap((node) => basicArcOf(node).flatMap((arc) => replaceCell(node, 'DEPS', arc)));
  report(
    'unconnected-egraph',
    cellSpan(blamed, 'DEPS'),
    `No path in DEPS leads from the root to ${listOf(cutOff, 'or', nameOf)}.`,
    {
      related: placesOf(
        cutOff.filter((node) => node !== blamed),
        'DEPS',
        'is cut off too.',
      ),
      fixes: edits.length > 0 ? [likelyFix('Fill DEPS from HEAD and DEPREL', ...edits)] : [],
    },
  );
}
