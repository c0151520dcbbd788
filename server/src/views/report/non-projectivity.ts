/** How often arcs cross, how badly, and which. The measures are those of Kuhlmann and Nivre (2006). */
import { commonestFirst, totalOf } from '../../order/profile';
import type { ReportEntry, ReportSection, ReportTable } from '../../protocol/report';
import { grouped } from '../../wording/figures';
import { countAndShare, part, rankRelations, tableOf, type MeasuredTreebank } from './measured';
import { arcsWithGap, treesWith } from './requests';

const CROSSED_SHOWN = 3;
/** Gaps of this many words or more share a row. */
const LARGE_GAP = 9;

const KINDS: Readonly<Record<string, (treebank: MeasuredTreebank) => ReportEntry>> = {
  'Projective trees': (treebank) => {
    const { sentences, nonProjectiveSentences } = treebank.statistics;
    return ofTrees(treebank, sentences - nonProjectiveSentences, 'gap_degree', '= 0');
  },
  'Non-projective trees': (treebank) =>
    ofTrees(treebank, treebank.statistics.nonProjectiveSentences, 'gap_degree', '<> 0'),
  'Ill-nested trees': (treebank) => ofTrees(treebank, treebank.statistics.illNested, 'ill_nested', '= yes'),
  'Non-projective arcs': (treebank) =>
    part(treebank.statistics.nonProjectiveArcs, treebank.statistics.words, arcsWithGap(treebank)),
  'Words in their gaps': ({ statistics }) => part(statistics.wordsInGaps, statistics.words),
};

export function nonProjectivity(treebanks: readonly MeasuredTreebank[]): ReportSection {
  const kinds = tableOf(treebanks, {
    name: 'non-projectivity',
    label: { key: 'kind', heading: 'Kind' },
    columns: countAndShare('number'),
    keys: Object.keys(KINDS),
    entryOf: (kind, treebank) => KINDS[kind](treebank),
  });
  return {
    title: 'Non-projectivity',
    paragraphs: [
      'An arc is non-projective if its head does not dominate every word between its ends. Those words are its gap. ' +
        'A tree’s gap degree is the most breaks in any one subtree, and its edge degree the most separate pieces in any one gap.',
    ],
    tables: [kinds, byDegree(treebanks, 'gap'), byDegree(treebanks, 'edge'), byGapSize(treebanks)],
  };
}

export function crossings(treebanks: readonly MeasuredTreebank[]): ReportSection {
  const table = tableOf(treebanks, {
    name: 'crossing-relations',
    label: { key: 'relation', heading: 'Relation' },
    columns: [
      { key: 'nonProjective', heading: 'non-projective', kind: 'count' },
      { key: 'arcs', heading: 'of', kind: 'count' },
      { key: 'share', heading: 'share', kind: 'share', hasBar: true },
      { key: 'crosses', heading: 'crosses', kind: 'text' },
    ],
    keys: rankRelations(treebanks, ({ nonProjectiveArcs }) => nonProjectiveArcs),
    entryOf: (relation, treebank) => {
      const profile = treebank.relations.get(relation);
      if (!profile?.nonProjectiveArcs) return undefined;
      const [count, arcs] = [profile.nonProjectiveArcs, totalOf(profile.distances)];
      const crossed = commonestFirst(profile.crossed)
        .slice(0, CROSSED_SHOWN)
        .map(([other, times]) => `${other} ${grouped(times)}`);
      return {
        values: [count, arcs, count / arcs, crossed.join(', ')],
        link: arcsWithGap(treebank, { relation }),
      };
    },
  });
  return {
    title: 'Which relations cross',
    paragraphs: [
      table.rows.length > 0
        ? 'The relations of the non-projective arcs, and those of the arcs that they cross most often. The root’s arc is not listed as crossed.'
        : 'No arc is non-projective.',
    ],
    tables: [table],
  };
}

function byDegree(treebanks: readonly MeasuredTreebank[], kind: 'gap' | 'edge'): ReportTable {
  const key = `${kind}Degree` as const;
  const degrees = new Set(treebanks.flatMap(({ statistics }) => Object.keys(statistics[key]).map(Number)));
  return tableOf(treebanks, {
    name: `${kind}-degree`,
    label: { key, heading: kind === 'gap' ? 'Gap degree' : 'Edge degree' },
    columns: countAndShare('trees'),
    keys: [...degrees].sort((a, b) => a - b),
    entryOf: (degree, treebank) =>
      ofTrees(treebank, treebank.statistics[key][degree] ?? 0, `${kind}_degree`, `= ${degree}`),
  });
}

function byGapSize(treebanks: readonly MeasuredTreebank[]): ReportTable {
  return tableOf(treebanks, {
    name: 'gap-size',
    label: { key: 'gapSize', heading: 'Words in the gap' },
    columns: countAndShare('arcs'),
    keys: Array.from({ length: LARGE_GAP }, (_, index) => index + 1),
    labelOf: (size) => (size === LARGE_GAP ? `${size} or more` : String(size)),
    entryOf: (least, treebank) => {
      const most = least === LARGE_GAP ? Infinity : least;
      const arcs = totalOf(new Map([...treebank.gapSizes].filter(([size]) => size >= least && size <= most)));
      if (arcs === 0) return undefined;
      return part(arcs, treebank.statistics.nonProjectiveArcs, arcsWithGap(treebank, { least, most }));
    },
  });
}

function ofTrees(treebank: MeasuredTreebank, count: number, measure: string, test: string): ReportEntry {
  return part(count, treebank.statistics.sentences, treesWith(treebank, measure, test));
}
