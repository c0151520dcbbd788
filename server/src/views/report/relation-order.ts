/** Where dependents stand: subjects and objects round their verb, and each relation from its head. */
import { CLAUSE_ORDERS } from '../../order/clause-order';
import { summariseRelation, totalOf } from '../../order/profile';
import type { ReportChart, ReportSection, ReportTable } from '../../protocol/report';
import { counted, percentOf } from '../../wording/figures';
import { countAndShare, nameFor, part, rankRelations, tableOf, type MeasuredTreebank } from './measured';
import { arcsAtDistance, clausesInOrder } from './requests';

export function clauseOrders(treebanks: readonly MeasuredTreebank[]): ReportSection {
  const table = (name: string, heading: string, hasTwoNouns: boolean): ReportTable =>
    tableOf(treebanks, {
      name,
      label: { key: 'order', heading },
      columns: countAndShare('clauses'),
      keys: CLAUSE_ORDERS,
      entryOf: (order, treebank) => {
        const counts = hasTwoNouns ? treebank.clausesWithTwoNouns : treebank.clauses;
        if (counts.size === 0) return undefined;
        return part(counts.get(order) ?? 0, totalOf(counts), clausesInOrder(treebank, order, hasTwoNouns));
      },
    });
  return {
    title: 'Subject, verb and object',
    paragraphs: [
      treebanks.some(({ clauses }) => clauses.size > 0)
        ? 'Their order wherever one word has both a subject and an object. Pronouns often stand elsewhere than nouns, so clauses in which both are nouns or names are also counted apart.'
        : 'No word has both a subject and an object.',
    ],
    tables: [
      table('clause-order', 'All clauses', false),
      table('clause-order-nouns', 'With two nouns', true),
    ],
  };
}

export function relationDistances(treebanks: readonly MeasuredTreebank[]): ReportSection {
  const relations = rankRelations(treebanks, ({ distances }) => totalOf(distances));
  const table = tableOf(treebanks, {
    name: 'relations',
    label: { key: 'relation', heading: 'Relation' },
    columns: [
      { key: 'arcs', heading: 'arcs', kind: 'count' },
      { key: 'before', heading: 'before the head', kind: 'share', hasBar: true },
      { key: 'meanDistance', heading: 'mean distance', kind: 'decimal' },
    ],
    keys: relations,
    entryOf: (relation, treebank) => {
      const profile = treebank.relations.get(relation);
      if (!profile) return undefined;
      const { arcs, before, meanDistance } = summariseRelation(profile);
      return { values: [arcs, before, meanDistance], link: arcsAtDistance(treebank, relation) };
    },
  });
  return {
    title: 'Each relation’s side and distances',
    paragraphs: [
      'Where a dependent stands, in words from its head. Neighbours are at distance 1. The commonest relations come first.',
    ],
    tables: [treebanks.length > 1 ? table : { ...table, foldedUnder: 'The figures by relation' }],
    charts: relations.map((relation) =>
      treebanks.flatMap((treebank) => histogram(relation, treebank, treebanks) ?? []),
    ),
  };
}

function histogram(
  relation: string,
  treebank: MeasuredTreebank,
  all: readonly MeasuredTreebank[],
): ReportChart | undefined {
  const profile = treebank.relations.get(relation);
  if (!profile) return undefined;
  const { arcs, before } = summariseRelation(profile);
  const side = before >= 0.5 ? `${percentOf(before)} before` : `${percentOf(1 - before)} after`;
  return {
    kind: 'histogram',
    name: nameFor(`distances-${relation}`, treebank, all),
    title: all.length > 1 ? `${relation} in ${treebank.name}` : relation,
    caption: `${counted(arcs, 'case')}, ${side}`,
    link: arcsAtDistance(treebank, relation),
    relation,
    distances: [...profile.distances].sort(([a], [b]) => a - b),
    linkOf: (least, most) => arcsAtDistance(treebank, relation, least, most),
  };
}
