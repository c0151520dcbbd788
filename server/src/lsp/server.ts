import { Console } from 'node:console';
import {
  createConnection,
  ProposedFeatures,
  type InitializeParams,
  type InitializeResult,
} from 'vscode-languageserver/node';
import { version } from '../../../package.json';
import type { InitializationOptions } from '../protocol/session';
import { userCacheFolder } from '../workspace/files/cache';
import { scheduleAutomaticWork } from '../workspace/open/automatic-work';
import { Workspace } from '../workspace/open/workspace';
import { registerCodeActions } from './code-actions';
import { registerCodeLenses } from './code-lenses';
import { registerCommands } from './commands';
import { registerCompareOrders } from './compare-orders';
import { registerDiagnostics } from './diagnostics/diagnostics';
import { ProblemChanges } from './diagnostics/problem-changes';
import { registerDistanceHover } from './distance-hover';
import { registerDocuments } from './documents';
import { registerEditing } from './editing/editing';
import { registerExplain } from './explain';
import { registerGrew } from './grew/grew';
import { registerHover } from './hover';
import { registerLinks } from './links';
import { registerMarkedOrders } from './marked-orders';
import { registerMergeConflicts } from './merge-conflicts';
import { registerPanel } from './panel/panel';
import { registerCompareWithParser } from './parsing/compare-with-parser';
import { registerCompleteTrees } from './parsing/complete-trees';
import { registerPreviewedEdit } from './previewed-edit';
import { registerRelease } from './release';
import { registerReview } from './review/review';
import { registerSearch } from './search';
import { warnOnce, type Feature, type Session } from './session';
import { registerStatus } from './status';
import { registerTraining } from './training';

/** Hover sections and code actions are listed in this order. */
const FEATURES: readonly Feature[] = [
  registerDiagnostics,
  registerMergeConflicts,
  registerHover,
  registerCodeActions,
  registerDistanceHover,
  registerCompareOrders,
  registerCodeLenses,
  registerCompleteTrees,
  registerCompareWithParser,
  registerEditing,
  registerPreviewedEdit,
  registerGrew,
  registerLinks,
  registerMarkedOrders,
  registerPanel,
  registerRelease,
  registerReview,
  registerSearch,
  registerExplain,
  registerStatus,
  registerTraining,
  // Last, since it lists the commands of all the others.
  registerCommands,
];

export function startServer(): void {
  // A library that prints must not break into the protocol.
  globalThis.console = new Console(process.stderr);
  const connection = createConnection(ProposedFeatures.all, process.stdin, process.stdout);
  connection.onInitialize((params: InitializeParams): InitializeResult => {
    const options = (params.initializationOptions ?? {}) as InitializationOptions;
    const workspace = new Workspace({
      cacheFolder: options.cacheFolder ?? userCacheFolder(),
      pickedModels: new Map(Object.entries(options.pickedModels ?? {})),
      log: (message) => connection.console.info(message),
      warn: warnOnce(connection),
    });
    scheduleAutomaticWork(workspace);
    connection.onShutdown(() => workspace.shutDown());
    const session: Session = {
      connection,
      workspace,
      capabilities: params.capabilities,
      isStemmaClient: options.isStemmaClient === true,
      hoverSources: [],
      actionSources: [],
      problemSources: [],
      problemChanges: new ProblemChanges(),
      commands: new Map(),
    };
    const capabilities = registerDocuments(session, params, options);
    for (const register of FEATURES) Object.assign(capabilities, register(session));
    return { capabilities, serverInfo: { name: 'stemma', version } };
  });
  connection.listen();
}
