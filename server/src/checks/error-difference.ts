/** Which validation errors a sentence's changes bring in, and which they mend. */
import { countLineEnds, splitBlocks } from '../conllu/blocks';
import { readSentence, type Sentence } from '../conllu/sentence';
import { applyEdits, type LabelledEdits } from '../edits/text-edit';
import { listOf } from '../wording/lists';
import { checkSentence } from './check-sentence';
import type { CheckContext } from './context';
import type { Problem } from './problem';

interface ErrorDifference {
  readonly addedErrors: readonly string[];
  readonly removedErrors: readonly string[];
}

const NO_DIFFERENCE: ErrorDifference = { addedErrors: [], removedErrors: [] };

/** Changes whose errors do not add up depend on each other, and come back as one. */
export function withErrorDifferences(
  sentence: Sentence,
  changes: readonly LabelledEdits[],
  context: CheckContext,
): (LabelledEdits & ErrorDifference)[] {
  const errorsOf = (each: Sentence): Problem[] =>
    checkSentence(each, context).filter(({ severity }) => severity === 'error');
  const before = errorsOf(sentence);
  const judged = (change: LabelledEdits): LabelledEdits & ErrorDifference => {
    const text = applyEdits(sentence.text, change.edits);
    const keepsLines = countLineEnds(text) === sentence.lineEnds;
    const kindOf = ({ code, span }: Problem): string => (keepsLines ? `${code} ${span.line}` : code);
    const after = splitBlocks(text).flatMap((block) =>
      errorsOf(readSentence(block, context.dialect.columns)),
    );
    return {
      ...change,
      addedErrors: surplus(after, before, kindOf),
      removedErrors: surplus(before, after, kindOf),
    };
  };
  const label = listOf([...new Set(changes.map((change) => change.label))], 'and');
  const whole = judged({ label, edits: changes.flatMap(({ edits }) => edits) });
  if (changes.length === 1) return [whole];
  if (whole.addedErrors.length + whole.removedErrors.length === 0)
    return changes.map((change) => ({ ...change, ...NO_DIFFERENCE }));
  const parts = changes.map(judged);
  const addsUp = (kind: keyof ErrorDifference): boolean =>
    parts.reduce((sum, part) => sum + part[kind].length, 0) === whole[kind].length;
  return addsUp('addedErrors') && addsUp('removedErrors') ? parts : [whole];
}

/** The messages of the errors beyond the others' number of that kind. One that only words itself anew is the same. */
function surplus(
  errors: readonly Problem[],
  others: readonly Problem[],
  kindOf: (error: Problem) => string,
): string[] {
  let unpaired = [...errors];
  let partners = others;
  for (const keyOf of [({ code, message }: Problem) => code + message, kindOf]) {
    partners = partners.filter((other) => {
      const index = unpaired.findIndex((error) => keyOf(error) === keyOf(other));
      if (index >= 0) unpaired = unpaired.toSpliced(index, 1);
      return index < 0;
    });
  }
  return unpaired.map(({ message }) => message);
}
