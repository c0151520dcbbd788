/** Completes features, values and relations from the treebank, and the language's own words. */
import * as vscode from 'vscode';
import { completeNames } from './completion-names';
import type { GrewDocuments } from './grew-documents';

export const COMPLETION_TRIGGERS = ['[', '=', '|', '.', '>', '^', '!'];

const KINDS = {
  relation: vscode.CompletionItemKind.Reference,
  value: vscode.CompletionItemKind.EnumMember,
  feature: vscode.CompletionItemKind.Property,
  keyword: vscode.CompletionItemKind.Keyword,
};

export function grewCompletion(documents: GrewDocuments): vscode.CompletionItemProvider {
  return {
    async provideCompletionItems(document, position, token) {
      const before = document.getText(new vscode.Range(new vscode.Position(0, 0), position));
      const found = completeNames(before, await documents.namesFor(document, token));
      if (!found) return [];
      const range = new vscode.Range(position.translate(0, -found.typed), position);
      return found.names.map((label) =>
        Object.assign(new vscode.CompletionItem(label, KINDS[found.kind]), {
          range,
          filterText: label.replaceAll('"', ''),
        }),
      );
    },
  };
}
