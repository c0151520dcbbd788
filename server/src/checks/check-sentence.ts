import type { Sentence } from '../conllu/sentence';
import { needsSingleRoot, readHeads, rootsOf } from '../tree/tree';
import type { CheckContext } from './context';
import { byPosition, type Problem } from './problem';
import { checkColumns } from './rules/columns';
import { checkFinished, checkHeads } from './rules/heads';
import { checkIds } from './rules/ids';
import { reportExcess } from './rules/limits';
import { checkLines } from './rules/lines';
import { checkProjectivity } from './rules/projectivity';
import { reportInto, severityOf, silencedCodes } from './severity';

/** The problems that one block shows by itself, in order. `check-file.ts` has those that need other blocks. */
export function checkSentence(sentence: Sentence, context: CheckContext): Problem[] {
  const problems: Problem[] = [];
  const silenced = silencedCodes(sentence);
  const report = reportInto(problems, context, silenced);
  const { scheme, columns } = context.dialect;
  if (sentence.excess) reportExcess(sentence.excess, report);
  checkLines(sentence, report);
  checkColumns(sentence, report);
  checkFinished(sentence, scheme !== 'other', report);
  if (checkIds(sentence, report) && columns.index.HEAD >= 0) {
    const heads = readHeads(sentence.words);
    if (
      checkHeads(sentence.words, heads, report) &&
      (!needsSingleRoot(scheme) || rootsOf(heads).length === 1)
    ) {
      checkProjectivity(
        sentence,
        heads,
        severityOf('punct-is-nonproj', context, silenced) !== undefined,
        report,
      );
    }
  }
  return problems.sort(byPosition);
}
