/** Turns paragraphs of plain text into unannotated sentences, where they stand. */
import { parse } from 'node:path';
import { CodeActionKind, type TextEdit } from 'vscode-languageserver/node';
import { lineEndOf } from '../../conllu/blocks';
import { linesOfSentences, proseLines } from '../../edits/plain-text';
import { freeIdsAfter } from '../../edits/sentence-ids';
import { PLAN_SENTENCES } from '../../protocol/editing';
import { lastResult } from '../../workspace/jobs/job';
import type { Block } from '../../workspace/open/document';
import type { OpenFile, Workspace } from '../../workspace/open/workspace';
import { textEditsOf, workspaceEditOf } from '../places';
import { handle, signalOf, type ServerFeature } from '../session';
import { headingAt, sentIdsInUse } from './headings';

export const servePlainText: ServerFeature = (session) => {
  const { workspace } = session;
  session.actionSources.push(({ file, block, sentence }) =>
    proseLines(sentence).length === 0
      ? []
      : [
          {
            title: 'Turn this paragraph into sentences',
            kind: CodeActionKind.RefactorRewrite,
            makeEdit: async () => workspaceEditOf(session, file, await convert(workspace, file, [block])),
          },
        ],
  );
  handle(session, PLAN_SENTENCES, async ({ uri, lines }, token) => {
    const file = workspace.file(uri);
    const version = file?.document.version;
    const blocks = file?.document.blocksBetween(lines.first, lines.last) ?? [];
    const edits = file ? await convert(workspace, file, blocks, signalOf(token)) : [];
    if (version === undefined || edits.length === 0) {
      return {
        refusal: 'There is no plain text here. Paste some, with a blank line between it and any sentence.',
      };
    }
    // The first word comes after the sent_id and the text.
    return { version, edits, focusLine: edits[0].range.start.line + 2 };
  });
  return {};
};

/** The edits are for the file as it is at the call. */
async function convert(
  workspace: Workspace,
  file: OpenFile,
  blocks: readonly Block[],
  signal?: AbortSignal,
): Promise<TextEdit[]> {
  const { document, treebank } = file;
  const found = blocks.flatMap((block) => {
    const sentence = document.readOnce(block);
    const prose = proseLines(sentence);
    return prose.length === 0 ? [] : { block, sentence, prose };
  });
  if (found.length === 0) return [];
  const paragraphs = found.map(({ prose }) => prose.map(({ text }) => text).join('\n'));
  const tokenised = await lastResult(
    treebank.inWorker('tokenise', { paragraphs }, { lane: 'quick', signal }),
  );
  const sentIds = freeIdsAfter(sentIdBefore(file, found[0].block), sentIdsInUse(workspace, file));
  return found.flatMap(({ block, sentence, prose }, index) => {
    const lines = linesOfSentences(tokenised[index], document.dialect.columns, sentIds);
    const start = { line: prose[0].line, character: 0 };
    const last = sentence.blanks.at(-1) ?? prose[prose.length - 1];
    // Blank lines at the end of a block are replaced too, so that just one is left.
    const end = /[\r\n]$/.test(block.text)
      ? { line: last.line + 1, character: 0 }
      : { line: last.line, character: last.text.length };
    const lineEnd = lineEndOf(block.text);
    return textEditsOf(block, [{ start, end, text: lines.join(lineEnd) + lineEnd }]);
  });
}

/** New sentences count on from it. The first of a file is named after the file. */
function sentIdBefore({ document }: OpenFile, { firstLine }: Block): string {
  const before = document.blocks.findLast((block) => block.firstLine < firstLine && headingAt(block).sentId);
  const name = document.path === undefined ? 's' : `${parse(document.path).name.replace(/\s+/g, '_')}-`;
  return (before && headingAt(before).sentId?.value) ?? `${name}0`;
}
