import * as vscode from 'vscode';
import { registerChanges } from './changes/changes';
import { registerChecks } from './checks';
import { registerContextKeys } from './context-keys';
import { registerEditing } from './editing/editing';
import type { Feature } from './feature';
import { registerGrew } from './grew/grew';
import { registerLanguageData } from './language-data';
import { registerLinks } from './links';
import { registerMarkedOrders } from './marked-orders';
import { registerMergeConflicts } from './merge-conflicts';
import { registerModels } from './models';
import { registerPanel } from './panel/panel';
import { registerParsing } from './parsing';
import { registerPreview } from './preview/preview';
import { registerRelease } from './release';
import { registerQueue } from './review/queue';
import { registerReport } from './review/report';
import { registerSample } from './sample';
import { registerSearch } from './search/search';
import { Server } from './server';
import { registerStatus } from './status';
import { registerVisibleLines } from './visible-lines';

const FEATURES: readonly Feature[] = [
  registerVisibleLines,
  registerContextKeys,
  registerStatus,
  registerChecks,
  registerLanguageData,
  registerRelease,
  registerLinks,
  registerMergeConflicts,
  registerModels,
  registerMarkedOrders,
  registerSample,
  registerEditing,
  registerPreview,
  registerGrew,
  registerParsing,
  registerPanel,
  registerChanges,
  registerQueue,
  registerReport,
  registerSearch,
];

let running: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const server = (running = new Server(context));
  context.subscriptions.push(
    ...FEATURES.flatMap((register) => register(server, context)),
    vscode.commands.registerCommand('stemma.showLog', () => server.client.outputChannel.show()),
    vscode.commands.registerCommand('stemma.restartServer', () => server.restart()),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.restart()),
  );
  await server.client.start();
}

export async function deactivate(): Promise<void> {
  await running?.dispose();
}
