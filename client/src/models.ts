/** Training a word-order model on command, and picking the one that a treebank uses. */
import * as vscode from 'vscode';
import {
  CANCEL_TRAINING,
  MODEL_CHOICES,
  ORDER_METHOD_SUMMARIES,
  ORDER_METHODS,
  PICK_MODEL,
  TRAIN,
  type ModelChoice,
  type OrderMethod,
} from '../../server/src/protocol/models';
import { SHOW_TRAINING } from '../../server/src/protocol/panel';
import { treebankCommand } from './documents';
import type { Feature } from './feature';
import { withoutIcons, withoutLinks } from './plain';
import { PICKED_MODELS, type Server } from './server';

interface Item extends vscode.QuickPickItem {
  readonly run?: () => unknown;
}

export const registerModels: Feature = (server, { globalState }) => {
  const use = async (uri: string, choice: ModelChoice | undefined): Promise<void> => {
    const treebank = await server.request(PICK_MODEL, { uri, choice });
    if (treebank === null) return;
    await globalState.update(PICKED_MODELS, {
      ...globalState.get<object>(PICKED_MODELS),
      [treebank]: choice,
    });
  };
  const targetOf = (document: vscode.TextDocument): Target => {
    const uri = document.uri.toString();
    return { server, document, uri, use: (choice) => use(uri, choice) };
  };
  return [
    treebankCommand('stemma.trainModel', ({ document }) => pickAndTrain(targetOf(document))),
    treebankCommand('stemma.pickModel', ({ document }) => pickModel(targetOf(document))),
    vscode.commands.registerCommand('stemma.cancelTraining', () => server.notify(CANCEL_TRAINING, null)),
  ];
};

interface Target {
  readonly server: Server;
  readonly document: vscode.TextDocument;
  readonly uri: string;
  /** Picks the model of the document's treebank, and remembers it. */
  readonly use: (choice: ModelChoice | undefined) => Promise<void>;
}

async function pickAndTrain(target: Target): Promise<void> {
  const items = ORDER_METHODS.map((method) => ({
    label: method,
    description: ORDER_METHOD_SUMMARIES[method],
    run: () => train(target, method),
  }));
  await choose('Train a word-order model on this treebank', items);
}

async function train({ server, uri, use }: Target, method: OrderMethod): Promise<void> {
  const outcome = server.request(TRAIN, { uri, method });
  void vscode.commands.executeCommand(SHOW_TRAINING);
  const { state, isReady, detail } = await outcome;
  // The server reports a failure itself, and whoever cancelled knows.
  if (state !== 'done') return;
  const choices = await server.request(MODEL_CHOICES, { uri });
  const canUse = isReady && choices && nameOf(choices.picked ?? choices.ofSettings) !== method;
  void vscode.window
    .showInformationMessage(withoutLinks(detail), ...(canUse ? ['Use It'] : []))
    .then((answer) => (answer ? use({ method }) : undefined));
}

async function pickModel(target: Target): Promise<void> {
  const { server, uri, use } = target;
  const choices = await server.request(MODEL_CHOICES, { uri });
  if (!choices) return;
  const active = choices.picked ?? choices.ofSettings;
  const mark = (isActive: boolean): vscode.ThemeIcon => new vscode.ThemeIcon(isActive ? 'check' : 'blank');
  const separator = (label: string): Item => ({ label, kind: vscode.QuickPickItemKind.Separator });
  const backToSettings = {
    label: 'As the settings say',
    iconPath: new vscode.ThemeIcon('gear'),
    description: nameOf(choices.ofSettings),
    run: () => use(undefined),
  };
  await choose('Pick the word-order model of this treebank', [
    separator('trained on this treebank'),
    ...ORDER_METHODS.map((method) => ({
      label: method,
      iconPath: mark(method === nameOf(active)),
      description: ORDER_METHOD_SUMMARIES[method],
      run: () => use({ method }),
    })),
    separator('trained elsewhere'),
    {
      label: 'A saved model…',
      iconPath: mark('path' in active),
      description: 'path' in active ? nameOf(active) : 'a file made by “stemma train”',
      run: () => useSavedModel(target),
    },
    separator(''),
    ...(choices.picked ? [backToSettings] : []),
    { label: 'Train again…', iconPath: new vscode.ThemeIcon('sync'), run: () => pickAndTrain(target) },
  ]);
}

async function choose(title: string, items: readonly Item[]): Promise<void> {
  await (await vscode.window.showQuickPick(items, { title }))?.run?.();
}

function nameOf(choice: ModelChoice): string {
  return 'method' in choice ? choice.method : withoutIcons(choice.path);
}

async function useSavedModel({ document, use }: Target): Promise<void> {
  const picked = await vscode.window.showOpenDialog({
    title: 'Pick a word-order model',
    defaultUri: document.isUntitled ? undefined : vscode.Uri.joinPath(document.uri, '..'),
    filters: { 'Stemma models': ['stemma'], 'All files': ['*'] },
  });
  if (picked) await use({ path: picked[0].fsPath });
}
