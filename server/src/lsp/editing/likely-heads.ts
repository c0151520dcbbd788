import { setTimeout as pause } from 'node:timers/promises';
import { isRefusal } from '../../edits/result';
import type { Lexicon } from '../../lexicon/lexicon';
import { lexiconHeadScorer, rankPossibleHeads, type RankedHead } from '../../lexicon/heads';
import type { WordId } from '../../tree/tree';
import { currentParser } from '../../workspace/open/parser-task';
import type { RowPlace } from './rows';

/** A parser that is still starting, or busy with a long sentence, must not hold up a list. */
const PARSER_WAIT_MS = 500;

/** The root and every other word, the likeliest head first: by the parser if there is one, and else by the lexicon. */
export async function likelyHeads(place: RowPlace, lexicon: Lexicon): Promise<RankedHead[]> {
  const { file, sentence, row } = place;
  const word = sentence.words.indexOf(row) + 1;
  const ranking = await parsersRanking(place, word);
  if (!ranking)
    return rankPossibleHeads(sentence, word, lexiconHeadScorer(lexicon, file.document.dialect.scheme));
  const scores = new Int32Array(sentence.words.length + 1);
  ranking.forEach((head, rank) => (scores[head] = -rank));
  return rankPossibleHeads(sentence, word, () => scores);
}

async function parsersRanking(
  { file, block }: RowPlace,
  word: WordId,
): Promise<readonly WordId[] | undefined> {
  const asked = currentParser(file)?.ask(file, block, { kind: 'rankHeads', word });
  const answer = await Promise.race([asked?.catch(() => undefined), pause(PARSER_WAIT_MS, undefined)]);
  return answer && !isRefusal(answer) ? answer : undefined;
}
