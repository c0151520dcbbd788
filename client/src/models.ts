/** Training a word-order model on command, and choosing the one that speaks. */
import * as vscode from 'vscode';
import {
  CANCEL_TRAINING,
  ORDER_METHOD_SUMMARIES,
  ORDER_METHODS,
  TRAIN,
  type OrderMethod,
} from '../../server/src/protocol/models';
import { SHOW_TRAINING } from '../../server/src/protocol/panel';
import { treebankCommand } from './documents';
import type { Feature } from './feature';
import { withoutLinks } from './plain';
import type { Server } from './server';
import { changeSetting, settingsOf } from './settings';

interface Choice extends vscode.QuickPickItem {
  readonly run?: () => unknown;
}

export const registerModels: Feature = (server) => [
  treebankCommand('stemma.trainModel', ({ document }) => pickAndTrain(server, document)),
  treebankCommand('stemma.pickModel', ({ document }) => pickModel(server, document)),
  vscode.commands.registerCommand('stemma.cancelTraining', () => server.notify(CANCEL_TRAINING, null)),
];

async function pickAndTrain(server: Server, document: vscode.TextDocument): Promise<void> {
  const choices = ORDER_METHODS.map((method) => ({
    label: method,
    description: ORDER_METHOD_SUMMARIES[method],
    run: () => train(server, document, method),
  }));
  await choose('Train a word-order model on this treebank', choices);
}

async function train(server: Server, document: vscode.TextDocument, method: OrderMethod): Promise<void> {
  const outcome = server.request(TRAIN, { uri: document.uri.toString(), method });
  void vscode.commands.executeCommand(SHOW_TRAINING);
  const { state, isReady, detail } = await outcome;
  // The server reports a failure itself, and whoever cancelled knows.
  if (state !== 'done') return;
  const offers = isReady && activeMethod(document) !== method ? ['Use It'] : [];
  void vscode.window
    .showInformationMessage(withoutLinks(detail), ...offers)
    .then((answer) => (answer ? useMethod(document, method) : undefined));
}

async function pickModel(server: Server, document: vscode.TextDocument): Promise<void> {
  const active = activeMethod(document);
  const mark = (isActive: boolean): vscode.ThemeIcon => new vscode.ThemeIcon(isActive ? 'check' : 'blank');
  const separator = (label: string): Choice => ({ label, kind: vscode.QuickPickItemKind.Separator });
  await choose('Pick the word-order model', [
    separator('trained on this treebank'),
    ...ORDER_METHODS.map((method) => ({
      label: method,
      iconPath: mark(method === active),
      description: ORDER_METHOD_SUMMARIES[method],
      run: () => useMethod(document, method),
    })),
    separator('trained elsewhere'),
    {
      label: 'A saved model…',
      iconPath: mark(active === undefined),
      description: settingsOf(document).get<string>('model') || 'a file made by “stemma train”',
      run: () => useSavedModel(document),
    },
    separator(''),
    {
      label: 'Train again…',
      iconPath: new vscode.ThemeIcon('sync'),
      run: () => pickAndTrain(server, document),
    },
  ]);
}

async function choose(title: string, choices: readonly Choice[]): Promise<void> {
  await (await vscode.window.showQuickPick(choices, { title }))?.run?.();
}

/** Nothing while a saved model speaks. */
function activeMethod(document: vscode.TextDocument): string | undefined {
  const settings = settingsOf(document);
  return settings.get('model') ? undefined : settings.get('method');
}

async function useMethod(document: vscode.TextDocument, method: OrderMethod): Promise<void> {
  await changeSetting(document, 'method', method);
  if (settingsOf(document).get('model')) await changeSetting(document, 'model', '');
}

async function useSavedModel(document: vscode.TextDocument): Promise<void> {
  const picked = await vscode.window.showOpenDialog({
    title: 'Pick a word-order model',
    defaultUri: document.isUntitled ? undefined : vscode.Uri.joinPath(document.uri, '..'),
    filters: { 'Stemma models': ['stemma'], 'All files': ['*'] },
  });
  if (picked) await changeSetting(document, 'model', picked[0].fsPath);
}
