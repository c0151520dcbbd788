/** Progress and cancellation for all background work, and training on command. */
import { setTimeout as pause } from 'node:timers/promises';
import type { WorkDoneProgressServerReporter } from 'vscode-languageserver/node';
import { CANCEL_TRAINING, TRAIN, TRAINING_REPORT } from '../protocol/models';
import { modelOf, orderStudy } from '../workspace/open/predictions';
import type { Study } from '../workspace/open/study';
import { handle, listen, notify, type Feature } from './session';

/** Work that ends sooner, such as reading the cache, would only flicker. */
const UNANNOUNCED_MS = 700;

export const registerTraining: Feature = (session) => {
  const { connection, workspace } = session;
  const reporters = new Map<Study, WorkDoneProgressServerReporter>();

  const showProgress = async (study: Study, title: string): Promise<void> => {
    const { ended } = study;
    if (await Promise.race([ended.then(() => true), pause(UNANNOUNCED_MS, false)])) return;
    const reporter = await connection.window.createWorkDoneProgress();
    reporter.begin(title, 0, undefined, true);
    reporter.token.onCancellationRequested(() => study.cancel());
    reporters.set(study, reporter);
    await ended;
    if (reporters.get(study) === reporter) reporters.delete(study);
    reporter.done();
  };

  workspace.on('study', (treebank, study, event) => {
    const { state, fraction, curve, plan } = study;
    if (event === 'started' && plan.title) showProgress(study, plan.title).catch(() => undefined);
    if (event === 'progress')
      reporters.get(study)?.report(Math.floor(100 * fraction), `${Math.floor(100 * fraction)}%`);
    if (plan.method)
      notify(session, TRAINING_REPORT, {
        treebank: treebank.name,
        method: plan.method,
        state,
        fraction,
        curve,
      });
  });

  handle(session, TRAIN, async ({ uri, method }) => {
    const file = workspace.file(uri);
    if (!file) return { state: 'failed' as const, isReady: false, detail: 'The file is not open.' };
    const study = orderStudy(file, method);
    study.start(false);
    await study.ended;
    const model = modelOf(study);
    return {
      state: study.state,
      isReady: model.kind === 'ready' && model.origin === 'self-trained',
      detail: model.detail,
    };
  });
  listen(session, CANCEL_TRAINING, () => {
    for (const { studies } of workspace.treebanks) {
      for (const study of studies) if (study.plan.title && study.state === 'running') study.cancel();
    }
  });
  return {};
};
