/** The job that counts a treebank's lexicon, for completion and the pickers. */
import { countLexicon, type Lexicon } from '../../lexicon/lexicon';
import type { TreebankSource } from './corpus';
import type { Observer } from './job';
import { sampleSentences } from './sentence-sample';

export function* lexicon(
  { source }: { readonly source: TreebankSource },
  { log }: Observer,
): Generator<Lexicon> {
  yield countLexicon(sampleSentences(source, log));
}
