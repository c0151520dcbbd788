import { Command } from 'commander';
import { drawReport } from '../drawing/report';
import { writeAtomically } from '../workspace/files/disk';
import { lastResult } from '../workspace/jobs/job';
import { report } from '../workspace/jobs/report';
import { examples } from './options';
import { warn, withProgress } from './output';
import { checkOutputPath } from './output-path';
import { readSource } from './read-source';

export const reportCommand = new Command('report')
  .argument('<path...>', 'files or folders, reported as one treebank, or - for standard input')
  .option('--out <file>', 'where to write it, instead of standard output')
  .addHelpText('after', examples('stemma report my-treebank/ --out report.html'))
  .action(async (paths: string[], { out }: { out?: string }) => {
    if (out !== undefined) checkOutputPath(out);
    const source = readSource(paths);
    const view = await withProgress('Learning word order', (onProgress) =>
      lastResult(report({ source }, { onProgress, log: warn })),
    );
    const html = drawReport(view);
    if (out === undefined) process.stdout.write(html);
    else writeAtomically(out, html);
  });
