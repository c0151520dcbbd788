import { attributeIn } from '../../conllu/cell-lists';
import { cellSpan, UNSPECIFIED, type Row } from '../../conllu/row';
import type { GraphNode, SentenceGraph } from '../../tree/graph';
import { nameOf } from '../../wording/forms';
import { setFeature } from '../cells';
import { valueFixes } from '../likely-fixes';
import { likelyFix } from '../problem';
import { defineRules, UD_ONLY, type Report } from '../rule';
import { isJoinedToNext, noSpaceSpan } from './text';

const FIXED = { severity: 'warning', guideline: 'u/dep/fixed.html' } as const;

export const EXPRESSION_RULES = defineRules(
  'Broken words and fixed expressions',
  { level: 3, schemes: UD_ONLY, guideline: 'u/dep/goeswith.html' },
  {
    'goeswith-gap': { explanation: 'The parts that `goeswith` joins follow the first one directly.' },
    'goeswith-nospace': { explanation: 'A space stands between the parts. Otherwise they are one token.' },
    'goeswith-missing-typo': {
      needsFeatures: true,
      explanation: 'The first part has `Typo=Yes`, unless the treebank has no features at all.',
      likelyFix: 'Adds it.',
    },
    'goeswith-lemma': {
      explanation: 'The first part has the whole word’s lemma, and the others have `_`.',
      likelyFix: 'Writes `_`.',
    },
    'goeswith-upos': {
      explanation: 'The first part has the whole word’s tag, and the others are X.',
      likelyFix: 'Writes X.',
    },
    'goeswith-feats': {
      explanation: 'The first part has the whole word’s features, and the others have `_`.',
      likelyFix: 'Writes `_`.',
    },
    'goeswith-edeps': {
      explanation: 'In DEPS, a later part has its `goeswith` and nothing else.',
      likelyFix: 'Writes just that.',
    },
    'fixed-gap': {
      ...FIXED,
      explanation: 'Nothing but punctuation stands between the words of a fixed expression.',
    },
    'fixed-without-extpos': {
      ...FIXED,
      explanation:
        'The head of a fixed expression has an `ExtPos`: the tag that the whole would have as one word.',
      likelyFix: 'Adds the tag that its relation suggests.',
    },
  },
);
type ReportExpression = Report<typeof EXPRESSION_RULES>;

const TAG_OF_RELATION = new Map(
  Object.entries({ advmod: 'ADV', case: 'ADP', cc: 'CCONJ', det: 'DET', mark: 'SCONJ' }),
);

export function checkExpression(node: GraphNode, graph: SentenceGraph, report: ReportExpression): void {
  const { row, relation, head } = node;
  if (!head || (relation !== 'goeswith' && relation !== 'fixed')) return;
  if (relation === 'goeswith') checkLaterPart(row, report);
  // The whole is checked once, on meeting its first dependent part.
  if (head.dependents.find((part) => part.relation === relation) !== node) return;
  if (relation === 'goeswith') checkBrokenWord(head, graph, report);
  else checkFixed(head, graph.nodes, report);
}

function checkLaterPart(row: Row, report: ReportExpression): void {
  const cells = [
    ['goeswith-lemma', 'LEMMA', row.lemma, UNSPECIFIED],
    ['goeswith-upos', 'UPOS', row.upos, 'X'],
    ['goeswith-feats', 'FEATS', row.feats, UNSPECIFIED],
    ['goeswith-edeps', 'DEPS', row.deps, `${row.head}:${row.deprel}`],
  ] as const;
  for (const [code, column, written, right] of cells) {
    if (written === right || written === UNSPECIFIED) continue;
    const message = `${nameOf(row)} is a later part of a broken word, so its ${column} is ${right}. The first part stands for the whole.`;
    report(code, cellSpan(row, column), message, { fixes: valueFixes(row, column, [right]) });
  }
}

function checkBrokenWord(first: GraphNode, graph: SentenceGraph, report: ReportExpression): void {
  const { row } = first;
  const later = first.dependents.filter(({ relation }) => relation === 'goeswith');
  const distant = later.find(({ position }, index) => position !== first.position + index + 1);
  const joined = graph.nodes
    .slice(first.position - 1, first.position - 1 + later.length)
    .find((part) => isJoinedToNext(part.row));
  // A part before its head has been reported as that.
  if (distant && later[0].position > first.position) {
    report(
      'goeswith-gap',
      cellSpan(distant.row, 'HEAD'),
      `Other words stand between ${nameOf(row)} and its part ${nameOf(distant.row)}.`,
    );
  } else if (!distant && joined) {
    report(
      'goeswith-nospace',
      noSpaceSpan(joined.row),
      `No space follows ${nameOf(joined.row)}, so it and the next part are one token, and need no goeswith.`,
    );
  }
  if (attributeIn(row.feats, 'Typo') !== 'Yes') {
    report(
      'goeswith-missing-typo',
      cellSpan(row, 'FEATS'),
      `${nameOf(row)} starts a broken word, so it needs Typo=Yes.`,
      {
        fixes: [likelyFix('Add Typo=Yes', ...setFeature(row, 'Typo', 'Yes'))],
      },
    );
  }
}

function checkFixed(first: GraphNode, nodes: readonly GraphNode[], report: ReportExpression): void {
  const { row, relation, dependents } = first;
  const last = dependents.findLast((dependent) => dependent.relation === 'fixed') ?? first;
  const intruder = nodes
    .slice(first.position, last.position)
    .find((node) => node.relation !== 'punct' && (node.relation !== 'fixed' || node.head !== first));
  if (intruder) {
    report(
      'fixed-gap',
      cellSpan(last.row, 'HEAD'),
      `${nameOf(intruder.row)} stands inside the fixed expression that ${nameOf(row)} starts. Is it really fixed?`,
    );
  }
  if (attributeIn(row.feats, 'ExtPos') === undefined) {
    const tag = TAG_OF_RELATION.get(relation);
    report(
      'fixed-without-extpos',
      cellSpan(row, 'FEATS'),
      `${nameOf(row)} heads a fixed expression, and should have an ExtPos: the tag of the whole.`,
      {
        fixes: tag ? [likelyFix(`Add ExtPos=${tag}`, ...setFeature(row, 'ExtPos', tag))] : [],
      },
    );
  }
}
