/** The requests behind the report's figures. Each has as many matches as its figure counts. */
import { labelLiteral } from '../../grew/syntax/literals';
import { NO_PUNCT_SUFFIX } from '../../grew/tree-measures';
import { isObjectRelation, isSubjectRelation, NOUN_TAGS, type ClauseOrder } from '../../order/clause-order';
import type { ReportLink } from '../../protocol/report';
import type { MeasuredTreebank } from './measured';

export function treesWith(treebank: MeasuredTreebank, name: string, test: string): ReportLink {
  return linkTo(treebank, `global { ${measure(treebank, name)} ${test} }`);
}

export function treesOfLength(treebank: MeasuredTreebank, least: number, most = Infinity): ReportLink {
  const length = `meta.${measure(treebank, 'sentence_length')}`;
  return linkTo(treebank, `pattern { ${between(length, least, most)} }`, [length]);
}

export function arcsWithGap(
  treebank: MeasuredTreebank,
  { relation, least = 1, most = Infinity }: { relation?: string; least?: number; most?: number } = {},
): ReportLink {
  const size = `${measure(treebank, 'gap_size')}(D)`;
  const arc = `e: H -[${relation === undefined ? '!enhanced' : labelLiteral(relation)}]-> D`;
  // This line changes no result. It spares the search the arcs of all the projective trees.
  const trees = `global { ${measure(treebank, 'gap_degree')} <> 0 }`;
  const key = relation === undefined ? 'e.label' : size;
  return linkTo(treebank, `${trees}\npattern { D []; ${arc}; ${between(size, least, most)} }`, [key]);
}

export function arcsAtDistance(
  treebank: MeasuredTreebank,
  relation: string,
  least = -Infinity,
  most = Infinity,
): ReportLink {
  const distance = `${measure(treebank, 'head_distance')}(D)`;
  const test = between(distance, least, most) || `${distance} <> 0`;
  const keys = least === most ? [] : [distance];
  return linkTo(treebank, `pattern { D []; H -[${labelLiteral(relation)}]-> D; ${test} }`, keys);
}

export function clausesInOrder(
  treebank: MeasuredTreebank,
  order: ClauseOrder,
  hasTwoNouns: boolean,
): ReportLink {
  const labels = (test: (relation: string) => boolean): string =>
    [...treebank.relations.keys()].filter(test).map(labelLiteral).join('|');
  const nouns = NOUN_TAGS.join('|');
  const clauses = [
    `V -[${labels(isSubjectRelation)}]-> S; V -[${labels(isObjectRelation)}]-> O`,
    ...(hasTwoNouns ? [`S [upos=${nouns}]; O [upos=${nouns}]`] : []),
    `${order[0]} << ${order[1]}; ${order[1]} << ${order[2]}`,
  ];
  return linkTo(treebank, `pattern {\n  ${clauses.join(';\n  ')}\n}`);
}

function measure({ hasPunctuation }: MeasuredTreebank, name: string): string {
  return hasPunctuation ? name : name + NO_PUNCT_SUFFIX;
}

/** An infinite end needs no clause. */
function between(value: string, least: number, most: number): string {
  if (least === most) return `${value} = ${least}`;
  const ends = [least > -Infinity && `${value} >= ${least}`, most < Infinity && `${value} <= ${most}`];
  return ends.filter(Boolean).join('; ');
}

function linkTo({ path }: MeasuredTreebank, request: string, keys: readonly string[] = []): ReportLink {
  return { path, query: { request, keys } };
}
