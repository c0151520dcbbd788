/** The job that finds what accepting a group of findings changes in a treebank. */
import type { FindingText } from '../../protocol/findings';
import { editsFor } from '../../review/suggestion';
import type { Observer } from './job';
import { findTreebankChanges, type ChangesInput, type TreebankChanges } from './treebank-changes';

interface AcceptanceInput extends ChangesInput {
  readonly label: string;
  /** A finding applies to the sentences of its file whose text is `block`, and so to none that has changed since. */
  readonly findings: readonly ({ readonly path: string; readonly block: string } & Pick<
    FindingText,
    'changes'
  >)[];
}

export function* findAcceptedChanges(input: AcceptanceInput, observer: Observer): Generator<TreebankChanges> {
  yield findTreebankChanges(input, observer, (path, context) => {
    const inFile = input.findings.filter((finding) => finding.path === path);
    return ({ sentence }) => {
      const own = inFile.filter(({ block }) => block === sentence.text);
      if (own.length === 0) return [];
      // Suggestions that are each sound may together make a cycle. The others then stay in the queue.
      const edits =
        editsFor(sentence, { changes: own.flatMap(({ changes }) => changes) }, context) ??
        editsFor(sentence, own[0], context);
      return edits ? [{ label: input.label, edits }] : [];
    };
  });
}
