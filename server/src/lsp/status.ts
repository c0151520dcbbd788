/** Tells the client which model each file uses, and which scheme the file is read in. */
import { FILE_STATUS, type FileStatus } from '../protocol/models';
import { activeOrderTask, modelOf } from '../workspace/open/predictions';
import type { OpenFile } from '../workspace/open/workspace';
import { afterUpdate } from './after-update';
import { notify, type Feature } from './session';

export const registerStatus: Feature = (session) => {
  const { workspace } = session;
  const report = afterUpdate((file: OpenFile) => notify(session, FILE_STATUS, statusOf(file)));
  workspace.on('configured', report);
  workspace.on('task', (treebank, _, event) => {
    if (event !== 'progress') workspace.filesOf(treebank).forEach(report);
  });
  return {};
};

function statusOf(file: OpenFile): FileStatus {
  const task = activeOrderTask(file);
  const { kind, label, detail } = modelOf(task);
  return {
    uri: file.document.uri,
    scheme: file.document.dialect.scheme,
    isSchemeDetected: file.isSchemeDetected,
    label,
    detail,
    isReady: kind === 'ready',
    isTraining: task.state === 'running',
  };
}
