/** The mistakes, counts and names that the editor shows in a `.grs` or `.req` file. */
import { EXAMINE_GREW_FILE } from '../../protocol/grew-files';
import { lastResult } from '../../workspace/jobs/job';
import { searchOf } from '../search';
import { handle, signalOf, type ServerFeature } from '../session';

export const serveGrewFiles: ServerFeature = (session) => {
  const { workspace } = session;
  handle(session, EXAMINE_GREW_FILE, ({ uri, file, counted }, token) => {
    const treebank = uri === undefined ? undefined : workspace.file(uri)?.treebank;
    return treebank
      ? searchOf(treebank).run({ file, counted }, { signal: signalOf(token) })
      : lastResult(workspace.workers.run('examineGrewFile', { file }));
  });
  return {};
};
