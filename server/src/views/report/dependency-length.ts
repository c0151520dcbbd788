/** Does the language keep its dependencies short? */
import { LENGTH_GROUPS } from '../../order/profile';
import type { LengthGroup, ReportChart, ReportSection, ReportTable } from '../../protocol/report';
import type { DistanceMeans } from '../../tree/statistics';
import { counted, decimal, percent } from '../../wording/figures';
import { nameFor, predictabilityOf, tableOf, type MeasuredTreebank } from './measured';
import { treesOfLength } from './requests';

/** The orders that are compared, in the order of `distancesIn`. */
const ORDERS = [
  { key: 'attested', heading: 'Attested' },
  { key: 'linearizer', heading: 'Linearizer' },
  { key: 'leastProjective', heading: 'Best projective' },
  { key: 'randomProjective', heading: 'Random projective' },
  { key: 'random', heading: 'Random' },
] as const;

/** The mean of fewer is mostly chance, and is charted only in a treebank too small for anything better. */
const LEAST_SENTENCES_CHARTED = 3;

export function dependencyLength(treebanks: readonly MeasuredTreebank[]): ReportSection {
  return {
    title: 'Are dependencies short?',
    paragraphs: [
      'The mean distance between a word and its head, beside that of the same trees in other orders: the order that the linearizer predicts, ' +
        'the best order with no crossing arcs (best projective), all such orders (random projective), and all orders (random). The last three are exact.',
      ...treebanks.flatMap(verdictOn),
    ],
    tables: [meansTable(treebanks), byLengthTable(treebanks)],
    charts: [lengthCharts(treebanks)],
  };
}

function distancesIn(
  { meanDistance, baselines }: DistanceMeans,
  predicted: number | undefined,
): (number | null)[] {
  return [
    meanDistance,
    predicted ?? null,
    baselines.leastProjective,
    baselines.randomProjective,
    baselines.random,
  ];
}

function verdictOn({ name, statistics: { meanDistance, baselines } }: MeasuredTreebank): string[] {
  const { randomProjective, leastProjective } = baselines;
  if (randomProjective <= leastProjective) return [];
  const share = (randomProjective - meanDistance) / (randomProjective - leastProjective);
  const place =
    share < 0
      ? `is more than the ${decimal(randomProjective, 2)} of a random projective order`
      : `is ${percent(share)} of the way from a random projective order (${decimal(randomProjective, 2)}) to the best one (${decimal(leastProjective, 2)})`;
  return [`In ${name}, the attested ${decimal(meanDistance, 2)} ${place}.`];
}

function meansTable(treebanks: readonly MeasuredTreebank[]): ReportTable {
  return tableOf(treebanks, {
    name: 'baselines',
    label: { key: 'order', heading: 'Order' },
    columns: [{ key: 'meanDistance', heading: 'mean distance', kind: 'decimal', hasBar: true }],
    keys: [...ORDERS.keys()],
    labelOf: (order) => ORDERS[order].heading,
    entryOf: (order, treebank) => {
      const distance = distancesIn(treebank.statistics, predictabilityOf(treebank)?.meanDistance)[order];
      return distance === null ? undefined : { values: [distance] };
    },
  });
}

function byLengthTable(treebanks: readonly MeasuredTreebank[]): ReportTable {
  return {
    ...tableOf(treebanks, {
      name: 'distance-by-length',
      label: { key: 'length', heading: 'Words' },
      columns: [
        { key: 'sentences', heading: 'sentences', kind: 'count' },
        ...ORDERS.map(({ key, heading }) => ({
          key,
          heading: heading.toLowerCase(),
          kind: 'decimal' as const,
        })),
      ],
      keys: LENGTH_GROUPS,
      labelOf: nameOfGroup,
      entryOf: (least, treebank) => {
        const group = groupOf(treebank, least);
        return group && { values: [group.sentences, ...group.distances], link: group.link };
      },
    }),
    foldedUnder: 'The figures by sentence length',
  };
}

function lengthCharts(treebanks: readonly MeasuredTreebank[]): ReportChart[] {
  const means = treebanks.flatMap(({ byLength }) => [...byLength.values()]);
  const most = {
    length: Math.max(...means.map(({ words, sentences }) => words / sentences)),
    distance: Math.max(...means.flatMap((group) => distancesIn(group, undefined).map(Number))),
  };
  return treebanks
    .filter(({ byLength }) => byLength.size > 0)
    .map((treebank) => ({
      kind: 'lengths',
      name: nameFor('distance-by-length', treebank, treebanks),
      title: treebank.name,
      caption: 'mean distance by sentence length, on a logarithmic scale',
      link: treesOfLength(treebank, LENGTH_GROUPS[0]),
      series: ORDERS.map(({ heading }) => heading.toLowerCase()),
      groups: chartedGroups(treebank),
      most,
    }));
}

function chartedGroups(treebank: MeasuredTreebank): LengthGroup[] {
  const groups = LENGTH_GROUPS.flatMap((least) => groupOf(treebank, least) ?? []);
  const settled = groups.filter(({ sentences }) => sentences >= LEAST_SENTENCES_CHARTED);
  return settled.length > 1 ? settled : groups;
}

function groupOf(
  treebank: MeasuredTreebank,
  least: number,
): (LengthGroup & { sentences: number }) | undefined {
  const means = treebank.byLength.get(least);
  if (!means) return undefined;
  const { sentences, words } = means;
  const distances = distancesIn(means, predictabilityOf(treebank)?.byLength.get(least)?.meanDistance);
  const figures = distances.flatMap((distance, order) =>
    distance === null ? [] : [`${ORDERS[order].heading} ${decimal(distance, 2)}`],
  );
  return {
    sentences,
    meanLength: words / sentences,
    distances,
    description: [`${counted(sentences, 'sentence')} of ${nameOfGroup(least)} words`, ...figures].join('\n'),
    link: treesOfLength(treebank, least, greatestLength(least)),
  };
}

function greatestLength(least: number): number {
  return (LENGTH_GROUPS.find((next) => next > least) ?? Infinity) - 1;
}

function nameOfGroup(least: number): string {
  return greatestLength(least) === Infinity ? `${least} or more` : `${least} to ${greatestLength(least)}`;
}
