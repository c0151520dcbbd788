import type { Lexicon } from '../../review/lexicon';
import { habitualHeads, rankHeads, type RankedHead } from '../../review/lexicon-heads';
import type { RowPlace } from './rows';

/** The root and every other word, the likeliest head first. */
export function likelyHeads({ file, sentence, row }: RowPlace, lexicon: Lexicon): RankedHead[] {
  const word = sentence.words.indexOf(row) + 1;
  return rankHeads(sentence, word, habitualHeads(lexicon, file.document.dialect.scheme));
}
