/** Tells the client which model speaks for each file, and which scheme the file is read in. */
import { FILE_STATUS, type FileStatus } from '../protocol/models';
import { activeOrderStudy, modelOf } from '../workspace/open/predictions';
import type { OpenFile } from '../workspace/open/workspace';
import { notify, type Feature } from './session';

export const registerStatus: Feature = (session) => {
  const { workspace } = session;
  const report = (file: OpenFile): void => notify(session, FILE_STATUS, statusOf(file));
  // Asking for the status is also what starts the training of a file that has just been opened.
  workspace.on('configured', report);
  workspace.on('study', (treebank, _, event) => {
    if (event !== 'progress') workspace.filesOf(treebank).forEach(report);
  });
  workspace.on('disk', (path) => {
    for (const file of workspace.files) if (file.settings.model === path) activeOrderStudy(file).start();
  });
  return {};
};

function statusOf(file: OpenFile): FileStatus {
  const study = activeOrderStudy(file);
  const { kind, label, detail } = modelOf(study);
  return {
    uri: file.document.uri,
    scheme: file.document.dialect.scheme,
    isSchemeDetected: file.isSchemeDetected,
    label,
    detail,
    isReady: kind === 'ready',
    isTraining: study.state === 'running',
  };
}
