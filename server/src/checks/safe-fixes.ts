/** Where a sentence is not what the rules take it for, their fixes would be guesses. */
import type { Sentence } from '../conllu/sentence';
import { isAllSpace } from '../conllu/white-space';
import { canApplyEdits, isInMergeConflict } from '../edits/editable';
import type { Problem } from './problem';

export function withSafeFixes(problems: Problem[], sentence: Sentence): Problem[] {
  const { rows, strays, comments, artifacts } = sentence;
  const isMereText =
    comments.length === 0 &&
    rows.length + strays.length > 0 &&
    !rows.some((row) => row.hasAllColumns || row.irregularStarts);
  const spaceTokens = rows.filter(({ form }) => isAllSpace(form)).map(({ line }) => line);
  if (!artifacts && !isMereText && spaceTokens.length === 0) return problems;
  return problems.map((problem) => {
    const { code, span, fixes, fileFix } = problem;
    const isAboutSpaceToken =
      spaceTokens.includes(span.line) || (spaceTokens.length > 0 && code === 'text-trailing-whitespace');
    const isGuess = isMereText || (isAboutSpaceToken && code !== 'missing-empty-line');
    return {
      ...problem,
      fixes: fixes
        ?.filter(({ edits }) => canApplyEdits(sentence, edits))
        .map((fix) => (isGuess ? { ...fix, isCertain: false } : fix)),
      fileFix: isMereText || isInMergeConflict(sentence) ? undefined : fileFix,
    };
  });
}
