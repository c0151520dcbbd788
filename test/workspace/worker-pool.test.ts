import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { lastResult } from '../../server/src/workspace/jobs/job';
import { PRIORITY, WorkerPool } from '../../server/src/workspace/jobs/worker-pool';

function startPool() {
  const pool = new WorkerPool(() => undefined, join(__dirname, '../support/stand-in-worker.mjs'));
  onTestFinished(() => pool.close());
  const begun: string[] = [];
  /** A job that runs until it is finished. `begun` gets its name each time that a worker takes it up. */
  const hold = (name: string, options: object) => {
    const gate = new Int32Array(new SharedArrayBuffer(4));
    const onProgress = ({ fraction }) => fraction === 0 && begun.push(name);
    const ended = lastResult(pool.run('job', { gate }, { ...options, onProgress })).catch((error) => error);
    return { ended, finish: () => (Atomics.store(gate, 0, 1), ended) };
  };
  const run = (input = {}) => lastResult(pool.run('job', input));
  return { pool, begun, hold, run };
}
const automatic = (priority: number) => ({ lane: 'automatic', priority: () => priority });

describe('jobs', () => {
  it('that are quick wait for no long ones, which wait for their lane’s few workers', async () => {
    const { begun, hold, run } = startPool();
    for (const name of ['a1', 'a2']) hold(name, { lane: 'automatic' });
    const [first] = ['r1', 'r2', 'r3'].map((name) => hold(name, { lane: 'requested' }));
    expect(await run()).toEqual(await run());
    expect(begun).toEqual(['a1', 'r1', 'r2']);
    await first.finish();
    await expect.poll(() => begun).toEqual(['a1', 'r1', 'r2', 'r3']);
  });

  it('of the visible treebank take the automatic lane over, and those of a closed one never start', async () => {
    const { begun, hold, run } = startPool();
    hold('closed', automatic(PRIORITY.closed));
    const hidden = hold('hidden', automatic(PRIORITY.hidden));
    const later = hold('later', automatic(PRIORITY.hidden));
    const visible = hold('visible', automatic(PRIORITY.visible));
    await expect.poll(() => begun, { timeout: 20_000 }).toEqual(['hidden', 'visible']);
    await Promise.all([visible, hidden, later].map((job) => job.finish()));
    await run();
    expect(begun).toEqual(['hidden', 'visible', 'later', 'hidden']);
  });

  it('can be aborted, running or waiting, and the lane goes on', async () => {
    const { begun, hold } = startPool();
    const abort = new AbortController();
    const aborted = ['running', 'waiting'].map((name) =>
      hold(name, { lane: 'automatic', signal: abort.signal }),
    );
    const next = hold('next', { lane: 'automatic' });
    await expect.poll(() => begun).toEqual(['running']);
    abort.abort();
    for (const { ended } of aborted) expect(await ended).toMatchObject({ name: 'AbortError' });
    await next.finish();
    expect(begun).toEqual(['running', 'next']);
  });

  it('that fail, or whose worker dies, say so and leave the pool working', async () => {
    const { run } = startPool();
    await expect(run({ failure: 'No such file.' })).rejects.toThrow('No such file.');
    await expect(run({ exits: true })).rejects.toThrow('The worker was stopped.');
    expect(await run()).toHaveProperty('threadId');
  });
});

describe('a service', () => {
  const counting = () => {
    let loads = 0;
    return { name: 'service', input: () => ++loads };
  };

  it('is loaded once, for questions that come together or after other jobs', async () => {
    const { pool, run } = startPool();
    const service = counting();
    const [first, second] = await Promise.all([pool.ask(service, {}), pool.ask(service, {})]);
    expect((await run()).threadId).not.toBe(first.threadId);
    await expect(pool.ask(service, { failure: 'A bad question.' })).rejects.toThrow('A bad question.');
    expect([second, await pool.ask(service, {})]).toEqual([first, first]);
    expect(first.loaded).toBe(1);
  });

  it('is killed when a regular expression runs away, and is loaded again', async () => {
    const { pool } = startPool();
    const service = counting();
    await expect(pool.ask(service, { pattern: '^(a+)+$' }, { timeLimitMs: 50 })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
    expect((await pool.ask(service, {})).loaded).toBe(2);
  });

  it('that was used longest ago makes room, when there are more than the pool has workers', async () => {
    const { pool } = startPool();
    const services = Array.from({ length: 7 }, counting);
    for (const service of services) await pool.ask(service, {});
    expect((await pool.ask(services[1], {})).loaded).toBe(1);
    expect((await pool.ask(services[0], {})).loaded).toBe(2);
  });
});
