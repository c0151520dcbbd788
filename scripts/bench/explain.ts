/**
 * Whether the conditions of `explain` hold on new text, whether chance gives any, and the cost.
 * docs/benchmarks/word-order.md has the results.
 */
import { Command } from 'commander';
import { print } from '../../server/src/cli/output';
import { MatchSample } from '../../server/src/explain/cases';
import { Explainer } from '../../server/src/explain/explainer';
import { findConditions } from '../../server/src/explain/find-conditions';
import type { Graph } from '../../server/src/grew/graph';
import { compileKey } from '../../server/src/grew/keys';
import { StepBudget } from '../../server/src/grew/limits';
import { compileRequest, findMatches } from '../../server/src/grew/request';
import { sentenceKey } from '../../server/src/learning/folds';
import { seededRandom, shuffled } from '../../server/src/learning/random';
import type { ExplainedKey } from '../../server/src/protocol/explain';
import { orderOfRelation } from '../../server/src/views/search/arc-order';
import { decimal, grouped } from '../../server/src/wording/figures';
import { runBenchmark } from './command-line';
import { markdownTable } from './markdown-table';
import { graphsOf } from './search/in-memory';
import { costOfStemma } from './speed/commands';
import { median } from './speed/quantile';
import { findTreebanks } from './treebanks';

const RELATIONS = ['amod', 'obj', 'nsubj', 'obl', 'advmod', 'advcl', 'nmod'];
/** With fewer cases in the test file, a condition's share there says little. */
const LEAST_TEST_CASES = 10;
const EVERY_ARC = { request: 'pattern { H -[!enhanced]-> D }', key: 'D#H' };
const RUNS = 3;

function valuedMatches(
  { request: text, key: keyText }: ExplainedKey,
  graphs: readonly Graph[],
): { graph: Graph; nodes: readonly number[]; value: string }[] {
  const request = compileRequest(text);
  const key = compileKey(keyText, request);
  return graphs
    .flatMap((graph) => findMatches(request, graph))
    .map((match) => ({ ...match, value: key.valueIn(match) }));
}

/** For each condition found in `train`: its cases in `test`, and whether its value is commoner in them than in all. */
function tryOnTest(
  question: ExplainedKey,
  train: readonly Graph[],
  test: readonly Graph[],
): { cases: number; holds: boolean }[] {
  const explainer = new Explainer(question.request, question.key);
  for (const graph of train) explainer.observe(graph, new StepBudget());
  Array.from(explainer.findConditions());
  for (const graph of train) explainer.count(graph, new StepBudget());
  const all = valuedMatches(question, test);
  return explainer.conditions.map(({ clauses, value }) => {
    const own = valuedMatches({ ...question, request: `${question.request} with { ${clauses} }` }, test);
    const [share, overall] = [own, all].map(
      (matches) => matches.filter((each) => each.value === value).length / matches.length,
    );
    return { cases: own.length, holds: share > overall };
  });
}

function findsAnyWhenShuffled(question: ExplainedKey, graphs: readonly Graph[], seed: number): boolean {
  const matches = valuedMatches(question, graphs);
  const values = shuffled(matches, seededRandom(seed)).map(({ value }) => value);
  const sample = new MatchSample();
  for (const [index, match] of matches.entries())
    sample.add({ ...match, sentence: sentenceKey(match.graph.nodes), value: values[index] });
  const { cases, factors } = sample.toCases(({ kind }) => kind === 'before');
  const search = findConditions(cases, factors);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value.length > 0;
  }
}

function measureQuality(folder: string): void {
  const questions = RELATIONS.map(orderOfRelation);
  const rows = findTreebanks(folder).map(({ name, ...files }) => {
    const [train, test] = [files.train, files.test].map(graphsOf);
    const found = questions.flatMap((question) => tryOnTest(question, train, test));
    const testable = found.filter(({ cases }) => cases >= LEAST_TEST_CASES);
    const byChance = questions.filter((question, seed) => findsAnyWhenShuffled(question, train, seed));
    return {
      name,
      counts: [found, testable, testable.filter(({ holds }) => holds), questions, byChance].map(
        ({ length }) => length,
      ),
    };
  });
  const totals = rows[0].counts.map((_, column) => rows.reduce((sum, { counts }) => sum + counts[column], 0));
  const headings = ['treebank', 'conditions', 'testable', 'hold', 'shuffled keys', 'with a condition'];
  print(
    markdownTable([
      headings,
      ...[...rows, { name: 'all', counts: totals }].map(({ name, counts }) => [name, ...counts.map(grouped)]),
    ]),
  );
}

function measureCost(path: string): void {
  const rows = [orderOfRelation('amod'), orderOfRelation('obl'), EVERY_ARC].map(({ request, key }) => {
    const costs = Array.from({ length: RUNS }, () =>
      costOfStemma(['explain', path, '--request', request, '--by', key]),
    );
    return [
      request,
      decimal(median(costs.map(({ cpuSeconds }) => cpuSeconds)), 2),
      decimal(median(costs.map(({ megabytes }) => megabytes)), 0),
    ];
  });
  print(markdownTable([['whole process', 'CPU s', 'peak MB'], ...rows]));
}

runBenchmark(
  new Command('npm run bench:explain --')
    .description('Measures what its arguments give it the data for. Build first.')
    .option('--treebanks <folder>', 'UD treebanks, each with a train and a test file')
    .option('--cost <path>', 'a treebank to time the command on')
    .action(({ treebanks, cost }: { treebanks?: string; cost?: string }, command: Command) => {
      if (!treebanks && !cost) command.help({ error: true });
      if (treebanks) measureQuality(treebanks);
      if (cost) measureCost(cost);
    }),
);
