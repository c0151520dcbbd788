import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CANCEL_TRAINING, TRAIN, TRAINING_REPORT } from '../../server/src/protocol/models';
import { jsonLines, STEMMA } from '../support/cli';
import { fixturePath } from '../support/documents';
import { folderWith } from '../support/folder';
import { openInServer } from '../support/lsp';
import { toyBlocks } from '../support/toy-language';

const TOY = { 'toy.conllu': toyBlocks(5).join('') };
const MODEL = fixturePath('formats/gnn-tuned-1.stemma');

function run(cwd: string, args: string[], env: Record<string, string> = {}, command = [STEMMA]) {
  return spawnSync(process.execPath, [...command, ...args], {
    cwd,
    env: { ...process.env, STEMMA_TENSORFLOW: '', ...env },
    encoding: 'utf8',
  });
}

const linearizeWith = (model: string) => ['linearize', 'toy.conllu', '--model', model, '--format', 'json'];

test('TensorFlow.js loads only for a model that needs it', () => {
  const folder = folderWith({
    ...TOY,
    'probe.cjs': "process.on('exit', () => console.error('loaded:', '_tfGlobals' in globalThis));",
  });
  const probed = (args: string[]) => run(folder, args, {}, ['--require', './probe.cjs', STEMMA]).stderr;
  expect(probed(['train', 'toy.conllu', '--method', 'avg', '--out', 'avg.stemma'])).toContain(
    'loaded: false',
  );
  expect(probed(linearizeWith('avg.stemma'))).toContain('loaded: false');
  expect(probed(linearizeWith(MODEL))).toContain('loaded: true');
});

describe('with only what ships', () => {
  /** Away from the project's node_modules, as in the extension's folder. */
  function runShipped(files: Record<string, string>, backend = '') {
    const folder = folderWith({ ...TOY, ...files });
    cpSync(dirname(STEMMA), join(folder, 'dist'), {
      recursive: true,
      filter: (path) => !path.endsWith('.map'),
    });
    return run(folder, linearizeWith(MODEL), { STEMMA_TENSORFLOW: backend, NODE_PATH: '' }, [
      'dist/stemma.js',
    ]);
  }
  const native = (source: string) => ({ 'node_modules/@tensorflow/tfjs-node/index.js': source });

  test.each(['', 'wasm'])(
    'WebAssembly is used for "%s", and the native package is left unloaded',
    (backend) => {
      const { status, stdout, stderr } = runShipped(native('process.exit(9);'), backend);
      expect(stderr).toContain('TensorFlow.js uses its WebAssembly back end.');
      expect([status, jsonLines(stdout).length]).toEqual([0, 5]);
    },
  );

  test.each([
    ['native', 'STEMMA_TENSORFLOW is "native", but @tensorflow/tfjs-node is not installed.', {}],
    ['native', 'did not load: no libtensorflow.', native("throw new Error('no libtensorflow\\nAdvice');")],
    ['native', 'did not load: Backend name', native('')],
    ['gpu', 'STEMMA_TENSORFLOW is "gpu", but must be "native" or "wasm".', {}],
  ])('asking for the %s back end is refused: %s', (backend, message, files) => {
    expect(runShipped(files, backend)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

test.for([
  ['native', 'wasm'],
  ['wasm', 'native'],
])('a model trained on %s predicts the same weights on %s', ([trainedOn, other], { skip }) => {
  const folder = folderWith({ ...TOY, 'train.conllu': toyBlocks(8, 2).join('') });
  const on = (backend: string, args: string[]) => run(folder, args, { STEMMA_TENSORFLOW: backend });
  const { stderr } = on('native', linearizeWith(MODEL));
  skip(stderr.includes('but @tensorflow/tfjs-node'), `Not run, for lack of the native back end. ${stderr}`);
  expect(stderr).toContain('TensorFlow.js uses its native back end.');

  expect(on(trainedOn, ['train', 'train.conllu', '--method', 'gnn', '--out', 'new.stemma']).status).toBe(0);
  for (const model of ['new.stemma', fixturePath('formats/gnn-paper-1.stemma')]) {
    const [expected, actual] = [trainedOn, other].map((backend) =>
      jsonLines(on(backend, linearizeWith(model)).stdout).flatMap(({ poset }) => poset),
    );
    expect(expected.length).toBeGreaterThan(20);
    expect(actual).toEqual(expected.map((edge) => ({ ...edge, weight: expect.closeTo(edge.weight, 4) })));
  }
});

test('interrupting the command leaves no new file, and the old model whole', async () => {
  const cwd = folderWith({ ...TOY, 'old.stemma': 'old' });
  const args = 'train toy.conllu --method gnn --preset paper --out old.stemma --curve curve.json';
  const child = spawn(process.execPath, [STEMMA, ...args.split(' ')], { cwd });
  onTestFinished(() => void child.kill());
  expect(String(await once(child.stderr, 'data'))).toContain('TensorFlow.js uses');
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).not.toBe(0);
  expect(readdirSync(cwd).sort()).toEqual(['old.stemma', 'toy.conllu']);
  expect(readFileSync(join(cwd, 'old.stemma'), 'utf8')).toBe('old');
});

test('cancelling in the editor leaves no file, and training can start again', async () => {
  const cache = folderWith();
  const { client, document, folder } = await openInServer(
    { 'toy.conllu': toyBlocks(60).join('') },
    { isStemmaClient: true, settings: { method: 'gnn' }, env: { XDG_CACHE_HOME: cache } },
  );
  for (let round = 0; round < 2; round++) {
    client.received.length = 0;
    const outcome = client.request(TRAIN, { uri: document.uri, method: 'gnn' });
    await client.when(TRAINING_REPORT, ({ state, curve }) => state === 'running' && curve.length > 0);
    client.notify(CANCEL_TRAINING, null);
    expect(await outcome).toMatchObject({ state: 'cancelled', isReady: false });
  }
  const files = (path: string) =>
    readdirSync(path, { recursive: true, withFileTypes: true }).flatMap((each) =>
      each.isFile() ? each.name : [],
    );
  expect([files(folder), files(cache)]).toEqual([['toy.conllu'], []]);
});
