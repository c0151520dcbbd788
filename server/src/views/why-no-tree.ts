/** Of all that the checks find in a sentence, what keeps it from being a tree. */
import { checkSentence } from '../checks/check-sentence';
import type { CheckContext } from '../checks/context';
import type { Problem } from '../checks/problem';
import { cellSpan } from '../conllu/row';
import type { Sentence } from '../conllu/sentence';
import type { ProblemView } from '../protocol/sentence-view';

/** The editor lists them all. */
const MOST_PROBLEMS = 4;

/** Never empty. A rule that the user has turned off still stops the tree, so its message is given here. */
export function whyNoTree(sentence: Sentence, context: CheckContext): ProblemView[] {
  if (sentence.words.length === 0) return [{ message: 'There are no words here yet.', line: 0 }];
  if (sentence.words[0].columns.index.HEAD < 0)
    return [{ message: 'The file has no HEAD column.', line: sentence.words[0].line }];
  const problems = checkSentence(sentence, { ...context, level: 2, severities: {} })
    .filter((problem) => problem.severity !== 'info' && concernsTheTree(problem, sentence))
    .slice(0, MOST_PROBLEMS)
    .map(({ message, span }) => ({ message, line: span.line }));
  const message = 'Its words must be numbered from 1, have all their columns, and lead to one root.';
  return problems.length > 0 ? problems : [{ message, line: sentence.words[0].line }];
}

function concernsTheTree({ span }: Problem, { rows, strays }: Sentence): boolean {
  const row = rows.find(({ line }) => line === span.line);
  if (!row) return strays.some(({ line }) => line === span.line);
  return (
    !row.hasAllColumns ||
    [cellSpan(row, 'ID'), cellSpan(row, 'HEAD')].some(({ start }) => start === span.start)
  );
}
