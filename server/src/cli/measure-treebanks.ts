/** What `stats` and `report` share: their options, and the measuring of each treebank. */
import { Option } from 'commander';
import { groupByTreebank } from '../workspace/files/treebank-groups';
import { findTreebankFiles } from '../workspace/files/treebank-paths';
import type { TreebankSource } from '../workspace/jobs/corpus';
import { lastResult } from '../workspace/jobs/job';
import { report, type Measurements } from '../workspace/jobs/report';
import { warn, withProgress } from './output';
import { readSource } from './read-source';

export interface MeasureOptions {
  readonly punct: boolean;
  readonly perTreebank?: true;
  readonly format: string;
}

export const HOW_TO_KEEP_APART = 'Add --per-treebank to see them side by side.';

export function punctuationOption(): Option {
  return new Option('--no-punct', 'take punctuation out of the trees before they are measured');
}

export function perTreebankOption(): Option {
  return new Option('--per-treebank', 'show the treebanks side by side, and do not pool them');
}

export async function measureEachTreebank(paths: readonly string[]): Promise<Measurements[]> {
  const groups = groupByTreebank(findTreebankFiles(paths));
  if (groups.length === 1 && paths.length > 1)
    warn(
      `These files are one treebank, ${groups[0].name}. To compare them, put each in a folder of its own.`,
    );
  const measured: Measurements[] = [];
  for (const { name, paths: own } of groups) measured.push(await measureSource({ ...readSource(own), name }));
  return measured;
}

export function measureSource(source: TreebankSource): Promise<Measurements> {
  return withProgress('Learning word order', (onProgress) =>
    lastResult(report({ source }, { onProgress, log: warn })),
  );
}
