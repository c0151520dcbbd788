import { Command, Option } from 'commander';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { drawReport } from '../drawing/report';
import { recordsOf, reportFiles, suffixFor, tablesOf } from '../drawing/report-files';
import type { ReportFile } from '../protocol/report';
import { reportOf } from '../views/report/report';
import { counted } from '../wording/figures';
import { withDiskErrors, writeAtomically } from '../workspace/files/disk';
import { findTreebankFiles } from '../workspace/files/treebank-paths';
import {
  HOW_TO_KEEP_APART,
  measureEachTreebank,
  measureSource,
  perTreebankOption,
  punctuationOption,
  type MeasureOptions,
} from './measure-treebanks';
import { examples } from './options';
import { printDocument, printJson, warn } from './output';
import { checkOutputPath } from './output-guard';
import { readSource } from './read-source';
import { describePooling } from './read-trees';

interface Options extends MeasureOptions {
  readonly export?: string;
}

export const reportCommand: Command = new Command('report')
  .argument('<path...>', 'files or folders, or - for standard input')
  .addOption(punctuationOption())
  .addOption(perTreebankOption())
  .addOption(
    new Option('--format <format>', 'the page, or its tables by name')
      .choices(['html', 'json'])
      .default('html'),
  )
  .addOption(
    new Option(
      '--export <folder>',
      'instead, save every table there as TSV and JSON, and every chart as SVG',
    ).conflicts(['format', 'out']),
  )
  .addHelpText(
    'after',
    examples(
      'stemma report my-treebank/ --out report.html',
      'stemma report latin/ french/ --per-treebank --no-punct --export figures/',
    ),
  )
  .action(async (paths: string[], { punct, perTreebank, format, export: folder }: Options) => {
    if (folder !== undefined) withDiskErrors('write', folder, () => mkdirSync(folder, { recursive: true }));
    const measured = perTreebank
      ? await measureEachTreebank(paths)
      : [await measureSource(readSource(paths, HOW_TO_KEEP_APART))];
    const withPunctuation = reportOf(measured.map((each) => each.withPunctuation));
    const withoutPunctuation = reportOf(measured.map((each) => each.withoutPunctuation));
    const view = punct ? withPunctuation : withoutPunctuation;
    if (folder !== undefined) saveFiles(folder, reportFiles(view, suffixFor(punct)));
    else if (format === 'json')
      printJson(Object.fromEntries(tablesOf(view).map((table) => [table.name, recordsOf(table)])));
    else {
      const warning = perTreebank ? undefined : describePooling(findTreebankFiles(paths));
      printDocument(
        drawReport({ withPunctuation, withoutPunctuation, startsWithoutPunctuation: !punct, warning }),
      );
    }
  });

function saveFiles(folder: string, files: readonly ReportFile[]): void {
  for (const { name } of files) checkOutputPath(join(folder, name), reportCommand);
  for (const { name, content } of files) writeAtomically(join(folder, name), content);
  warn(`Saved ${counted(files.length, 'file')} in ${folder}.`);
}
