/** Tells the client which model each file uses, which scheme the file is read in, and how far it is checked. */
import { FILE_STATUS, type FileStatus } from '../protocol/models';
import type { LevelStatus } from '../protocol/release';
import { dateOfLanguageData, downloadedDataPath } from '../workspace/files/language-data';
import { hasUdPrefix } from '../workspace/files/treebank-paths';
import { activeOrderTask, modelOf } from '../workspace/open/predictions';
import type { OpenFile } from '../workspace/open/workspace';
import { attempt } from '../workspace/user-error';
import { afterUpdate } from './after-update';
import { notify, type ServerFeature } from './session';

export const serveStatus: ServerFeature = (session) => {
  const { workspace } = session;
  const report = afterUpdate((file: OpenFile) => notify(session, FILE_STATUS, statusOf(file)));
  workspace.on('configured', report);
  workspace.on('task', (treebank, _, event) => {
    if (event !== 'progress') workspace.filesOf(treebank).forEach(report);
  });
  return {};
};

function levelStatusOf({ context: { level, languageDataSource: source }, document }: OpenFile): LevelStatus {
  const date =
    source &&
    attempt(
      () => dateOfLanguageData(source),
      () => undefined,
    );
  if (date) return { level, data: { date, isDownloaded: source === downloadedDataPath() }, wantsData: false };
  return { level, wantsData: document.dialect.scheme === 'ud' && hasUdPrefix(document.path ?? '') };
}

function statusOf(file: OpenFile): FileStatus {
  const task = activeOrderTask(file);
  const { kind, label, detail } = modelOf(task);
  return {
    uri: file.document.uri,
    scheme: file.document.dialect.scheme,
    isSchemeDetected: file.isSchemeDetected,
    checks: levelStatusOf(file),
    label,
    detail,
    isReady: kind === 'ready',
    isTraining: task.state === 'running',
  };
}
