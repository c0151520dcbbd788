/** How well a linearizer that learned from the treebank predicts its order, and where it fails most. */
import type { ReportSection, ReportTable } from '../../protocol/report';
import { LEAST_WORDS_LISTED, nameFor, predictabilityOf, tableOf, type MeasuredTreebank } from './measured';

export function predictability(treebanks: readonly MeasuredTreebank[]): ReportSection {
  const scores = tableOf(treebanks, {
    name: 'predictability',
    label: { key: 'measured', heading: '' },
    columns: [
      { key: 'sentences', heading: 'sentences', kind: 'count' },
      { key: 'spearman', heading: 'mean ρ', kind: 'decimal' },
      { key: 'exactMatch', heading: 'exact', kind: 'share' },
    ],
    keys: ['Predicted orders'],
    entryOf: (_, treebank) => {
      const evaluation = predictabilityOf(treebank)?.evaluation;
      return evaluation && { values: [evaluation.sentences, evaluation.spearman, evaluation.exactMatch] };
    },
  });
  const introduction =
    'A linearizer predicts each distinct sentence’s order from its tree alone. Spearman’s ρ is 1 if that is the attested order, and about 0 by chance. ' +
    `Listed below are the least predictable sentences of ${LEAST_WORDS_LISTED} words or more.`;
  return {
    title: 'How predictable the order is',
    paragraphs: [
      ...(scores.rows.length > 0 ? [introduction] : []),
      ...treebanks.map(({ predictability: each }) => (typeof each === 'string' ? each : each.detail)),
    ],
    tables: [scores, ...treebanks.map((treebank) => leastPredictable(treebank, treebanks))],
  };
}

function leastPredictable(treebank: MeasuredTreebank, all: readonly MeasuredTreebank[]): ReportTable {
  return tableOf([treebank], {
    name: nameFor('least-predictable', treebank, all),
    label: { key: 'sentId', heading: all.length > 1 ? `Sentence of ${treebank.name}` : 'Sentence' },
    columns: [
      { key: 'spearman', heading: 'ρ', kind: 'decimal' },
      { key: 'attested', heading: 'attested', kind: 'text' },
      { key: 'predicted', heading: 'predicted', kind: 'text' },
    ],
    keys: predictabilityOf(treebank)?.sentences ?? [],
    labelOf: ({ name }) => name,
    entryOf: ({ spearman, attested, predicted, link }) => ({ values: [spearman, attested, predicted], link }),
  });
}
