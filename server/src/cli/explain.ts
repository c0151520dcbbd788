import { Command } from 'commander';
import { Explainer } from '../explain/explainer';
import type { Graph } from '../grew/graph';
import { Inventory } from '../grew/inventory';
import type { StepBudget } from '../grew/limits';
import type { ConditionView } from '../protocol/explain';
import { describeCondition, viewCondition } from '../views/search/conditions';
import { counted, grouped, percentOf } from '../wording/figures';
import { quote } from '../wording/forms';
import { compiled } from '../workspace/files/rule-files';
import { readTreebankFile } from '../workspace/files/treebank-file';
import { findTreebankFiles } from '../workspace/files/treebank-paths';
import { examples, formatOption } from './options';
import { print, printJson, warn } from './output';
import { noTreesIn } from './read-trees';
import { readRequest, searchFile } from './search-files';
import { tuneForShortRun } from './short-run';
import { warnOfUnknownNames } from './unknown-names';

interface Options {
  readonly request: string;
  readonly by: string;
  readonly format: string;
}

export const explainCommand = new Command('explain')
  .argument('<path...>', 'files or folders, or - for standard input')
  .requiredOption('--request <text|file>', "a request in Grew's language, or the file that holds it")
  .requiredOption('--by <key>', 'the key to explain, such as N#A, X.Case or { X.Gender = Y.Gender }')
  .addOption(formatOption('json'))
  .addHelpText(
    'after',
    examples(`stemma explain my-treebank/ --request "pattern { N -[amod]-> A }" --by "N#A"`),
  )
  .action((paths: string[], options: Options) => {
    tuneForShortRun();
    const keyName = `the key ${quote(options.by)}`;
    const { text } = readRequest(options.request);
    const explainer = compiled(keyName, () => new Explainer(text, options.by));
    const files = findTreebankFiles(paths).map((path) => ({ path, file: readTreebankFile(path) }));
    const inventory = new Inventory();
    let sentences = 0;
    for (const { path, file } of files) {
      searchFile(path, file, (graph, budget) => {
        sentences++;
        inventory.add(graph);
        explainer.observe(graph, budget);
        return [];
      });
    }
    if (sentences === 0) throw noTreesIn(paths, 0);
    warnOfUnknownNames(inventory.unknownNames(explainer.request.mentions), 'the request');
    warnOfUnknownNames(inventory.unknownNames(explainer.key.mentions), keyName);

    Array.from(explainer.findConditions());
    const count = (graph: Graph, budget: StepBudget): string[] => {
      explainer.count(graph, budget);
      return [];
    };
    for (const { path, file } of files) searchFile(path, file, count, () => undefined);

    const names = explainer.request.scope.nodeNames;
    const conditions = explainer.conditions.map((condition) => viewCondition(condition, names));
    for (const condition of conditions) {
      if (options.format === 'json') printJson(asJson(condition));
      else print(asText(condition, names));
    }
    const found =
      conditions.length > 0 ? counted(conditions.length, 'condition') : 'No condition predicts the key';
    warn(`${found}, in ${counted(explainer.matches, 'match', 'matches')}.`);
  });

function asJson({ clauses, value, cases, examples }: ConditionView): object {
  return { condition: clauses, value, cases, share: examples / cases };
}

function asText(condition: ConditionView, names: readonly string[]): string {
  const { clauses, value, cases, examples, overallShare } = condition;
  return [
    `Where ${describeCondition(condition, names)}:`,
    `  ${value} in ${grouped(examples)} of ${counted(cases, 'case')} (${percentOf(examples / cases)}, against ${percentOf(overallShare)} in all)`,
    `  with { ${clauses} }`,
  ].join('\n');
}
