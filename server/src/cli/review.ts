import { Command } from 'commander';
import { isSameArc } from '../review/dismissal';
import { counted, decimal, grouped } from '../wording/figures';
import { userCacheFolder } from '../workspace/files/cache';
import { dismissalsPathOf, readDismissals } from '../workspace/files/dismissals';
import { STANDARD_INPUT } from '../workspace/files/treebank-paths';
import { lastResult } from '../workspace/jobs/job';
import { review, type PlacedFinding } from '../workspace/jobs/review';
import { examples, formatOption, wholeNumber } from './options';
import { print, printJson, warn, withProgress } from './output';
import { readSource } from './read-source';

interface Options {
  readonly top: number;
  readonly format: string;
  readonly cache: boolean;
}

export const reviewCommand = new Command('review')
  .argument('<path...>', 'files or folders, reviewed as one treebank, or - for standard input')
  .option('--top <n>', 'how many findings to list', wholeNumber, 100)
  .option('--no-cache', 'neither use nor keep the models of an earlier run')
  .addOption(formatOption('json'))
  .addHelpText('after', examples('stemma review my-treebank/ --top 20'))
  .action(async (paths: string[], options: Options) => {
    const source = readSource(paths);
    const dismissals = new Map(
      source.files.map(({ path }) => [
        path,
        path === STANDARD_INPUT ? [] : readDismissals(dismissalsPathOf(path)),
      ]),
    );
    const isCached = options.cache && !paths.includes(STANDARD_INPUT);
    const cache = isCached ? { folder: userCacheFolder(), mayReuse: true } : undefined;
    const { findings, note } = await withProgress('Reviewing', (onProgress) =>
      lastResult(review({ source, cache }, { onProgress, log: warn })),
    );
    const open = findings.filter(
      ({ path, name }) => !dismissals.get(path)?.some((each) => isSameArc(each, name)),
    );
    const shown = open.slice(0, options.top);
    shown.forEach(options.format === 'json' ? printAsJson : printAsText);
    const dismissed =
      findings.length > open.length ? `, and ${grouped(findings.length - open.length)} dismissed` : '';
    if (note) warn(note);
    if (findings.length > 0)
      warn(`Listed ${grouped(shown.length)} of ${counted(open.length, 'finding')}${dismissed}.`);
    else if (!note) warn('No arc looks suspicious.');
  });

function printAsJson({ path, firstLine, span, name, text }: PlacedFinding): void {
  const { word, score, isStrong, head, deprel } = text;
  const reasons = text.reasons.map((reason) => reason.text);
  printJson({
    path,
    line: firstLine + span.line + 1,
    sentId: name.sentId ?? null,
    word,
    score,
    isStrong,
    head,
    deprel,
    reasons,
  });
}

function printAsText({ path, firstLine, span, text }: PlacedFinding): void {
  print(`${path}:${firstLine + span.line + 1}: ${text.summary} [${decimal(text.score, 2)}]`);
  print(`    ${text.excerpt}`);
  for (const reason of text.reasons) print(`    - ${reason.text}`);
  print('');
}
