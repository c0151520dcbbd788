/** Above a request, a rule and a strategy: how often it matches, and a link that runs it. */
import * as vscode from 'vscode';
import type { GrewFilePart } from '../../../server/src/protocol/grew-files';
import { SHOW_SEARCH } from '../../../server/src/protocol/search';
import { counted } from '../../../server/src/wording/figures';
import type { GrewDocuments } from './grew-documents';
import { REWRITE } from './rewrite';

class CountLens extends vscode.CodeLens {
  constructor(
    readonly document: vscode.TextDocument,
    readonly part: GrewFilePart,
  ) {
    super(document.lineAt(part.line).range);
  }
}

export function grewLenses(
  documents: GrewDocuments,
  onDidChangeCodeLenses: vscode.Event<void>,
): vscode.CodeLensProvider {
  return {
    onDidChangeCodeLenses,
    async provideCodeLenses(document, token) {
      const report = await documents.examine(document, token);
      if (token.isCancellationRequested) return [];
      return report?.parts.flatMap((part) => {
        const rewrite = {
          title: 'Rewrite…',
          tooltip: 'Preview what it changes',
          command: REWRITE,
          arguments: [{ uri: document.uri.toString(), strategy: part.strategy }],
        };
        return [
          ...(part.kind === 'strategy' ? [] : [new CountLens(document, part)]),
          ...(part.strategy === undefined
            ? []
            : [new vscode.CodeLens(document.lineAt(part.line).range, rewrite)]),
        ];
      });
    },
    async resolveCodeLens({ document, part, range }: CountLens, token) {
      const uri = await documents.treebankFor(document);
      const { count, treebank = '', limit } = (await documents.examine(document, token, part.name)) ?? {};
      const title =
        count === undefined
          ? (limit ?? (uri ? '…' : 'Open a treebank to count the matches'))
          : `${counted(count, 'match', 'matches')} in ${treebank}`;
      const query = { request: part.request };
      const canShow = uri !== undefined && part.request !== undefined;
      return new vscode.CodeLens(range, {
        title,
        command: canShow ? SHOW_SEARCH : '',
        arguments: [{ uri, query }],
      });
    },
  };
}
