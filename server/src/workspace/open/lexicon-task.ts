/** The lexicon of an open file's treebank. It is counted when first requested, and again as the treebank changes. */
import { EMPTY_LEXICON, type Lexicon } from '../../lexicon/lexicon';
import type { Task } from './task';
import type { OpenFile } from './workspace';

/** After this the annotator gets the scheme's inventory, and the treebank's own counts the next time. */
const FIRST_COUNT_WAIT_MS = 5000;

/** Starts the count if there has been none, and waits only for that first one. */
export async function requestLexicon(file: OpenFile): Promise<Lexicon> {
  await lexiconTask(file).request('quick').waitForResult(FIRST_COUNT_WAIT_MS);
  return currentLexicon(file);
}

/** Empty until a count that was requested has ended. */
export function currentLexicon(file: OpenFile): Lexicon {
  return lexiconTask(file).result ?? EMPTY_LEXICON;
}

function lexiconTask({ treebank }: OpenFile): Task<Lexicon> {
  return treebank.task('lexicon', {
    run: (run) => treebank.inWorker('lexicon', {}, run),
    // A small treebank is counted again at every pause in typing, and a large one less often.
    changesToRerun: ({ sentences }) => Math.ceil((sentences + 1) / 500),
  });
}
