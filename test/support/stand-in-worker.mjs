// Stands in for the server's worker. A job gives its thread's id, and then reports progress until `input.gate` opens.
import { parentPort, threadId } from 'node:worker_threads';

const post = (message) => parentPort.postMessage(message);
let loaded;

parentPort.on('message', ({ kind, input }) => {
  if (kind === 'load') loaded = input;
  if (input.pattern) new RegExp(input.pattern).test(`${'a'.repeat(100)}!`);
  if (input.exits) process.exit(1);
  post({ kind: 'result', result: { threadId, loaded } });
  while (input.gate && Atomics.wait(input.gate, 0, 0, 20) === 'timed-out')
    post({ kind: 'progress', progress: { fraction: 0.5 } });
  post({ kind: 'done', failure: input.failure });
});
