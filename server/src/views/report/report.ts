/** The report's sections. Every table has a group of columns for each treebank, so one is only the smallest case. */
import type { ReportSection, ReportView } from '../../protocol/report';
import { decimal, grouped, percent } from '../../wording/figures';
import { dependencyLength } from './dependency-length';
import { tableOf, type MeasuredTreebank } from './measured';
import { crossings, nonProjectivity } from './non-projectivity';
import { predictability } from './predictability';
import { clauseOrders, relationDistances } from './relation-order';

const SECTIONS = [
  dependencyLength,
  clauseOrders,
  nonProjectivity,
  crossings,
  relationDistances,
  predictability,
];

export function reportOf(treebanks: readonly MeasuredTreebank[]): ReportView {
  const isSingle = treebanks.length === 1;
  return {
    treebanks: treebanks.map(({ name }) => name),
    figures: isSingle ? figuresOf(treebanks[0]) : [],
    sections: [...(isSingle ? [] : [size]), ...SECTIONS].map((section) => section(treebanks)),
  };
}

function figuresOf({ statistics }: MeasuredTreebank): ReportView['figures'] {
  const { sentences, words, meanDistance, nonProjectiveArcs } = statistics;
  if (sentences === 0) return [{ value: '0', label: 'sentences' }];
  return [
    { value: grouped(sentences), label: 'sentences' },
    { value: grouped(words), label: 'words' },
    { value: decimal(words / sentences, 1), label: 'words a sentence' },
    { value: decimal(meanDistance, 2), label: 'mean dependency distance' },
    { value: percent(nonProjectiveArcs / words, 2), label: 'of arcs are non-projective' },
  ];
}

function size(treebanks: readonly MeasuredTreebank[]): ReportSection {
  const table = tableOf(treebanks, {
    name: 'size',
    label: { key: 'measured', heading: '' },
    columns: [
      { key: 'sentences', heading: 'sentences', kind: 'count' },
      { key: 'words', heading: 'words', kind: 'count' },
      { key: 'meanLength', heading: 'words a sentence', kind: 'decimal' },
    ],
    keys: ['Finished trees'],
    entryOf: (_, { statistics: { sentences, words } }) => ({
      values: [sentences, words, sentences > 0 ? words / sentences : null],
    }),
  });
  return {
    title: 'Size',
    paragraphs: [
      'Longer sentences have longer arcs and more crossings, so compare distances at one sentence length.',
    ],
    tables: [table],
  };
}
