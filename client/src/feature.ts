import type * as vscode from 'vscode';
import type { Server } from './server';

/** Sets up a feature's commands and listeners before the server starts, and gives what must be disposed of. */
export type Feature = (server: Server, context: vscode.ExtensionContext) => readonly { dispose(): unknown }[];
