/** Goes to a sent_id anywhere in the treebanks of the open files. */
import { SymbolKind, type SymbolInformation } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import type { IndexedSentence } from '../../workspace/jobs/sentence-index';
import type { Document } from '../../workspace/open/document';
import type { OpenTreebank } from '../../workspace/open/open-treebank';
import type { ServerFeature } from '../session';
import { headingAt } from './headings';

type FileIndex = readonly [uri: string, sentences: readonly IndexedSentence[]];

const MAX_MATCHES = 200;

export const serveSentenceSearch: ServerFeature = ({ connection, workspace }) => {
  connection.onWorkspaceSymbol(async ({ query }) => {
    const closed = await Promise.all(workspace.treebanks.map(indexOfClosedFiles));
    const files = [...workspace.files.map(({ document }) => indexOfDocument(document)), ...closed.flat()];
    const wanted = query.trim().toLowerCase();
    return (
      files
        .flatMap(([uri, sentences]) =>
          sentences.flatMap((sentence) =>
            sentence.sentId.toLowerCase().includes(wanted) ? [{ uri, ...sentence }] : [],
          ),
        )
        // The shortest match is the exact one, if there is one.
        .sort((a, b) => a.sentId.length - b.sentId.length)
        .filter(({ sentId }) => sentId !== '')
        .slice(0, MAX_MATCHES)
        .map(({ uri, sentId, line }): SymbolInformation => {
          const start = { line, character: 0 };
          return { name: sentId, kind: SymbolKind.String, location: { uri, range: { start, end: start } } };
        })
    );
  });
  return { workspaceSymbolProvider: true };
};

function indexOfDocument({ uri, blocks }: Document): FileIndex {
  const sentences = blocks.flatMap((block) => {
    const { sentId } = headingAt(block);
    return sentId ? [{ sentId: sentId.value, line: block.firstLine + sentId.line }] : [];
  });
  return [uri, sentences];
}

async function indexOfClosedFiles(treebank: OpenTreebank): Promise<FileIndex[]> {
  if (treebank.identity.path === undefined || treebank.documents.size === 0) return [];
  const task = treebank.task('sentence index', {
    run: (run) => treebank.inWorker('indexSentences', {}, run),
    // Edits are in open files, which are searched as they are. A change on disk starts it again.
    changesToRerun: () => Infinity,
  });
  await task.request('quick').wait();
  const open = [...treebank.documents];
  return [...(task.result ?? [])].flatMap(([path, sentences]): FileIndex[] =>
    open.some((document) => document.isAt(path)) ? [] : [[URI.file(path).toString(), sentences]],
  );
}
