/** A finding's suggestion as edits of its sentence. */
import { checkSentence } from '../checks/check-sentence';
import type { CheckContext } from '../checks/context';
import type { Problem } from '../checks/problem';
import { parseDeps } from '../conllu/cell-lists';
import { cellSpan } from '../conllu/row';
import type { Span } from '../conllu/span';
import { readSentence, type Sentence } from '../conllu/sentence';
import { attach } from '../edits/arcs';
import { watchEnhancedGraph } from '../edits/enhanced-graph';
import { isRefusal } from '../edits/result';
import { applyEdits, type TextEdit } from '../edits/text-edit';
import { editSentence } from '../edits/write';
import type { FindingText } from '../protocol/findings';
import { treeOf } from '../tree/graph';

type Suggested = Pick<FindingText, 'changes'>;

/** The cell that the suggestion would change first. */
export function spanOf({ words }: Sentence, { changes: [{ word, column }] }: Suggested): Span {
  return cellSpan(words[word - 1], column);
}

/** The edits that make the changes, with DEPS in step. Nothing if they would make a cycle or a new error. */
export function editsFor(
  sentence: Sentence,
  suggested: Suggested,
  context: CheckContext,
): readonly TextEdit[] | undefined {
  return trySuggestion(sentence, suggested, context)?.edits;
}

export interface SuggestionEffect {
  readonly edits: readonly TextEdit[];
  /** The problems that the edits remove. */
  readonly mended: readonly Problem[];
}

/** As `editsFor`, with what the edits do to the sentence's problems. */
export function trySuggestion(
  sentence: Sentence,
  { changes }: Suggested,
  context: CheckContext,
): SuggestionEffect | undefined {
  const { columns, scheme } = context.dialect;
  if (changes.some(({ column }) => columns.index[column] < 0)) return undefined;
  const result = editSentence(sentence, ({ rows, rowFor, resolve }) => {
    const reconnect = watchEnhancedGraph(rows, scheme);
    for (const { word, column, value } of changes) {
      const row = rowFor(sentence.words[word - 1]);
      if (column === 'HEAD') attach(row, resolve(value), row.deprel);
      else if (column === 'DEPREL') attach(row, row.head, value);
      else if (column === 'DEPS')
        row.deps = parseDeps(value).map((arc) => ({ ...arc, head: resolve(arc.head) }));
      else row[column.toLowerCase() as Lowercase<typeof column>] = value;
    }
    reconnect(rows);
    return undefined;
  });
  if (isRefusal(result)) return undefined;
  const changed = readSentence(applyEdits(sentence.text, result.edits), columns);
  if (!treeOf(changed, scheme)) return undefined;
  // A rule that the user's settings silence still stands between the treebank and its release.
  const [before, after] = [sentence, changed].map((each) =>
    checkSentence(each, { ...context, isStrict: true }),
  );
  if (problemsNotIn(after, before).some(({ severity }) => severity === 'error')) return undefined;
  return { edits: result.edits, mended: problemsNotIn(before, after) };
}

function problemsNotIn(problems: readonly Problem[], others: readonly Problem[]): Problem[] {
  return problems.filter(
    ({ code, span }) => !others.some((other) => other.code === code && other.span.line === span.line),
  );
}
