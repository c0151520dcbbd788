/** Earlier versions of a file, from VS Code's own git extension. */
import * as vscode from 'vscode';
import type { Refusal } from '../../server/src/protocol/editing';

export interface Commit {
  readonly hash: string;
  readonly message: string;
  readonly authorName?: string;
  readonly authorDate?: Date;
}

/** The parts of the git extension's API, version 1, that are used. */
export interface GitRepository {
  readonly state: {
    readonly HEAD?: { readonly commit?: string };
    readonly onDidChange: vscode.Event<void>;
  };
  buffer(ref: string, path: string): Promise<Uint8Array>;
  log(options: { maxEntries: number; path: string }): Promise<Commit[]>;
  getRefs(query: { sort: 'committerdate' }): Promise<{ readonly name?: string }[]>;
}

interface GitExtension {
  readonly enabled: boolean;
  getAPI(version: 1): {
    openRepository(root: vscode.Uri): Promise<GitRepository | null>;
  };
}

export async function repositoryOf(uri: vscode.Uri): Promise<GitRepository | Refusal> {
  const extension = await vscode.extensions.getExtension<GitExtension>('vscode.git')?.activate();
  if (!extension?.enabled)
    return { refusal: 'VS Code’s git is off: it needs git installed, a trusted folder, and “git.enabled”.' };
  const git = extension.getAPI(1);
  const repository = uri.scheme === 'file' && (await git.openRepository(vscode.Uri.joinPath(uri, '..')));
  return repository || { refusal: 'This file is not in a git repository that VS Code has open.' };
}

/** `ref` is any revision, or `:1` for the base of a merge that is under way. */
export async function readAt(uri: vscode.Uri, ref: string): Promise<Uint8Array | Refusal> {
  const repository = await repositoryOf(uri);
  if ('refusal' in repository) return repository;
  const missing = { refusal: `Git has no version of this file at “${ref}”.` };
  // Git would take it for an option.
  if (ref.startsWith('-')) return missing;
  return repository.buffer(ref, uri.fsPath).catch(() => missing);
}
