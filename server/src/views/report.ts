/** The report's tables and their wording. The measures of non-projectivity are those of Ponti's slides. */
import type { Evaluation } from '../order/evaluate';
import type {
  ReportChart,
  ReportLink,
  ReportRow,
  ReportSection,
  ReportTable,
  ReportView,
  SentenceLink,
} from '../protocol/report';
import { NO, YES, type PatternKind } from '../review/patterns';
import type { Profile } from '../review/profile';
import { commonestFirst, totalOf } from '../review/tally';
import { counted, decimal, grouped, percent, percentOf } from '../wording/figures';

export interface Predictability {
  /** What the model learned from. */
  readonly detail: string;
  readonly evaluation: Evaluation;
  readonly leastWords: number;
  /** The least predictable first. */
  readonly sentences: readonly {
    readonly link: SentenceLink;
    readonly name: string;
    readonly spearman: number;
    readonly attested: string;
    readonly predicted: string;
  }[];
}

const CROSSED_SHOWN = 4;
const GAP_SIZES_SHOWN = 8;

/** `order` is a text where there is no model, and says why. */
export function reportOf(name: string, profile: Profile, order: Predictability | string): ReportView {
  const { sentences, words, meanDistance, nonProjectiveArcs } = profile.statistics;
  return {
    name,
    figures: [
      { value: grouped(sentences), label: 'sentences' },
      { value: grouped(words), label: 'words' },
      { value: decimal(words / sentences, 1), label: 'words a sentence' },
      { value: decimal(meanDistance, 2), label: 'mean dependency distance' },
      { value: percent(nonProjectiveArcs / words, 2), label: 'of arcs are non-projective' },
    ],
    sections: [projectivity(profile), crossings(profile), distances(profile), predictability(order)],
  };
}

function projectivity({ statistics, tally }: Profile): ReportSection {
  const { sentences, nonProjectiveArcs, nonProjectiveSentences, illNested, wordsInGaps } = statistics;
  const row = (label: string, count: number, all: number, link: ReportLink): ReportRow => ({
    cells: [label, grouped(count), percent(count / all, 2)],
    share: count / all,
    link,
  });
  const byDegree = (heading: string, kind: 'gapDegree' | 'edgeDegree'): ReportTable => ({
    headings: [heading, 'trees', 'share'],
    rows: Object.entries(statistics[kind]).map(([degree, trees]) =>
      row(degree, trees, sentences, linkTo(kind, [], degree)),
    ),
  });
  const sizes = [...tally.analysesOf({ kind: 'gapSize', key: [] })].sort(([a], [b]) => Number(a) - Number(b));
  const larger = sizes.slice(GAP_SIZES_SHOWN);
  const everyArc = linkTo('gapSize', []);
  const kinds: ReportTable = {
    headings: ['Kind', 'number', 'share'],
    rows: [
      row(
        'Projective trees',
        sentences - nonProjectiveSentences,
        sentences,
        linkTo('nonProjectiveTree', [], NO),
      ),
      row('Non-projective trees', nonProjectiveSentences, sentences, linkTo('nonProjectiveTree', [], YES)),
      row('Ill-nested trees', illNested, sentences, linkTo('nesting', [], YES)),
      row('Non-projective arcs', nonProjectiveArcs, statistics.words, everyArc),
      row('Words in their gaps', wordsInGaps, statistics.words, everyArc),
    ],
  };
  const gaps: ReportTable = {
    headings: ['Words in the gap', 'arcs', 'share'],
    rows: [
      ...sizes
        .slice(0, GAP_SIZES_SHOWN)
        .map(([size, arcs]) => row(size, arcs, nonProjectiveArcs, linkTo('gapSize', [], size))),
      ...larger
        .slice(0, 1)
        .map(([size]) => row(`${size} or more`, totalOf(new Map(larger)), nonProjectiveArcs, everyArc)),
    ],
  };
  return {
    title: 'Non-projectivity',
    text:
      'An arc is non-projective if its head does not dominate every word between its ends. Those words are its gap. ' +
      'A tree’s gap degree is the most breaks in any one subtree, and its edge degree the most separate pieces in any one gap.',
    tables: [kinds, byDegree('Gap degree', 'gapDegree'), byDegree('Edge degree', 'edgeDegree'), gaps],
  };
}

function crossings({ tally }: Profile): ReportSection {
  const rows = Array.from(tally.allOf('nonProjective'), ([relation, analyses]) => ({
    relation,
    arcs: analyses.get(YES) ?? 0,
    cases: totalOf(analyses),
  }))
    .filter(({ arcs }) => arcs > 0)
    .sort((a, b) => b.arcs - a.arcs)
    .map(({ relation, arcs, cases }): ReportRow => {
      const crossed = commonestFirst(tally.analysesOf({ kind: 'crossing', key: [relation] }))
        .slice(0, CROSSED_SHOWN)
        .map(([other, count]) => `${other} ${grouped(count)}`);
      const cells = [relation, crossed.join(', '), grouped(arcs), grouped(cases), percent(arcs / cases, 1)];
      return { cells, share: arcs / cases, link: linkTo('nonProjective', [relation], YES) };
    });
  return {
    title: 'Which relations cross',
    text:
      rows.length > 0
        ? 'The relations of the non-projective arcs, and those of the arcs that they cross most often. The root’s arc is not listed as crossed.'
        : 'No arc is non-projective.',
    tables: [{ headings: ['Relation', 'crosses', 'non-projective', 'of', 'share'], textColumns: [1], rows }],
  };
}

function distances({ tally }: Profile): ReportSection {
  const charts = [...tally.allOf('distance')]
    .sort(([, a], [, b]) => totalOf(b) - totalOf(a))
    .map(([relation, analyses]): ReportChart => {
      const all = Array.from(analyses, ([distance, cases]) => [Number(distance), cases] as const).sort(
        ([a], [b]) => a - b,
      );
      const before =
        all.reduce((sum, [distance, cases]) => sum + (distance < 0 ? cases : 0), 0) / totalOf(analyses);
      const side = before >= 0.5 ? `${percentOf(before)} before` : `${percentOf(1 - before)} after`;
      const caption = `${counted(totalOf(analyses), 'case')}, ${side}`;
      return { relation, distances: all, caption, link: linkTo('distance', [relation]) };
    });
  return {
    title: 'Each relation’s side and distances',
    text: 'Where a dependent stands, in words from its head. Neighbours are at distance 1. The commonest relations come first.',
    charts,
  };
}

function predictability(order: Predictability | string): ReportSection {
  const title = 'How predictable the order is';
  if (typeof order === 'string') return { title, text: order };
  const { sentences, spearman, exactMatch } = order.evaluation;
  const rows = order.sentences.map(({ link, name, attested, predicted, ...sentence }) => ({
    cells: [name, decimal(sentence.spearman, 2), attested, predicted],
    link,
  }));
  return {
    title,
    text:
      `From the tree alone, the order of ${counted(sentences, 'sentence')} is predicted with a mean Spearman’s ρ of ${decimal(spearman, 2)}, ` +
      `and ${percent(exactMatch)} of them come out exactly. ${order.detail} ` +
      `Below are the least predictable of those with ${order.leastWords} words or more.`,
    tables: [{ headings: ['Sentence', 'ρ', 'attested', 'predicted'], textColumns: [0, 2, 3], rows }],
  };
}

function linkTo(kind: PatternKind, key: readonly string[], analysis?: string): ReportLink {
  return { query: { kind, key, analysis, countsCopies: true } };
}
