import { once } from 'node:events';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { FILE_STATUS, TRAINING_REPORT } from '../../server/src/protocol/models';
import { PLAN_COMPLETION } from '../../server/src/protocol/parsing';
import { REVIEW_QUEUE, START_REVIEW } from '../../server/src/protocol/review';
import { Task } from '../../server/src/workspace/open/task';
import { block } from '../support/documents';
import { openInServer } from '../support/lsp';
import { treebankWithMistakes } from '../support/mistakes';
import { toyBlocks } from '../support/toy-language';

const NO_REVIEW = { rules: { 'suspicious-arc': 'off' } };

describe('background work', () => {
  it('is not started by a look at its result, and any client can ask for the review', async () => {
    const { client, document } = await openInServer(
      { 'a.conllu': treebankWithMistakes(60) },
      { settings: { ...NO_REVIEW, method: 'avg' } },
    );
    const queue = () => client.request(REVIEW_QUEUE, { uri: document.uri });
    await queue();
    expect(await queue()).toMatchObject({ isRunning: false, findings: [] });
    const action = async () =>
      (await document.codeActions(2)).find(({ title }) => title.startsWith('Review the'));
    await document.run((await action())!);
    expect(await queue()).toMatchObject({ isRunning: true });
    expect(await action()).toBeUndefined();
  });

  it('keeps no completion waiting, and ends at shutdown', async () => {
    const text = block('ta/DET/_/_ bano/NOUN/_/_ tavu/VERB/_/_', 'half') + toyBlocks(300).join('');
    const { client, document } = await openInServer(
      { 'a.conllu': text },
      { isStemmaClient: true, settings: { method: 'gnn' } },
    );
    const { uri } = document;
    await client.when(TRAINING_REPORT, ({ fraction }) => fraction > 0);
    client.notify(START_REVIEW, { uri });
    expect(await client.request(PLAN_COMPLETION, { uri, lines: { first: 0, last: 0 } })).toHaveProperty(
      'edits',
    );
    expect(client.all(FILE_STATUS).at(-1)).toMatchObject({ isTraining: true });
    await client.connection.sendRequest('shutdown');
    client.send('exit', undefined);
    expect(await once(client.server, 'exit')).toEqual([0, null]);
  });

  it('is not done again for a treebank that is closed, until it is opened again', async () => {
    let isOpen = true;
    const plan = {
      async *run() {
        yield 'result';
      },
      changesToRerun: () => 1,
    };
    const task = new Task(plan, { isOpen: () => isOpen, notify: () => undefined });
    await task.request('automatic').wait();
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    isOpen = false;
    task.markStale();
    vi.runAllTimers();
    expect(task.state).toBe('done');
    isOpen = true;
    task.rerunIfStale();
    vi.runAllTimers();
    expect(task.state).toBe('running');
  });
});
