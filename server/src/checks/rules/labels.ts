import { parseDeps } from '../../conllu/cell-lists';
import type { ColumnName } from '../../conllu/columns';
import { cellSpan, UNSPECIFIED, type Row } from '../../conllu/row';
import {
  FORMER_LABELS,
  knownRelation,
  RELATION_SHAPE,
  UNIVERSAL_RELATIONS,
  UNIVERSAL_TAGS,
  universalRelation,
} from '../../conllu/universal';
import { quote } from '../../wording/forms';
import type { CheckContext } from '../context';
import { valueFixes } from '../likely-fixes';
import { ANY_SCHEME, defineRules, UD_AND_SUD, UD_ONLY, type Report } from '../rule';
import { didYouMean, nearestNames } from '../wording';
import { isIllSpaced } from './columns';
import { isOfVersion1 } from './dialect';

const RELATIONS = {
  schemes: UD_ONLY,
  guideline: 'u/dep/index.html',
  likelyFix: 'Writes the relation that DEPS has, or else the nearest one, in DEPS too.',
};

export const LABEL_RULES = defineRules(
  'Tags and relations',
  { level: 2, schemes: ANY_SCHEME, guideline: 'format.html#words-tokens-and-empty-nodes' },
  {
    'unknown-upos': {
      schemes: UD_AND_SUD,
      guideline: 'u/pos/index.html',
      explanation: 'UPOS is one of the 17 universal tags. Only an empty node may do without.',
      likelyFix: 'Writes the nearest tag.',
    },
    'invalid-deprel': {
      ...RELATIONS,
      explanation: 'DEPREL is in the small letters a to z, with at most one subtype after a colon.',
    },
    'unknown-udeprel': {
      ...RELATIONS,
      explanation: 'DEPREL, up to its colon, is one of the 37 universal relations.',
    },
    'mwt-nonempty-field': {
      explanation:
        'A multiword token has only an ID, a FORM and MISC, and in FEATS at most `Typo=Yes`. The rest belongs to its words.',
      likelyFix: 'Writes `_`.',
    },
    'empty-node-nonempty-field': {
      explanation: 'An empty node is no part of the basic tree, so its HEAD and DEPREL are `_`.',
      likelyFix: 'Writes `_`.',
    },
  },
);
type ReportLabel = Report<typeof LABEL_RULES>;

const NOT_FOR_TOKENS = ['LEMMA', 'UPOS', 'XPOS', 'FEATS', 'HEAD', 'DEPREL', 'DEPS'] as const;
const NOT_FOR_EMPTY_NODES = ['HEAD', 'DEPREL'] as const;

export function checkLabels(row: Row, context: CheckContext, report: ReportLabel): void {
  const { dialect } = context;
  if (row.kind === 'multiword-token') {
    checkUnused(row, NOT_FOR_TOKENS, report);
    return;
  }
  if (row.kind === 'empty-node') checkUnused(row, NOT_FOR_EMPTY_NODES, report);
  if (dialect.scheme !== 'other' && !UNIVERSAL_TAGS.has(row.upos) && isToJudge(row.upos, context)) {
    const meant = namesFor(row.upos, UNIVERSAL_TAGS);
    report(
      'unknown-upos',
      cellSpan(row, 'UPOS'),
      `${quote(row.upos)} is not one of UD’s 17 tags.${didYouMean(meant)}`,
      {
        fixes: valueFixes(row, 'UPOS', meant),
      },
    );
  }
  if (
    dialect.scheme === 'ud' &&
    row.kind === 'word' &&
    knownRelation(row.deprel) === undefined &&
    isToJudge(row.deprel, context)
  ) {
    reportRelation(row, report);
  }
}

/** The relations that may be meant, with the subtype kept. */
export function relationsLike(deprel: string): string[] {
  const written = universalRelation(deprel);
  const names = UNIVERSAL_RELATIONS.has(written) ? [written] : namesFor(written, UNIVERSAL_RELATIONS);
  return names.map((name) => name + deprel.slice(written.length));
}

/** Other rules speak of a label that is missing, ill spaced or of UD 1. */
function isToJudge(cell: string, context: CheckContext): boolean {
  if (isOfVersion1(context) && FORMER_LABELS.has(universalRelation(cell))) return false;
  return cell !== UNSPECIFIED && !isIllSpaced(cell);
}

function namesFor(written: string, known: ReadonlySet<string>): string[] {
  const renamed = FORMER_LABELS.get(written);
  return renamed && known.has(universalRelation(renamed)) ? [renamed] : nearestNames(written, known);
}

function reportRelation(row: Row, report: ReportLabel): void {
  const { deprel } = row;
  const tidied = deprel
    .toLowerCase()
    .replace(/[^a-z]+/g, ':')
    .split(':', 2)
    .filter(Boolean)
    .join(':');
  const nearest = relationsLike(tidied).filter((name) => RELATION_SHAPE.test(name));
  // DEPS settles a choice between near names, and answers where no name is near.
  const inDeps = parseDeps(row.deps)
    .flatMap(({ head, relation }) =>
      head === row.head ? (knownRelation(universalRelation(relation)) ?? []) : [],
    )
    .at(0);
  const confirmed = nearest.filter((name) => universalRelation(name) === inDeps);
  const meant = inDeps === undefined ? nearest : confirmed.length > 0 ? confirmed : [inDeps, ...nearest];
  const [code, fault] = RELATION_SHAPE.test(deprel)
    ? (['unknown-udeprel', `${quote(universalRelation(deprel))} is not one of UD’s 37 relations.`] as const)
    : ([
        'invalid-deprel',
        `${quote(deprel)} is no relation: write small letters, and at most one subtype after a colon.`,
      ] as const);
  report(code, cellSpan(row, 'DEPREL'), fault + didYouMean(meant), {
    fixes: valueFixes(row, 'DEPREL', meant),
  });
}

function checkUnused(row: Row, columns: readonly ColumnName[], report: ReportLabel): void {
  const isToken = row.kind === 'multiword-token';
  for (const column of columns) {
    const cell = row.cells[row.columns.index[column]] ?? UNSPECIFIED;
    if (cell === UNSPECIFIED || cell === '' || (column === 'FEATS' && cell === 'Typo=Yes')) continue;
    const message = isToken
      ? `A multiword token has _ for ${column}. ${quote(cell)} belongs to one of its words.`
      : `An empty node has _ for ${column}. It is attached in DEPS alone.`;
    report(isToken ? 'mwt-nonempty-field' : 'empty-node-nonempty-field', cellSpan(row, column), message, {
      fixes: valueFixes(row, column, [UNSPECIFIED]),
    });
  }
}
