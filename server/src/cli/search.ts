import { Command } from 'commander';
import { ANCHOR, metadataOf, type Graph } from '../grew/graph';
import { Inventory } from '../grew/inventory';
import { compileKey, GroupCounts, type Key } from '../grew/keys';
import type { StepBudget } from '../grew/limits';
import type { Match } from '../grew/match';
import { findMatches, namedNodes, visitMatches, type Request } from '../grew/request';
import { lineOfMatch } from '../views/search/context';
import { counted, grouped, percent } from '../wording/figures';
import { isolate, quote } from '../wording/forms';
import { compiled } from '../workspace/files/rule-files';
import { streamTreebankFile } from '../workspace/files/treebank-file';
import { findTreebankFiles } from '../workspace/files/treebank-paths';
import { examples, formatOption } from './options';
import { print, printJson, warn } from './output';
import { nameOfInput, noTreesIn } from './read-trees';
import { readRequest, searchFile } from './search-files';
import { tuneForShortRun } from './short-run';
import { warnOfUnknownNames } from './unknown-names';

interface Options {
  readonly request: string;
  readonly count?: true;
  readonly by?: readonly string[];
  readonly whether?: readonly string[];
  readonly format: string;
}

/** Shown on each side of a matched word. */
const CONTEXT_WORDS = 4;

const collect = (value: string, values: readonly string[] = []): string[] => [...values, value];

export const searchCommand = new Command('search')
  .argument('<path...>', 'files or folders, or - for standard input')
  .requiredOption('--request <text|file>', "a request in Grew's language, or the file that holds it")
  .option('--count', 'print only how many matches there are')
  .option('--by <key>', 'count the matches by a key, such as X.upos or e.label; may be repeated', collect)
  .option('--whether <clauses>', 'count them by whether these clauses hold too; may be repeated', collect)
  .addOption(formatOption('json'))
  .addHelpText(
    'after',
    examples(
      `stemma search my-treebank/ --request "pattern { V -[obj]-> O; O [Case=Nom] }"`,
      `stemma search my-treebank/ --request "pattern { N -[amod]-> A }" --by A.upos --whether "A << N"`,
    ),
  )
  .action((paths: string[], options: Options) => {
    tuneForShortRun();
    const { request } = readRequest(options.request);
    const keyTexts = [...(options.by ?? []), ...(options.whether ?? []).map(inBraces)];
    const keys = keyTexts.map((text) => compiled(`the key ${quote(text)}`, () => compileKey(text, request)));
    const inventory = new Inventory();
    let unseen = [...request.mentions, ...keys.flatMap(({ mentions }) => mentions)];
    const groups = new GroupCounts();
    const totals = { sentences: 0, matches: 0 };
    const onlyCounts = options.count ?? keys.length > 0;
    const describe = options.format === 'json' ? asJson : asText;

    for (const path of findTreebankFiles(paths))
      searchFile(path, streamTreebankFile(path), (graph, budget, { firstLine }) => {
        totals.sentences++;
        // The inventory is only needed for as long as one of the names may turn out to be unknown.
        if (unseen.length > 0 && inventory.add(graph))
          unseen = unseen.filter((mention) => !inventory.has(mention));
        if (onlyCounts) {
          totals.matches += countInto(groups, request, keys, graph, budget);
          return [];
        }
        const matches = findMatches(request, graph, budget);
        totals.matches += matches.length;
        return matches.map((match) => describe(request, match, path, firstLine + lineOfMatch(match) + 1));
      });

    if (totals.sentences === 0) throw noTreesIn(paths, 0);
    warnOfUnknownNames(inventory.unknownNames(request.mentions), 'the request');
    keys.forEach(({ mentions }, index) =>
      warnOfUnknownNames(inventory.unknownNames(mentions), `the key ${quote(keyTexts[index])}`),
    );
    if (!onlyCounts) warn(`${counted(totals.matches, 'match', 'matches')}.`);
    else if (options.format === 'json') printJson({ count: totals.matches, groups: groups.groups });
    else if (keys.length === 0) print(String(totals.matches));
    else printGroups(keyTexts, groups, totals.matches);
  });

function inBraces(clauses: string): string {
  return clauses.trimStart().startsWith('{') ? clauses : `{${clauses}}`;
}

function countInto(
  groups: GroupCounts,
  request: Request,
  keys: readonly Key[],
  graph: Graph,
  budget: StepBudget,
): number {
  let count = 0;
  const visit = (match: Match): boolean => {
    count++;
    if (keys.length > 0) groups.add(keys.map((key) => key.valueIn(match, budget)));
    return false;
  };
  visitMatches(request, graph, visit, budget);
  return count;
}

function asJson(request: Request, match: Match, path: string, line: number): string {
  const nodes = Object.fromEntries(Array.from(namedNodes(request, match), ([name, { id }]) => [name, id]));
  return JSON.stringify({ path, line, sentId: metadataOf(match.graph, 'sent_id') ?? null, nodes });
}

/** `file.conllu:7: s1: The [S dog] [V barked] at the old …` */
function asText({ scope }: Request, { graph, nodes }: Match, path: string, line: number): string {
  const words = nodes.filter((node) => node !== ANCHOR);
  const pieces: string[] = [];
  graph.nodes.forEach(({ form, kind }, node) => {
    const names = scope.nodeNames.filter((_, slot) => nodes[slot] === node);
    const isNear = words.length === 0 || words.some((word) => Math.abs(word - node) <= CONTEXT_WORDS);
    if (names.length > 0) pieces.push(`[${names.join(',')} ${isolate(form)}]`);
    else if (kind === 'word' && (isNear || pieces.at(-1) !== '…')) pieces.push(isNear ? isolate(form) : '…');
  });
  const sentId = metadataOf(graph, 'sent_id');
  return `${nameOfInput(path)}:${line}: ${sentId === undefined ? '' : `${sentId}: `}${pieces.join(' ')}`;
}

/** The figures come first, so that values of any width and script need no aligning, however many there are. */
function printGroups(keys: readonly string[], { groups }: GroupCounts, total: number): void {
  const width = Math.max(grouped(total).length, 'count'.length);
  const row = (count: string, share: string, values: readonly string[]): string =>
    `${count.padStart(width)}  ${share.padStart(6)}  ${values.join('\t')}`.trimEnd();
  const rows = groups.map(({ count, values }) => row(grouped(count), percent(count / total, 1), values));
  print([row('count', 'share', keys), ...rows, row(grouped(total), '', ['in all'])].join('\n'));
}
