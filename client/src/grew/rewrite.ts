/** The commands that rewrite a treebank: with a rule file, or with a rule that repeats a correction. */
import * as vscode from 'vscode';
import {
  CHANGE_EVERYWHERE,
  DRAFT_RULE,
  REWRITE_TREEBANK,
  type RewriteParams,
} from '../../../server/src/protocol/rewrite';
import { withoutLinks } from '../../../server/src/wording/notifications';
import { cursorLine, givenLine, openDocument, treebankEditor } from '../documents';
import type { Server } from '../server';
import { GREW_LANGUAGE, grewFileOf, isGrew, type GrewDocuments } from './grew-documents';
import { ruleText } from './rule-text';

/** A lens gives it the URI of the rule file and a strategy. Without them it asks. */
export const REWRITE = 'stemma.rewrite';

const tell = (message: string): void => void vscode.window.showInformationMessage(withoutLinks(message));

export function rewriteCommands(server: Server, documents: GrewDocuments): vscode.Disposable[] {
  const rewrite = async (rules: vscode.TextDocument, strategy: string, treebank?: string): Promise<void> => {
    const uri = treebank ?? (await documents.treebankFor(rules));
    if (uri === undefined) {
      tell('Open a file of the treebank first.');
      return;
    }
    const params: RewriteParams = { uri, rules: grewFileOf(rules), strategy };
    await vscode.commands.executeCommand(REWRITE_TREEBANK, params);
  };

  const pickStrategy = async (rules: vscode.TextDocument): Promise<string | undefined> => {
    const { parts = [], errors = [] } = (await documents.examine(rules)) ?? {};
    const items = parts
      .flatMap(({ kind, name, strategy }) =>
        strategy === undefined ? [] : { label: name, description: kind, strategy },
      )
      .sort((a, b) => Number(b.label === 'main') - Number(a.label === 'main'));
    if (items.length > 0)
      return (
        items.length === 1 ? items[0] : await vscode.window.showQuickPick(items, { title: 'Rewrite with' })
      )?.strategy;
    const error = errors.at(0);
    tell(
      error
        ? `Line ${error.line}, column ${error.column}: ${error.message}`
        : 'This file has no strategy, and no rule with commands.',
    );
    return undefined;
  };

  return [
    vscode.commands.registerCommand(REWRITE, async (given?: { uri?: string; strategy?: string }) => {
      const rules = given?.uri === undefined ? await chooseRuleFile() : openDocument(given.uri);
      const strategy = rules && (given?.strategy ?? (await pickStrategy(rules)));
      if (rules && strategy !== undefined) await rewrite(rules, strategy);
    }),
    vscode.commands.registerCommand(CHANGE_EVERYWHERE, async (given?: unknown) => {
      const editor = treebankEditor();
      const target = givenLine(given) ?? (editor && cursorLine(editor));
      const draft = target && (await server.request(DRAFT_RULE, target));
      if (!target || !draft) {
        tell(
          'Correct a word first, and leave the cursor on its line. A new head must be a neighbour, a sibling or the old head’s head.',
        );
        return;
      }
      const picked = await vscode.window.showQuickPick(
        draft.traits.map((trait) => ({ ...trait, picked: trait.isPicked })),
        {
          canPickMany: true,
          title: `${draft.change}, in every word that also has…`,
          placeHolder: 'Tick what matters',
        },
      );
      if (!picked) return;
      const rules = await vscode.workspace.openTextDocument({
        language: GREW_LANGUAGE,
        content: ruleText(draft, picked),
      });
      await vscode.window.showTextDocument(rules, vscode.ViewColumn.Two);
      await rewrite(rules, `Onf(${draft.name})`, target.uri);
    }),
  ];
}

async function chooseRuleFile(): Promise<vscode.TextDocument | undefined> {
  const active = vscode.window.activeTextEditor?.document;
  if (active && isGrew(active)) return active;
  const chosen = await vscode.window.showOpenDialog({
    openLabel: 'Rewrite',
    filters: { 'Grew rules': ['grs'] },
  });
  return chosen && vscode.workspace.openTextDocument(chosen[0]);
}
