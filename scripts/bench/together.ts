/** The figures of docs/benchmarks/together.md: what `diff` and `merge` cost, and how that grows. */
import { Command } from 'commander';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { wholeNumber } from '../../server/src/cli/options';
import { print } from '../../server/src/cli/output';
import { splitBlocks } from '../../server/src/conllu/blocks';
import { seededRandom } from '../../server/src/learning/random';
import { decimal } from '../../server/src/wording/figures';
import { runBenchmark } from './command-line';
import { markdownTable } from './markdown-table';
import { costOfStemma } from './speed/commands';

const EDITS = 100;

type Edit = (block: string) => string;

const changeTag: Edit = (block) => block.replace(/^(1\t[^\t]*\t[^\t]*\t)[^\t]*/m, '$1TAG');
const changeRoot: Edit = (block) => block.replace('\troot\t', '\troot:edited\t');
const respell: Edit = (block) => block.replace(/^1\t/m, '1\tx');
const withoutSentId: Edit = (block) => block.replace(/^# sent_id.*\n/m, '');

/** A fifth of the edits each retag, relabel, respell, remove and move. */
function withEdits(original: readonly string[], seed: number): string[] {
  const random = seededRandom(seed);
  const blocks = [...original];
  const anyIndex = (): number => Math.floor(random() * blocks.length);
  for (let round = 0; round < EDITS / 5; round++) {
    for (const edit of [changeTag, changeRoot, respell]) {
      const index = anyIndex();
      blocks[index] = edit(blocks[index]);
    }
    blocks.splice(anyIndex(), 1);
    blocks.splice(anyIndex(), 0, ...blocks.splice(anyIndex(), 1));
  }
  return blocks;
}

function measure(large: string, old: string, current: string, { runs }: { runs: number }): void {
  const folder = mkdtempSync(join(tmpdir(), 'stemma-bench-'));
  const cost = (args: readonly string[]): string => {
    const costs = Array.from({ length: runs }, () => costOfStemma(args));
    const { cpuSeconds, megabytes } = costs.sort((a, b) => a.cpuSeconds - b.cpuSeconds)[runs >> 1];
    return `${decimal(cpuSeconds, 1)} s, ${decimal(megabytes, 0)} MB`;
  };
  const run = (command: string, ...versions: (readonly string[])[]): string => {
    const paths = versions.map((_, index) => join(folder, `${index}.conllu`));
    versions.forEach((blocks, index) => writeFileSync(paths[index], blocks.join('')));
    return cost([command, ...paths]);
  };
  const works: Record<string, (blocks: readonly string[]) => string> = {
    [`\`diff\`, ${EDITS} edits`]: (blocks) => run('diff', blocks, withEdits(blocks, 1)),
    'the same, no sent_ids': (blocks) =>
      run('diff', blocks.map(withoutSentId), withEdits(blocks, 1).map(withoutSentId)),
    '`diff`, every sentence respelled, no sent_ids': (blocks) =>
      run('diff', blocks.map(withoutSentId), blocks.map(withoutSentId).map(respell)),
    [`\`merge\`, ${EDITS} edits on each side`]: (blocks) =>
      run('merge', blocks, withEdits(blocks, 1), withEdits(blocks, 2)),
  };
  try {
    print(`The two releases: ${cost(['diff', old, current])}\n`);
    const all = splitBlocks(readFileSync(large, 'utf8'));
    const sizes = [4, 2, 1].map((part) => all.slice(0, all.length / part));
    const rows = Object.entries(works).map(([name, work]) => [name, ...sizes.map(work)]);
    print(markdownTable([['work', 'a quarter', 'half', 'the whole file'], ...rows]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

runBenchmark(
  new Command('bench:together')
    .argument('<large>', 'a large CoNLL-U file')
    .argument('<old>', 'a file in one release of a treebank')
    .argument('<new>', 'the same file in a later release')
    .option('--runs <n>', 'how many runs the median is taken of', wholeNumber, 3)
    .action(measure),
);
