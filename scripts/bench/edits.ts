/** Tries every structural edit on every row of a sample of each file's sentences, between their neighbours. */
import { Command } from 'commander';
import { readSentence, type Sentence } from '../../server/src/conllu/sentence';
import type { StructuralEdit } from '../../server/src/protocol/editing';
import { countLexicon } from '../../server/src/lexicon/lexicon';
import { precedentsIn } from '../../server/src/lexicon/precedents';
import { readTreebankFile } from '../../server/src/workspace/files/treebank-file';
import { restoreTokens } from './edit-tokens';
import { errorsOf, operationsOn, tryEdit, type Trial } from './edit-trial';

const FAULTS_SHOWN = 10;
/** The most that splits, merges and expansions of words may leave with a new error. */
const TARGET_SHARE = 0.01;
const EDITS_WITH_TARGET: readonly string[] = ['splitWord', 'mergeWithNext', 'expandToToken'];

interface Totals {
  made: number;
  refused: number;
  /** Left an error at level 3, or a cell unfinished that was not. */
  'new error': number;
  /** Of those, the ones whose notes do not name the error. */
  unsaid: number;
  /** Changed an arc of another word to stay valid. */
  repaired: number;
  /** Left an error of the format, or changed another sentence. */
  faulty: number;
}

function tryFile(path: string, sampleSize: number): Map<string, Totals> {
  const { blocks, dialect } = readTreebankFile(path);
  const sentences = blocks.map((block) => readSentence(block, dialect.columns));
  const precedents = precedentsIn(countLexicon(sentences));
  const byKind = new Map<string, Totals>();
  const seen = { sentences: 0, invalid: 0, rows: 0, faults: 0 };
  const step = Math.max((blocks.length - 2) / sampleSize, 1);
  for (let place = 1; place < blocks.length - 1.5; place += step) {
    const index = Math.floor(place);
    if (sentences.slice(index, index + 2).some((sentence) => errorsOf(sentence, dialect).length > 0)) {
      seen.invalid++;
      continue;
    }
    seen.sentences++;
    const sentence = sentences[index];
    sentence.rows.forEach((row, rowIndex) => {
      const variant = seen.rows++;
      for (const drawn of operationsOn(sentence, row, variant)) {
        const operation = withRealForms(drawn, sentences, variant);
        const at = { block: 1, row: rowIndex };
        const trial = tryEdit(blocks.slice(index - 1, index + 2), dialect, at, operation, precedents);
        count(byKind, operation.kind, trial);
        const shown = trial && [
          ...trial.faults,
          ...(EDITS_WITH_TARGET.includes(operation.kind) ? trial.errors : []),
        ];
        if (shown?.length && seen.faults++ < FAULTS_SHOWN)
          console.error(`Sentence ${index + 1}, row ${row.id}:`, operation, shown);
      }
    });
  }
  console.log(
    `${path}: ${seen.sentences} sentences and ${seen.rows} rows. ${seen.invalid} more were invalid before.`,
  );
  const { tokens, restored } = restoreTokens(sentences, dialect);
  console.log(
    `Multiword tokens merged and expanded again: ${tokens}, of which ${restored} are as they were.`,
  );
  return byKind;
}

/** Every other insertion and expansion gets words of the treebank, which have precedents, wherever they may not fit. */
function withRealForms(
  operation: StructuralEdit,
  sentences: readonly Sentence[],
  variant: number,
): StructuralEdit {
  const { words } = sentences[variant % sentences.length];
  const forms = words.map(({ form }) => form).slice(variant % words.length);
  if (variant % 2 === 0 || forms.length < 2) return operation;
  if (operation.kind === 'expandToToken') return { ...operation, forms: forms.slice(0, 2) };
  return operation.kind === 'insertWord' && operation.side === 'before'
    ? { ...operation, form: forms[0] }
    : operation;
}

function count(byKind: Map<string, Totals>, kind: string, trial: Trial | undefined): void {
  const totals = byKind.get(kind) ?? {
    made: 0,
    refused: 0,
    'new error': 0,
    unsaid: 0,
    repaired: 0,
    faulty: 0,
  };
  byKind.set(kind, totals);
  totals[trial ? 'made' : 'refused']++;
  if (!trial) return;
  const says = (start: string): boolean => trial.notes.some((note) => note.startsWith(start));
  if (trial.errors.length > 0) totals['new error']++;
  if (trial.errors.length > 0 && !says('Left to do')) totals.unsaid++;
  if (says('To keep the tree valid')) totals.repaired++;
  if (trial.faults.length > 0) totals.faulty++;
}

new Command('edits')
  .argument('<files...>', 'CoNLL-U files')
  .option('--sentences <count>', 'how many of each file, evenly spread', Number, 300)
  .action((files: string[], { sentences }: { sentences: number }) => {
    for (const path of files) {
      const byKind = tryFile(path, sentences);
      console.table(Object.fromEntries(byKind));
      for (const [kind, totals] of byKind) {
        const missesTarget =
          EDITS_WITH_TARGET.includes(kind) && totals['new error'] > TARGET_SHARE * totals.made;
        if (missesTarget || totals.faulty > 0) process.exitCode = 1;
      }
    }
  })
  .parse();
