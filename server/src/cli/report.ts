import { Command } from 'commander';
import { drawReport } from '../drawing/report';
import { lastResult } from '../workspace/jobs/job';
import { report } from '../workspace/jobs/report';
import { examples } from './options';
import { printDocument, warn, withProgress } from './output';
import { readSource } from './read-source';

export const reportCommand = new Command('report')
  .argument('<path...>', 'files or folders, reported as one treebank, or - for standard input')
  .addHelpText('after', examples('stemma report my-treebank/ --out report.html'))
  .action(async (paths: string[]) => {
    const source = readSource(paths);
    const view = await withProgress('Learning word order', (onProgress) =>
      lastResult(report({ source }, { onProgress, log: warn })),
    );
    printDocument(drawReport(view));
  });
