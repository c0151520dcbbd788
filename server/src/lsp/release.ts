/** Downloads the language data, and checks a treebank's folder for a release. */
import { dirname } from 'node:path';
import type { CancellationToken } from 'vscode-languageserver/node';
import type { Refusal } from '../edits/result';
import { CHECK_RELEASE, DOWNLOAD_LANGUAGE_DATA } from '../protocol/release';
import { lastResult } from '../workspace/jobs/job';
import { messageOf } from '../workspace/user-error';
import { MAX_DIAGNOSTICS } from './diagnostics/ranking';
import { handle, signalOf, type ServerFeature } from './session';

export const serveRelease: ServerFeature = (session) => {
  const { workspace } = session;
  handle(session, DOWNLOAD_LANGUAGE_DATA, async ({ address }, token) => {
    const outcome = await outcomeOf(
      workspace.workers.run(
        'updateLanguageData',
        { address },
        { lane: 'requested', signal: signalOf(token) },
      ),
      token,
    );
    if (outcome && 'languages' in outcome) for (const file of workspace.files) workspace.configure(file);
    return outcome;
  });
  handle(session, CHECK_RELEASE, ({ uri }, token) => {
    const file = workspace.file(uri);
    if (file?.document.path === undefined)
      return { refusal: 'Save the file in the treebank’s folder first.' };
    const { language, languageData, isUntrusted } = file.settings;
    const input = {
      folder: dirname(file.document.path),
      options: { language, languageData, isUntrusted },
      maxProblems: MAX_DIAGNOSTICS,
    };
    return outcomeOf(
      workspace.workers.run('reportOnRelease', input, { lane: 'requested', signal: signalOf(token) }),
      token,
    );
  });
  return {};
};

function outcomeOf<Result>(
  results: AsyncIterable<Result>,
  token: CancellationToken,
): Promise<Result | Refusal | null> {
  return lastResult(results).catch((error: unknown) =>
    token.isCancellationRequested ? null : { refusal: messageOf(error) },
  );
}
