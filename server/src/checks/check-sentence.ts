import type { Sentence } from '../conllu/sentence';
import { readHeads, treeOf } from '../tree/tree';
import type { CheckContext } from './context';
import { byPosition, type Problem } from './problem';
import { checkHeads } from './rules/heads';
import { checkProjectivity } from './rules/projectivity';
import { reportInto, silencedCodes } from './severity';

/** The problems that one block shows by itself, in order. `check-file.ts` has those that need other blocks. */
export function checkSentence(sentence: Sentence, context: CheckContext): Problem[] {
  const problems: Problem[] = [];
  const report = reportInto(problems, context, silencedCodes(sentence));
  const heads = readHeads(sentence.words);
  checkHeads(sentence.words, heads, report);
  if (treeOf(sentence, context.dialect.scheme)) checkProjectivity(sentence.words, heads, report);
  return problems.sort(byPosition);
}
