/** The job that cuts paragraphs into sentences and tokens. It learns anew each time, so the last correction counts. */
import { learnTokeniser, type Tokeniser } from '../../tokeniser/tokeniser';
import type { TreebankSource } from './corpus';
import type { Observer } from './job';
import { sampleSentences } from './sentence-sample';

export function* tokenise(
  { source, paragraphs }: { readonly source: TreebankSource; readonly paragraphs: readonly string[] },
  { log }: Observer,
): Generator<ReturnType<Tokeniser>[]> {
  const tokeniser = learnTokeniser(sampleSentences(source, log));
  yield paragraphs.map((paragraph) => tokeniser(paragraph));
}
