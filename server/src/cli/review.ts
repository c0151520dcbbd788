import { Command, Option } from 'commander';
import { FINDING_KINDS, type FindingKind } from '../protocol/findings';
import { isDismissedBy } from '../review/dismissal';
import { changedFeatures } from '../review/suspicion';
import { counted, decimal, grouped } from '../wording/figures';
import { userCacheFolder } from '../workspace/files/cache';
import { dismissalsPathOf, readDismissals } from '../workspace/files/dismissals';
import { STANDARD_INPUT } from '../workspace/files/treebank-paths';
import { lastResult } from '../workspace/jobs/job';
import { review } from '../workspace/jobs/review';
import type { PlacedFinding } from '../workspace/jobs/review-queue';
import { examples, formatOption, wholeNumber } from './options';
import { print, printJson, warn, withProgress } from './output';
import { readSource } from './read-source';

interface Options {
  readonly top?: number;
  readonly kind: FindingKind | 'all';
  readonly format: string;
  readonly cache: boolean;
}

const DEFAULT_TOP = 100;

export const reviewCommand = new Command('review')
  .argument('<path...>', 'files or folders, reviewed as one treebank, or - for standard input')
  .option(
    '--top <n>',
    `how many findings to list, doubtful ones too (default: up to ${DEFAULT_TOP} that are worth a look)`,
    wholeNumber,
  )
  .addOption(new Option('--kind <kind>', 'what to review').choices([...FINDING_KINDS, 'all']).default('arc'))
  .option('--no-cache', 'neither use nor keep the models of an earlier run')
  .addOption(formatOption('json'))
  .addHelpText(
    'after',
    examples('stemma review my-treebank/ --kind all', 'stemma review my-treebank/ --kind lemma --top 20'),
  )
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
    const kind = options.kind === 'all' ? undefined : options.kind;
    const {
      findings,
      otherKinds = 0,
      note,
    } = await withProgress('Reviewing', (onProgress) =>
      lastResult(review({ source, cache, kind }, { onProgress, log: warn })),
    );
    const open = findings.filter((finding) => !isDismissedBy(dismissals.get(finding.path) ?? [], finding));
    const queue =
      options.top === undefined ? open.filter(({ text }) => text.confidence !== 'doubtful') : open;
    const shown = queue.slice(0, options.top ?? DEFAULT_TOP);
    shown.forEach(options.format === 'json' ? printAsJson : printAsText);

    const dismissed =
      findings.length > open.length ? `, and ${grouped(findings.length - open.length)} dismissed` : '';
    if (note) warn(note);
    if (queue.length > 0 || dismissed)
      warn(`Listed ${grouped(shown.length)} of ${counted(queue.length, 'finding')}${dismissed}.`);
    else if (!note) warn(`${kind === 'arc' ? 'No arc' : 'Nothing'} looks suspicious.`);
    if (open.length > queue.length)
      warn(`--top goes on to ${counted(open.length - queue.length, 'doubtful finding')}.`);
    if (otherKinds > 0) warn(`--kind all adds ${counted(otherKinds, 'finding')} of other kinds.`);
  });

function printAsJson({ path, firstLine, span, name, arc, text }: PlacedFinding): void {
  const { word, kind, score, confidence, isStrong, changes, groupLabel } = text;
  const { head, deprel } = kind === 'arc' ? text.arcs[0] : arc;
  printJson({
    path,
    line: firstLine + span.line + 1,
    sentId: name.sentId ?? null,
    word,
    kind,
    score,
    confidence,
    isStrong,
    head,
    deprel,
    value: kind === 'arc' ? undefined : changes[0].value,
    features: kind === 'feats' ? changedFeatures(changes[0]) : undefined,
    changes,
    group: groupLabel,
    reasons: text.reasons.map((reason) => reason.text),
    counts: text.reasons.flatMap(({ counts }) => counts.map(({ count, request }) => ({ count, request }))),
  });
}

function printAsText({ path, firstLine, span, text }: PlacedFinding): void {
  print(
    `${path}:${firstLine + span.line + 1}: ${text.summary} [${text.confidence}, ${decimal(text.score, 2)}]`,
  );
  print(`    ${text.excerpt}`);
  for (const reason of text.reasons) print(`    - ${reason.text}`);
  print('');
}
