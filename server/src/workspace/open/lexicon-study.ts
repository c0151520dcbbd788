/** The habits of an open file's treebank. They are counted when first asked for, and again as it changes. */
import { setTimeout as pause } from 'node:timers/promises';
import { EMPTY_LEXICON, type Lexicon } from '../../review/lexicon';
import type { Study } from './study';
import type { OpenFile } from './workspace';

/** After this the annotator gets the scheme's inventory, and the habits the next time. */
const PATIENCE_MS = 5000;

/** Waits only for the first count. */
export async function lexiconOf(file: OpenFile): Promise<Lexicon> {
  const study = lexiconStudy(file);
  if (!study.result) await Promise.race([study.ended, pause(PATIENCE_MS, undefined, { ref: false })]);
  return lexiconNow(file);
}

export function lexiconNow(file: OpenFile): Lexicon {
  return lexiconStudy(file).result ?? EMPTY_LEXICON;
}

function lexiconStudy({ treebank }: OpenFile): Study<Lexicon> {
  return treebank.study('lexicon', {
    run: (run) => treebank.inWorker('lexicon', { source: treebank.source() }, run),
    // A small treebank is counted again at every pause in typing, and a large one less often.
    changesToRedo: ({ sentences }) => Math.ceil((sentences + 1) / 500),
  });
}
