/** Progress, failures and cancellation of all background work, and training and picking a model on command. */
import { setTimeout as pause } from 'node:timers/promises';
import type { WorkDoneProgressServerReporter } from 'vscode-languageserver/node';
import { CANCEL_TRAINING, MODEL_CHOICES, PICK_MODEL, TRAIN, TRAINING_REPORT } from '../protocol/models';
import { activeOrderTask, modelOf, orderTask } from '../workspace/open/predictions';
import type { Task } from '../workspace/open/task';
import { handle, listen, notify, type ServerFeature } from './session';

/** Work that ends sooner, such as reading the cache, would only flicker. */
const UNANNOUNCED_MS = 700;

export const serveTraining: ServerFeature = (session) => {
  const { connection, workspace } = session;
  /** A task is listed from when a worker takes it up, and has its reporter a little later. */
  const reporters = new Map<Task, WorkDoneProgressServerReporter | undefined>();

  const showProgress = async (task: Task, title: string): Promise<void> => {
    reporters.set(task, undefined);
    const ended = task.wait().then(() => reporters.delete(task));
    if (await Promise.race([ended, pause(UNANNOUNCED_MS, false)])) return;
    const reporter = await connection.window.createWorkDoneProgress();
    reporter.begin(title, 0, undefined, true);
    reporter.token.onCancellationRequested(() => task.stop('cancelled'));
    if (reporters.has(task)) reporters.set(task, reporter);
    await ended;
    reporter.done();
  };

  workspace.on('task', (treebank, task, event) => {
    const { state, fraction, curve, failure = '', plan } = task;
    if (event === 'progress' && plan.title) {
      if (!reporters.has(task)) showProgress(task, plan.title).catch(() => undefined);
      reporters.get(task)?.report(Math.floor(100 * fraction), `${Math.floor(100 * fraction)}%`);
    }
    if (event === 'ended' && state === 'failed')
      workspace.host.warn(plan.title ? `${plan.title} failed. ${failure}` : failure);
    if (plan.method)
      notify(session, TRAINING_REPORT, {
        treebank: treebank.name,
        method: plan.method,
        state: state === 'idle' ? 'cancelled' : state,
        fraction,
        curve,
      });
  });

  handle(session, TRAIN, async ({ uri, method }) => {
    const file = workspace.file(uri);
    if (!file) return { state: 'failed' as const, isReady: false, detail: 'The file is not open.' };
    const task = orderTask(file, method).start('requested', { mayReuse: false });
    await task.wait();
    const model = modelOf(task);
    return {
      state: task.state,
      isReady: model.kind === 'ready' && model.origin === 'self-trained',
      detail: model.detail,
    };
  });
  handle(session, MODEL_CHOICES, ({ uri }) => {
    const file = workspace.file(uri);
    if (!file) return null;
    return {
      picked: workspace.host.pickedModels.get(file.treebank.identity.key),
      ofSettings: file.settings.model,
    };
  });
  handle(session, PICK_MODEL, ({ uri, choice }) => {
    const file = workspace.file(uri);
    if (!file) return null;
    workspace.pickModel(file.treebank, choice);
    // A saved model is read anew, since its file may have been trained again.
    if ('path' in file.model) activeOrderTask(file).start('quick');
    else activeOrderTask(file).resume('requested');
    const { key, path } = file.treebank.identity;
    return path === undefined ? null : key;
  });
  listen(session, CANCEL_TRAINING, () => {
    for (const { tasks } of workspace.treebanks) {
      for (const task of tasks) if (task.plan.title) task.stop('cancelled');
    }
  });
  return {};
};
