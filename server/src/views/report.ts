/** The report's tables and their wording. The measures of non-projectivity are those of Ponti's slides. */
import { labelLiteral } from '../grew/syntax/literals';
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
import { commonestFirst, totalOf, type Profile } from '../review/profile';
import type { Statistics } from '../tree/statistics';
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

function projectivity({ statistics, gapSizes }: Profile): ReportSection {
  const { sentences, nonProjectiveArcs, nonProjectiveSentences, illNested, wordsInGaps } = statistics;
  const row = (label: string, count: number, all: number, link: ReportLink): ReportRow => ({
    cells: [label, grouped(count), percent(count / all, 2)],
    share: count / all,
    link,
  });
  const byDegree = (heading: string, name: string, trees: Statistics['gapDegree']): ReportTable => ({
    headings: [heading, 'trees', 'share'],
    rows: Object.entries(trees).map(([degree, count]) =>
      row(degree, count, sentences, treesWith(`${name} = ${degree}`)),
    ),
  });
  const sizes = [...gapSizes].sort(([a], [b]) => a - b);
  const larger = sizes.slice(GAP_SIZES_SHOWN);
  const everyArc = arcsWithGap('> 0', { keys: ['gap_size(D)'] });
  const kinds: ReportTable = {
    headings: ['Kind', 'number', 'share'],
    rows: [
      row('Projective trees', sentences - nonProjectiveSentences, sentences, treesWith('gap_degree = 0')),
      row('Non-projective trees', nonProjectiveSentences, sentences, treesWith('gap_degree <> 0')),
      row('Ill-nested trees', illNested, sentences, treesWith('ill_nested = yes')),
      row(
        'Non-projective arcs',
        nonProjectiveArcs,
        statistics.words,
        arcsWithGap('> 0', { keys: ['e.label'] }),
      ),
      row('Words in their gaps', wordsInGaps, statistics.words, everyArc),
    ],
  };
  const gaps: ReportTable = {
    headings: ['Words in the gap', 'arcs', 'share'],
    rows: [
      ...sizes
        .slice(0, GAP_SIZES_SHOWN)
        .map(([size, arcs]) => row(String(size), arcs, nonProjectiveArcs, arcsWithGap(`= ${size}`))),
      ...larger
        .slice(0, 1)
        .map(([size]) =>
          row(`${size} or more`, totalOf(new Map(larger)), nonProjectiveArcs, arcsWithGap(`>= ${size}`)),
        ),
    ],
  };
  return {
    title: 'Non-projectivity',
    text:
      'An arc is non-projective if its head does not dominate every word between its ends. Those words are its gap. ' +
      'A tree’s gap degree is the most breaks in any one subtree, and its edge degree the most separate pieces in any one gap.',
    tables: [
      kinds,
      byDegree('Gap degree', 'gap_degree', statistics.gapDegree),
      byDegree('Edge degree', 'edge_degree', statistics.edgeDegree),
      gaps,
    ],
  };
}

function crossings({ relations }: Profile): ReportSection {
  const rows = [...relations]
    .filter(([, { nonProjectiveArcs }]) => nonProjectiveArcs > 0)
    .sort(([, a], [, b]) => b.nonProjectiveArcs - a.nonProjectiveArcs)
    .map(([relation, profile]): ReportRow => {
      const [arcs, cases] = [profile.nonProjectiveArcs, totalOf(profile.distances)];
      const crossed = commonestFirst(profile.crossed)
        .slice(0, CROSSED_SHOWN)
        .map(([other, count]) => `${other} ${grouped(count)}`);
      const cells = [relation, crossed.join(', '), grouped(arcs), grouped(cases), percent(arcs / cases, 1)];
      return { cells, share: arcs / cases, link: arcsWithGap('> 0', { relation }) };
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

function distances({ relations }: Profile): ReportSection {
  const charts = Array.from(relations, ([relation, { distances }]) => [relation, distances] as const)
    .sort(([, a], [, b]) => totalOf(b) - totalOf(a))
    .map(([relation, counts]): ReportChart => {
      const all = [...counts].sort(([a], [b]) => a - b);
      const before =
        all.reduce((sum, [distance, cases]) => sum + (distance < 0 ? cases : 0), 0) / totalOf(counts);
      const side = before >= 0.5 ? `${percentOf(before)} before` : `${percentOf(1 - before)} after`;
      const caption = `${counted(totalOf(counts), 'case')}, ${side}`;
      return { relation, distances: all, caption, link: distancesOf(relation) };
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

function treesWith(condition: string): ReportLink {
  return { query: { request: `global { ${condition} }` } };
}

/** The first line changes no result. It spares the search the arcs of all the projective trees. */
function arcsWithGap(
  size: string,
  { relation, keys }: { relation?: string; keys?: string[] } = {},
): ReportLink {
  const arc = `e: H -[${relation === undefined ? '!enhanced' : labelLiteral(relation)}]-> D`;
  return {
    query: { request: `global { gap_degree <> 0 }\npattern { D []; ${arc}; gap_size(D) ${size} }`, keys },
  };
}

function distancesOf(relation: string): ReportLink {
  return { query: { request: `pattern { D []; H -[${labelLiteral(relation)}]-> D }`, keys: ['delta(H,D)'] } };
}
