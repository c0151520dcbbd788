import { attributeIn } from '../../conllu/cell-lists';
import { cellSpan } from '../../conllu/row';
import type { Sentence } from '../../conllu/sentence';
import type { GraphNode } from '../../tree/graph';
import { nameOf } from '../../wording/forms';
import { listOf } from '../../wording/lists';
import { headFixes } from '../likely-fixes';
import { defineRules, UD_ONLY, type Report } from '../rule';
import { relationPlaces } from './relations';

const OF_ANY_WORD = ['goeswith', 'fixed', 'reparandum', 'conj', 'punct'];
const OF_MARKERS = [...OF_ANY_WORD, 'cc', 'advmod', 'obl'];
const OF_POSSESSIVES = ['nmod', 'appos', 'acl'];

/** For each rule, the relations of the function words that it is about, and those that their dependents may have. */
const LEAVES = {
  'leaf-mark-case': { heads: ['mark', 'case'], dependents: OF_MARKERS },
  'leaf-aux-cop': { heads: ['aux', 'cop'], dependents: [...OF_ANY_WORD, 'cc'] },
  'leaf-det': {
    heads: ['det'],
    dependents: [...OF_MARKERS, 'det', 'case', 'clf', 'compound', 'flat', 'discourse', 'parataxis'],
  },
  'leaf-clf': { heads: ['clf'], dependents: OF_MARKERS },
  'leaf-cc': { heads: ['cc'], dependents: OF_ANY_WORD },
  'leaf-fixed': { heads: ['fixed'], dependents: ['goeswith', 'reparandum', 'conj', 'punct'] },
  'leaf-goeswith': { heads: ['goeswith'], dependents: [] as string[] },
  'leaf-punct': { heads: ['punct'], dependents: ['punct'] },
};
type Code = keyof typeof LEAVES;

const CODE_OF_RELATION = new Map(
  (Object.keys(LEAVES) as Code[]).flatMap((code) => LEAVES[code].heads.map((head) => [head, code])),
);

function leafRule(code: Code, remark = ''): { explanation: string; likelyFix: string } {
  const { heads, dependents } = LEAVES[code];
  const list = (relations: readonly string[]): string =>
    listOf(relations, 'or', (relation) => `\`${relation}\``, Infinity);
  const allowed = [
    ...(dependents.length > 0 ? [list(dependents)] : []),
    ...(code === 'leaf-punct' ? [] : ['a negation']),
  ];
  return {
    explanation: `A word attached as ${list(heads)} has no dependents but ${allowed.join(', or ')}.${remark}`,
    likelyFix: 'Attaches the dependent to the function word’s own head.',
  };
}

export const LEAF_RULES = defineRules(
  'Dependents of function words',
  { level: 3, schemes: UD_ONLY, guideline: 'u/overview/syntax.html#the-status-of-function-words' },
  {
    'leaf-mark-case': leafRule(
      'leaf-mark-case',
      ' A negation is an `advmod` that is a PART or an ADV with `Polarity=Neg`.',
    ),
    'leaf-aux-cop': leafRule('leaf-aux-cop'),
    'leaf-det': leafRule('leaf-det', ' With `Poss=Yes` it may also have `nmod`, `appos` and `acl`.'),
    'leaf-clf': leafRule('leaf-clf'),
    'leaf-cc': leafRule('leaf-cc'),
    'leaf-fixed': leafRule('leaf-fixed'),
    'leaf-goeswith': leafRule('leaf-goeswith'),
    'leaf-punct': leafRule('leaf-punct'),
  },
);

/** Each fix costs a pass over the sentence. */
const MAX_FIXES = 3;

/** Once for the function word, however many dependents it has: its own relation may be what is wrong. */
export function checkLeaf(node: GraphNode, sentence: Sentence, report: Report<typeof LEAF_RULES>): void {
  const code = node.dependents.length > 0 ? CODE_OF_RELATION.get(node.relation) : undefined;
  if (code && node.head) checkDependents(code, node, node.head, sentence, report);
}

function checkDependents(
  code: Code,
  { row, relation, dependents }: GraphNode,
  head: GraphNode,
  sentence: Sentence,
  report: Report<typeof LEAF_RULES>,
): void {
  const isPossessive = relation === 'det' && attributeIn(row.feats, 'Poss') === 'Yes';
  const strangers = dependents.filter(
    (dependent) =>
      dependent.relation !== '' &&
      !LEAVES[code].dependents.includes(dependent.relation) &&
      !(isPossessive && OF_POSSESSIVES.includes(dependent.relation)) &&
      !(relation !== 'punct' && isNegation(dependent)),
  );
  if (strangers.length === 0) return;
  const names = listOf(strangers, 'or', (stranger) => `${nameOf(stranger.row)} as ${stranger.relation}`);
  const message = `${nameOf(row)} is attached as ${relation}, so it cannot have ${names}. Dependents go to the content word.`;
  report(code, cellSpan(row, 'DEPREL'), message, {
    related: relationPlaces(strangers, 'depends on it.'),
    fixes: strangers.slice(0, MAX_FIXES).flatMap((stranger) => headFixes(sentence, stranger.row, head.row)),
  });
}

function isNegation({ row, relation }: GraphNode): boolean {
  return (
    relation === 'advmod' &&
    (row.upos === 'PART' || row.upos === 'ADV') &&
    attributeIn(row.feats, 'Polarity') === 'Neg'
  );
}
