/** Asks which version a file is to be compared with. */
import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { FileComparisonParams } from '../../../server/src/protocol/comparison';
import type { Refusal } from '../../../server/src/protocol/editing';
import { readAt, repositoryOf } from '../git';
import { withoutIcons } from '../plain';

/** Another file, or a git revision of the same one. */
export type OtherVersion = { readonly file: vscode.Uri } | { readonly ref: string; readonly name: string };

interface Offer extends vscode.QuickPickItem {
  readonly choose?: () => OtherVersion | Thenable<OtherVersion | undefined>;
}

export const LAST_COMMIT: OtherVersion = { ref: 'HEAD', name: 'The last commit' };

const MOST_OFFERED = 30;

export async function pickOtherVersion(uri: vscode.Uri): Promise<OtherVersion | undefined> {
  const offer = await vscode.window.showQuickPick(offersFor(uri), {
    title: `Compare ${basename(uri.path)} with`,
    matchOnDescription: true,
  });
  return offer?.choose?.();
}

export async function paramsFor(
  uri: vscode.Uri,
  version: OtherVersion,
): Promise<FileComparisonParams | Refusal> {
  if ('file' in version) {
    const { file } = version;
    if (file.toString() === uri.toString()) return { refusal: 'That is the same file. Choose another.' };
    const areNamedAlike = basename(file.path) === basename(uri.path);
    const [own, other] = [uri, file].map((each) =>
      areNamedAlike ? vscode.workspace.asRelativePath(each) : basename(each.path),
    );
    return { uri: uri.toString(), names: { own, other }, ownSide: 'old', other: { uri: file.toString() } };
  }
  const bytes = await readAt(uri, version.ref);
  if ('refusal' in bytes) return bytes;
  const names = { own: basename(uri.path), other: version.name };
  return {
    uri: uri.toString(),
    names,
    ownSide: 'new',
    other: { content: Buffer.from(bytes).toString('base64') },
  };
}

async function offersFor(uri: vscode.Uri): Promise<Offer[]> {
  const folder = vscode.Uri.joinPath(uri, '..');
  const [repository, neighbours] = await Promise.all([
    repositoryOf(uri),
    uri.scheme === 'file'
      ? vscode.workspace.findFiles(new vscode.RelativePattern(folder, '*.conllu'), null, MOST_OFFERED)
      : [],
  ]);
  const anotherFile = { label: '$(folder-opened) Another File…', choose: () => askForFile(folder) };
  const files = section(
    'files beside it',
    neighbours
      .filter((file) => file.toString() !== uri.toString())
      .sort((a, b) => a.path.localeCompare(b.path))
      .map((file) => ({ label: `$(file) ${withoutIcons(basename(file.path))}`, choose: () => ({ file }) })),
  );
  if ('refusal' in repository) return [{ ...anotherFile, detail: repository.refusal }, ...files];

  // A repository with no commit yet has no log.
  const [commits, refs] = await Promise.all([
    repository.log({ maxEntries: MOST_OFFERED, path: uri.fsPath }).catch(() => []),
    repository.getRefs({ sort: 'committerdate' }),
  ]);
  return [
    { label: '$(git-commit) The Last Commit', choose: () => LAST_COMMIT },
    anotherFile,
    { label: '$(edit) Any Revision…', choose: askForRevision },
    ...files,
    ...section(
      'branches and tags',
      refs
        .slice(0, MOST_OFFERED)
        .flatMap(({ name }) =>
          name ? { label: `$(git-branch) ${withoutIcons(name)}`, choose: () => ({ ref: name, name }) } : [],
        ),
    ),
    ...section(
      'commits of this file',
      commits.map(({ hash, message, authorName = '', authorDate }) => ({
        label: `$(git-commit) ${withoutIcons(message.split('\n')[0])}`,
        description: withoutIcons(
          `${hash.slice(0, 7)} ${authorName} ${authorDate?.toLocaleDateString() ?? ''}`,
        ),
        choose: () => ({ ref: hash, name: `Commit ${hash.slice(0, 7)}` }),
      })),
    ),
  ];
}

function section(label: string, offers: readonly Offer[]): Offer[] {
  return [{ label, kind: vscode.QuickPickItemKind.Separator }, ...offers];
}

async function askForFile(folder: vscode.Uri): Promise<OtherVersion | undefined> {
  const defaultUri = folder.scheme === 'file' ? folder : undefined;
  const file = (
    await vscode.window.showOpenDialog({ defaultUri, title: 'Compare with', openLabel: 'Compare' })
  )?.at(0);
  return file && { file };
}

async function askForRevision(): Promise<OtherVersion | undefined> {
  const ref = (
    await vscode.window.showInputBox({ prompt: 'A branch, a tag or a commit', placeHolder: 'HEAD~3' })
  )?.trim();
  return ref ? { ref, name: ref } : undefined;
}
