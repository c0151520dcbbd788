/** Holds Stemma's results against Grew's. docs/benchmarks/search.md describes the folder of cases. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { splitBlocks, splitLines } from '../../../server/src/conllu/blocks';
import { compileKey, GroupCounts, type Group } from '../../../server/src/grew/keys';
import { compileRequest, findMatches } from '../../../server/src/grew/request';
import { readText } from '../../../server/src/workspace/files/disk';
import { findTreebankFiles } from '../../../server/src/workspace/files/treebank-paths';
import { STEMMA } from '../../project';
import { runCommand } from '../run-command';
import { graphsOf } from './in-memory';

interface RequestCase {
  readonly treebank: string;
  readonly request: string;
  readonly by?: readonly string[];
  readonly count: number;
  readonly groups?: readonly Group[];
}

export interface Agreement {
  readonly work: string;
  readonly same: number;
  readonly all: number;
}

/** `name` is a part of the path, such as `English-EWT` or `en_ewt`. */
export function testFileOf(treebanks: string, name: string): string {
  const path = findTreebankFiles([treebanks]).find(
    (each) => each.includes(name) && each.endsWith('-test.conllu'),
  );
  if (path === undefined) throw new Error(`${treebanks} has no test file of ${name}.`);
  return path;
}

export function compareRequests(cases: string, treebanks: string): Agreement {
  const all = splitLines(readText(join(cases, 'requests.jsonl')).trim()).map(
    (line) => JSON.parse(line) as RequestCase,
  );
  const names = new Set(all.map(({ treebank }) => treebank));
  const graphs = new Map([...names].map((name) => [name, graphsOf(testFileOf(treebanks, name))]));
  const sorted = (groups: readonly Group[]): string =>
    groups
      .map(({ values, count }) => JSON.stringify([values, count]))
      .sort()
      .join();
  const same = all.filter(({ treebank, request: text, by = [], count, groups = [] }) => {
    const request = compileRequest(text);
    const keys = by.map((key) => compileKey(key, request));
    const matches = (graphs.get(treebank) ?? []).flatMap((graph) => findMatches(request, graph));
    const found = new GroupCounts();
    if (keys.length > 0) for (const match of matches) found.add(keys.map((key) => key.valueIn(match)));
    return matches.length === count && sorted(found.groups) === sorted(groups);
  });
  return { work: 'requests, with their groups', same: same.length, all: all.length };
}

export function compareRules(cases: string, treebanks: string): Agreement[] {
  const folder = join(cases, 'rules');
  return readdirSync(folder)
    .filter((file) => file.endsWith('.diff'))
    .map((file) => {
      const [name, treebank] = file.split('.');
      const input = testFileOf(treebanks, treebank);
      return compareRewrite(
        `${name}.grs`,
        input,
        join(folder, `${name}.grs`),
        patched(input, join(folder, file)),
      );
    });
}

export function compareConverters(cases: string, treebanks: string, converters: string): Agreement[] {
  const sud = join(cases, 'fr_partut-sud-test.conllu');
  const ud = testFileOf(treebanks, 'fr_partut');
  const backToUd = patched(ud, join(cases, 'fr_partut-back-to-ud.diff'));
  return [
    compareRewrite('UD_to_SUD.grs', ud, join(converters, 'UD_to_SUD.grs'), readText(sud)),
    compareRewrite('SUD_to_UD.grs', sud, join(converters, 'SUD_to_UD.grs'), backToUd),
  ];
}

function compareRewrite(name: string, input: string, rules: string, expected: string): Agreement {
  const found = splitBlocks(runCommand(STEMMA, ['rewrite', input, '--rules', rules, '--out', '-']).stdout);
  const blocks = splitBlocks(expected);
  const same = blocks.filter((block, index) => block === found[index]).length;
  return { work: `sentences after ${name}`, same, all: blocks.length };
}

/** Applies the output of plain `diff`, whose hunks start with a line such as `3,4c3`, `7d5` or `9a8,9`. */
function patched(path: string, diff: string): string {
  const lines = splitLines(readText(path));
  for (const hunk of readText(diff)
    .split(/^(?=\d)/m)
    .reverse()) {
    const [heading, ...body] = splitLines(hunk);
    const start = Number.parseInt(heading) - (heading.includes('a') ? 0 : 1);
    const added = body.filter((line) => line.startsWith('>')).map((line) => line.slice(2));
    lines.splice(start, body.filter((line) => line.startsWith('<')).length, ...added);
  }
  return lines.join('\n');
}
