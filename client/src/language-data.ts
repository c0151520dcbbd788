/** Downloads UD's language data when asked, offers that once, and shows how far the checks go. */
import * as vscode from 'vscode';
import { FILE_STATUS } from '../../server/src/protocol/models';
import { DOWNLOAD_LANGUAGE_DATA, type LevelStatus } from '../../server/src/protocol/release';
import { counted } from '../../server/src/wording/figures';
import { wasRefused } from './editing/plans';
import type { Feature } from './feature';

export const DOWNLOAD_COMMAND = 'stemma.downloadLanguageData';
/** The key in the extension's global state. */
const WAS_OFFERED = 'wasLanguageDataOffered';

export const registerLanguageData: Feature = (server, { globalState, globalStorageUri }) => {
  const address = (): string =>
    vscode.workspace.getConfiguration('stemma').get('languageDataAddress', '').trim();
  const offer = async (): Promise<void> => {
    void globalState.update(WAS_OFFERED, true);
    const answer = await vscode.window.showInformationMessage(
      'With UD’s language data, Stemma also checks this language’s own features, relations and auxiliaries. It is a download of 5 MB, which sends nothing of your treebank.',
      'Download',
    );
    if (answer) await vscode.commands.executeCommand(DOWNLOAD_COMMAND);
  };

  return [
    server.on(FILE_STATUS, ({ uri, checks }) => {
      const isSample = vscode.Uri.parse(uri).fsPath.startsWith(globalStorageUri.fsPath);
      if (checks.wantsData && !isSample && address() !== '' && !globalState.get(WAS_OFFERED)) void offer();
    }),
    vscode.commands.registerCommand(DOWNLOAD_COMMAND, async () => {
      if (address() === '')
        return void vscode.window.showInformationMessage(
          'Downloading is off, since the setting “stemma.languageDataAddress” is empty.',
        );
      const outcome = await vscode.window.withProgress(
        {
          location: vscode.ProgressLocation.Notification,
          title: 'Downloading UD’s language data',
          cancellable: true,
        },
        (_, token) => server.request(DOWNLOAD_LANGUAGE_DATA, { address: address() }, token),
      );
      if (!outcome || wasRefused(outcome)) return;
      void vscode.window.showInformationMessage(
        `Stemma has today’s data on ${counted(outcome.languages, 'language')}, and checks their treebanks up to level 5.`,
      );
    }),
  ];
};

export function showLevel(item: vscode.LanguageStatusItem, { level, data }: LevelStatus): void {
  item.text = `Checks up to level ${level}`;
  item.detail = data ? `language data of ${data.date}` : 'no language data';
  item.command =
    data?.isDownloaded === false
      ? undefined
      : { title: data ? 'Update' : 'Download', command: DOWNLOAD_COMMAND };
}
