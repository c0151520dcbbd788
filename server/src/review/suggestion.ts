import { checkSentence } from '../checks/check-sentence';
import type { CheckContext } from '../checks/context';
import { cellSpan } from '../conllu/row';
import type { Span } from '../conllu/span';
import { readSentence, type Sentence } from '../conllu/sentence';
import { reattach } from '../edits/reattach';
import { isRefusal } from '../edits/result';
import { applyEdits, type TextEdit } from '../edits/text-edit';
import type { Arc } from '../tree/arc';

/** The cell that the arc would change first. */
export function spanOf({ words }: Sentence, { word, head }: Arc): Span {
  return cellSpan(words[word - 1], words[word - 1].head === String(head) ? 'DEPREL' : 'HEAD');
}

/** The edits that give a word this arc, with DEPS in step. Nothing if they would make a cycle or a new error. */
export function editsFor(
  sentence: Sentence,
  arc: Arc,
  context: CheckContext,
): readonly TextEdit[] | undefined {
  const { columns, scheme } = context.dialect;
  const result = reattach(
    sentence,
    sentence.words[arc.word - 1],
    { head: String(arc.head), deprel: arc.deprel },
    scheme,
  );
  if (isRefusal(result)) return undefined;
  // A rule that the user's settings silence still stands between the treebank and its release.
  const errorsIn = (each: Sentence): string[] =>
    checkSentence(each, { ...context, isStrict: true })
      .filter(({ severity }) => severity === 'error')
      .map(({ code, span }) => `${code} ${span.line}`);
  const after = errorsIn(readSentence(applyEdits(sentence.text, result.edits), columns));
  const before = after.length > 0 ? errorsIn(sentence) : [];
  return after.every((error) => before.includes(error)) ? result.edits : undefined;
}
