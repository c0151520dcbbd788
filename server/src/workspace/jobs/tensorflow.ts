/** Sets up a TensorFlow.js back end, once in each thread. Import this only when a gnn model is needed. */
import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { gnn } from '../../order/gnn/gnn';
import type { Method } from '../../order/linearizer';
import { messageOf, UserError } from '../user-error';

/** `wasm`, the default, which is the faster on these small networks, or `native` for `@tensorflow/tfjs-node`. */
const BACKEND_VARIABLE = 'STEMMA_TENSORFLOW';

/** Finds packages at run time, out of the bundler's sight. */
const requireInstalled = createRequire(__filename);

let started: Promise<string> | undefined;

export async function loadGnn(log: (message: string) => void): Promise<Method> {
  started ??= startBackend(process.env[BACKEND_VARIABLE] ?? '');
  log(await started);
  return gnn;
}

/** Returns a line for the log. */
async function startBackend(wanted: string): Promise<string> {
  if (!['', 'native', 'wasm'].includes(wanted))
    throw new UserError(`${BACKEND_VARIABLE} is "${wanted}", but must be "native" or "wasm".`);
  // Silences the warnings that a second copy of TensorFlow.js, the native package's, gives as it loads.
  tf.enableProdMode();
  await (wanted === 'native' ? startNative() : startWebAssembly());
  return `TensorFlow.js uses its ${wanted === 'native' ? 'native' : 'WebAssembly'} back end.`;
}

async function startNative(): Promise<void> {
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '3';
  try {
    requireInstalled('@tensorflow/tfjs-node');
    await useBackend('tensorflow');
  } catch (error) {
    const reason = `@tensorflow/tfjs-node ${whyNotLoaded(error)}`;
    throw new UserError(`${BACKEND_VARIABLE} is "native", but ${reason}.`, { cause: error });
  }
}

async function startWebAssembly(): Promise<void> {
  const isBundled = existsSync(join(__dirname, 'tfjs-backend-wasm.wasm'));
  const folder = isBundled ? __dirname : dirname(requireInstalled.resolve('@tensorflow/tfjs-backend-wasm'));
  setWasmPaths(folder + sep);
  const [onException, onRejection] = [
    process.listeners('uncaughtException'),
    process.listeners('unhandledRejection'),
  ];
  await useBackend('wasm');
  // Emscripten adds handlers that rethrow, with which any stray rejection would end the language server.
  for (const listener of process.listeners('uncaughtException'))
    if (!onException.includes(listener)) process.off('uncaughtException', listener);
  for (const listener of process.listeners('unhandledRejection'))
    if (!onRejection.includes(listener)) process.off('unhandledRejection', listener);
}

/** A back end can load and still fail at its first sum. */
async function useBackend(name: string): Promise<void> {
  if (!(await tf.setBackend(name)))
    throw new UserError(`The ${name} back end of TensorFlow.js did not start.`);
  tf.tidy(() => tf.matMul([[1]], [[1]]).dataSync());
}

function whyNotLoaded(error: unknown): string {
  const [cause] = messageOf(error).split('\n');
  return cause.startsWith("Cannot find module '@tensorflow/tfjs-node'")
    ? 'is not installed'
    : `did not load: ${cause}`;
}
