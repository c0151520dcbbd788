/** The figures of docs/benchmarks/search.md: agreement with Grew, and the cost of `search` and `rewrite`. */
import { Command } from 'commander';
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { wholeNumber } from '../../server/src/cli/options';
import { print } from '../../server/src/cli/output';
import { decimal, grouped } from '../../server/src/wording/figures';
import { runBenchmark } from './command-line';
import { markdownTable } from './markdown-table';
import { compareConverters, compareRequests, compareRules, testFileOf } from './search/agreement';
import { timeSearchView } from './search/in-editor';
import { countInMemory, graphsOf } from './search/in-memory';
import { costOfStemma } from './speed/commands';

interface Options {
  readonly large?: string;
  readonly editor?: string;
  readonly copies: number;
  readonly cases?: string;
  readonly treebanks?: string;
  readonly converters?: string;
}

const RUNS = 3;
const GROUPED_SEARCH = ['--request', 'pattern { e: X -> Y }', '--by', 'e.label', '--by', 'Y.upos'];
const CHANGED_REQUESTS = [
  'pattern { X [upos=VERB, Tense<>Past] }',
  'pattern { V -[obj]-> O; V -[nsubj]-> S }',
  'pattern { X [form=/(un|re).*ed/i] }',
  'pattern { V [upos=VERB] } without { V -[1=nsubj]-> S }',
  'pattern { V [upos=VERB]; P [PronType=Rel]; V ->> P }',
  'pattern { a: A -[nmod]-> B; b: C -[obl]-> D; a >< b }',
  'global { is_not_projective }',
];

function costRow(work: string, args: readonly string[], runs = RUNS): string[] {
  const costs = Array.from({ length: runs }, () => costOfStemma(args)).sort(
    (a, b) => a.cpuSeconds - b.cpuSeconds,
  );
  const { cpuSeconds, megabytes } = costs[runs >> 1];
  return [work, decimal(cpuSeconds, 2), decimal(megabytes, 0)];
}

function measureLarge(large: string, copies: number): string[][] {
  const graphs = graphsOf(large);
  const words = graphs.reduce(
    (sum, { nodes }) => sum + nodes.filter(({ kind }) => kind === 'word').length,
    0,
  );
  const rows = CHANGED_REQUESTS.map((text) => {
    const { count, cpuMs } = countInMemory(text, graphs);
    return [text, grouped(count), decimal(cpuMs, 0)];
  });
  print(`${markdownTable([[`${grouped(words)} words in memory`, 'matches', 'CPU ms'], ...rows])}\n`);
  const folder = mkdtempSync(join(tmpdir(), 'stemma-bench-'));
  try {
    const huge = join(folder, 'huge.conllu');
    for (let copy = 0; copy < copies; copy++) appendFileSync(huge, readFileSync(large));
    return [
      costRow(`search --by, ${grouped(words)} words`, ['search', large, ...GROUPED_SEARCH]),
      costRow(`search --by, ${grouped(copies * words)} words`, ['search', huge, ...GROUPED_SEARCH], 1),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function measureEditor(large: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'stemma-bench-'));
  try {
    print(`${markdownTable(await timeSearchView(folder, readFileSync(large, 'utf8'), CHANGED_REQUESTS))}\n`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

runBenchmark(
  new Command('npm run bench:search --')
    .description('Measures what its arguments give it the data for. Build first.')
    .option('--large <file>', 'a large treebank file, for speed and memory')
    .option('--editor <file>', 'a large treebank file, for the speed of the Search view; needs Linux')
    .option('--copies <n>', 'how many copies of it make the huge file', wholeNumber, 14)
    .option('--treebanks <folder>', 'the UD treebanks whose test files the cases and the converter run on')
    .option('--cases <folder>', "Grew's results, as docs/benchmarks/search.md describes them")
    .option('--converters <folder>', "the SUD project's converter/grs")
    .action(async ({ large, editor, copies, cases, treebanks, converters }: Options, command: Command) => {
      if (!large && !editor && !(treebanks && (cases ?? converters))) command.help({ error: true });
      if (editor) await measureEditor(editor);
      if (cases && treebanks) {
        const rows = [
          compareRequests(cases, treebanks),
          ...compareRules(cases, treebanks),
          ...(converters ? compareConverters(cases, treebanks, converters) : []),
        ].map(({ work, same, all }) => [work, grouped(same), grouped(all)]);
        print(`${markdownTable([['results', 'as in Grew', 'of'], ...rows])}\n`);
      }
      const costs = large ? measureLarge(large, copies) : [];
      if (converters && treebanks) {
        const rules = join(converters, 'UD_to_SUD.grs');
        const args = ['rewrite', testFileOf(treebanks, 'en_ewt'), '--rules', rules, '--out', '-'];
        costs.push(costRow('UD_to_SUD.grs, English-EWT test', args));
      }
      if (costs.length > 0) print(markdownTable([['whole process', 'CPU s', 'peak MB'], ...costs]));
    }),
);
