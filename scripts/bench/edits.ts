/** Tries every structural edit on every row of a sample of each file's sentences, between their neighbours. */
import { Command } from 'commander';
import { readSentence } from '../../server/src/conllu/sentence';
import { readTreebankFile } from '../../server/src/workspace/files/treebank-file';
import { formatErrors, operationsOn, tryEdit } from './edit-trial';

const FAULTS_SHOWN = 10;

function tryFile(path: string, sampleSize: number): Record<string, number> {
  const { blocks, dialect } = readTreebankFile(path);
  const isValid = (block: string): boolean =>
    formatErrors(readSentence(block, dialect.columns), dialect).length === 0;
  const totals = { sentences: 0, 'invalid before': 0, rows: 0, made: 0, refused: 0, faulty: 0 };
  const step = Math.max((blocks.length - 2) / sampleSize, 1);
  for (let place = 1; place < blocks.length - 1.5; place += step) {
    const window = blocks.slice(Math.floor(place) - 1, Math.floor(place) + 2);
    if (!window.slice(1).every(isValid)) {
      totals['invalid before']++;
      continue;
    }
    const sentence = readSentence(window[1], dialect.columns);
    totals.sentences++;
    sentence.rows.forEach((row, index) => {
      for (const operation of operationsOn(sentence, row, totals.rows++)) {
        const trial = tryEdit(window, dialect, { block: 1, row: index }, operation);
        totals[trial ? 'made' : 'refused']++;
        if (!trial?.faults.length || totals.faulty++ >= FAULTS_SHOWN) continue;
        console.error(`Sentence ${Math.floor(place) + 1}, row ${row.id}:`, operation, trial.faults);
      }
    });
  }
  return totals;
}

new Command('edits')
  .argument('<files...>', 'CoNLL-U files')
  .option('--sentences <count>', 'how many of each file, evenly spread', Number, 300)
  .action((files: string[], { sentences }: { sentences: number }) => {
    const results = files.map((path) => [path, tryFile(path, sentences)] as const);
    console.table(Object.fromEntries(results));
    process.exitCode = results.some(([, { faulty }]) => faulty > 0) ? 1 : 0;
  })
  .parse();
