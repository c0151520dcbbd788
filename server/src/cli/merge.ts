import { Command, InvalidArgumentError } from 'commander';
import { GIT_MARKER_SIZE, mergeFiles } from '../compare/merge-files';
import { mapVersions, winnerOf } from '../compare/merge-values';
import { BYTE_ORDER_MARK } from '../conllu/sentence';
import { counted } from '../wording/figures';
import { readComparedFiles, refuseMergeConflict, refuseOtherText, unrelatedFiles } from './compared-files';
import { examples, formatOption, wholeNumber } from './options';
import { printDocument, warn } from './output';

interface MergeOptions {
  readonly out?: string;
  readonly name?: string;
  readonly markerSize: number;
}

const LEFT_CONFLICTS = 1;
const LONGEST_MARKER = 200;

export const mergeCommand = new Command('merge')
  .argument('<base>', 'the version that both sides started from')
  .argument('<ours>', 'one side’s version, which --out may replace')
  .argument('<theirs>', 'the other side’s version')
  .option('--name <name>', 'what messages call the file')
  .option('--marker-size <n>', 'the length of conflict markers', markerSize, GIT_MARKER_SIZE)
  .addOption(formatOption('json').hideHelp())
  .addHelpText('after', examples('stemma merge base.conllu anna.conllu ben.conllu --out merged.conllu'))
  .action((base: string, ours: string, theirs: string, options: MergeOptions) => {
    const paths = { base, ours, theirs };
    const read = readComparedFiles([base, ours, theirs]);
    const files = { base: read[0], ours: read[1], theirs: read[2] };
    const names = mapVersions(paths, (path, version) =>
      options.name ? `${options.name} (${version})` : path,
    );
    mapVersions(files, (file, version) => {
      refuseOtherText(file, names[version]);
      refuseMergeConflict(file, names[version]);
    });
    const { text, conflicts, unrelated } = mergeFiles(files, options.markerSize);
    if (unrelated.length > 0) throw unrelatedFiles(names.base, names[unrelated[0]]);

    const marks = mapVersions(
      files,
      ({ storage }) => storage.hasByteOrderMark && storage.encoding === 'utf-8',
    );
    printDocument(marks[winnerOf(marks) ?? 'ours'] ? BYTE_ORDER_MARK + text : text);
    if (read.some(({ storage }) => storage.encoding !== 'utf-8'))
      warn('The result is UTF-8, where a file was UTF-16.');
    const name = options.name ?? options.out;
    for (const { line, sentId, reasons } of conflicts) {
      const place = `${name === undefined ? 'line ' : `${name}:`}${line + 1}: ${sentId === undefined ? '' : `${sentId}: `}`;
      for (const reason of reasons) warn(place + reason);
    }
    if (conflicts.length === 0) return;
    warn(`Left ${counted(conflicts.length, 'conflict')} between markers. All else is merged.`);
    process.exitCode = LEFT_CONFLICTS;
  });

function markerSize(text: string): number {
  const size = wholeNumber(text);
  if (size < 1 || size > LONGEST_MARKER)
    throw new InvalidArgumentError(`It must be from 1 to ${LONGEST_MARKER}.`);
  return size;
}
