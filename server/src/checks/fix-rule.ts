/** "Fix all like it" and `check --fix-rule`: the best fix of each problem that one rule finds, certain or not. */
import { splitBlocks } from '../conllu/blocks';
import { readSentence, type Sentence } from '../conllu/sentence';
import { applyEdits } from '../edits/text-edit';
import { checkSentence } from './check-sentence';
import type { CheckContext } from './context';
import type { Fix, Problem } from './problem';

/** Each fix costs two checks of the sentence, and a sentence with more such faults is wrong as a whole. */
const MAX_FIXES_IN_SENTENCE = 50;

export interface FixedBlock {
  readonly text: string;
  /** In the order in which they were made. The edits of each refer to the text that the one before it left. */
  readonly fixes: readonly Fix[];
}

/**
 * One fix at a time, since each may change what the next should be. A fix that leaves its problem is not made. `check` is
 * given for one of the treebank's own rules.
 */
export function fixRuleInBlock(
  block: string,
  code: string,
  context: CheckContext,
  check = (sentence: Sentence): Problem[] => checkSentence(sentence, context),
): FixedBlock {
  const problemsIn = (text: string): Problem[] =>
    check(readSentence(text, context.dialect.columns)).filter((problem) => problem.code === code);
  const fixes: Fix[] = [];
  const tried = new Set<string>();
  let text = block;
  let problems = problemsIn(text);
  while (tried.size < MAX_FIXES_IN_SENTENCE) {
    const problem = problems.find((candidate) => candidate.fixes?.length && !tried.has(keyOf(candidate)));
    const fix = problem?.fixes?.at(0);
    if (!problem || !fix) break;
    tried.add(keyOf(problem));
    const fixed = applyEdits(text, fix.edits);
    // Positions in a block that has become two no longer count from one line.
    if (splitBlocks(fixed).length > 1) return { text: fixed, fixes: [...fixes, fix] };
    const remaining = problemsIn(fixed);
    const isMended =
      remaining.length < problems.length || !remaining.some((other) => keyOf(other) === keyOf(problem));
    if (!isMended) continue;
    [text, problems] = [fixed, remaining];
    fixes.push(fix);
  }
  return { text, fixes };
}

function keyOf({ span, message }: Problem): string {
  return `${span.line} ${message}`;
}
