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
import { serveCodeActions } from './code-actions';
import { serveCodeLenses } from './code-lenses';
import { serveCommands } from './commands';
import { serveCompareOrders } from './compare-orders';
import { serveDiagnostics } from './diagnostics/diagnostics';
import { ProblemChanges } from './diagnostics/problem-changes';
import { serveDistanceHover } from './distance-hover';
import { serveDocuments } from './documents';
import { serveEditing } from './editing/editing';
import { serveExplain } from './explain';
import { serveGrew } from './grew/grew';
import { serveHover } from './hover';
import { serveLinks } from './links';
import { serveMarkedOrders } from './marked-orders';
import { serveMergeConflicts } from './merge-conflicts';
import { servePanel } from './panel/panel';
import { serveCompareWithParser } from './parsing/compare-with-parser';
import { serveCompleteTrees } from './parsing/complete-trees';
import { servePreviewedEdit } from './previewed-edit';
import { serveRelease } from './release';
import { serveReview } from './review/review';
import { serveSearch } from './search';
import { warnOnce, type ServerFeature, type Session } from './session';
import { serveStatus } from './status';
import { serveTraining } from './training';

/** Hover sections and code actions are listed in this order. */
const FEATURES: readonly ServerFeature[] = [
  serveDiagnostics,
  serveMergeConflicts,
  serveHover,
  serveCodeActions,
  serveDistanceHover,
  serveCompareOrders,
  serveCodeLenses,
  serveCompleteTrees,
  serveCompareWithParser,
  serveEditing,
  servePreviewedEdit,
  serveGrew,
  serveLinks,
  serveMarkedOrders,
  servePanel,
  serveRelease,
  serveReview,
  serveSearch,
  serveExplain,
  serveStatus,
  serveTraining,
  // Last, since it lists the commands of all the others.
  serveCommands,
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
    const capabilities = serveDocuments(session, params, options);
    for (const register of FEATURES) Object.assign(capabilities, register(session));
    return { capabilities, serverInfo: { name: 'stemma', version } };
  });
  connection.listen();
}
