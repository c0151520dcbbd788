import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import { LANGUAGE_DATA_ADDRESS } from '../../server/src/protocol/release';
import { OWLS } from '../checks/support';
import { STEMMA } from '../support/cli';
import { serveLanguageData } from '../support/data-server';
import { folderWith } from '../support/folder';

const UNKNOWN_AUXILIARY = OWLS.replace('do\tAUX', 'did\tAUX');

/** The command runs beside this process, which has to answer its requests. */
async function setUp() {
  const server = await serveLanguageData();
  onTestFinished(server.close);
  const cwd = folderWith({ 'qa_a.conllu': UNKNOWN_AUXILIARY, 'zz_a.conllu': OWLS, 'notes.conllu': OWLS });
  const env = { ...process.env, XDG_CACHE_HOME: folderWith() };
  const run = (...args: string[]) =>
    new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) =>
      execFile(process.execPath, [STEMMA, ...args], { cwd, env }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr }),
      ),
    );
  const download = () => run('language-data', '--from', server.address);
  return { ...server, run, download, saved: join(env.XDG_CACHE_HOME, 'stemma/language-data.json') };
}

test('after a download of five files, the checks go to level 5 where the language is known', async () => {
  const { run, download, requests, faults } = await setUp();
  expect((await run('check', 'qa_a.conllu')).status).toBe(0);
  expect(await download()).toMatchObject({ status: 0, stdout: expect.stringContaining('2 languages') });
  expect((await run('check', 'qa_a.conllu')).stdout).toContain('[aux-lemma]');
  expect(await run('check', 'zz_a.conllu', 'notes.conllu')).toMatchObject({ status: 0, stderr: '' });
  expect(await run('check', 'zz_a.conllu', '--level', '5')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('“zz”'),
  });
  expect(requests).toEqual(
    ['feats', 'deprels', 'edeprels', 'tospace', 'data'].map((name) => `GET /data/${name}.json`),
  );

  faults.set('data.json', (response) =>
    response.end('{"auxiliaries": {"qa": {"did": {"functions": [{"function": "neg"}]}}}}'),
  );
  await download();
  expect((await run('check', 'qa_a.conllu')).status).toBe(0);
});

test('a download that fails at its last file keeps the old copy, and names the cause', async () => {
  const { download, faults, saved } = await setUp();
  await download();
  const before = readFileSync(saved, 'utf8');
  faults.set('tospace.json', (response) => response.end('{"expressions": {"qa": {}}}'));
  const answers: Record<string, (response: ServerResponse) => void> = {
    'answers 404 Not Found': (response) => response.writeHead(404).end(),
    'connection broke': (response) =>
      response.writeHead(200, { 'content-length': 99 }).write('{"aux', () => response.destroy()),
    'is cut short': (response) => response.end('{"auxiliaries": {"qa'),
    'is not UD’s language data': (response) => response.end('<html>Sign in to this network</html>'),
    'not in the form': (response) => response.end('{"auxiliaries": {"qa": 1, "qb": 1}}'),
    'more than 50 MB': (response) => response.end(Buffer.alloc(51e6)),
  };
  for (const [cause, answer] of Object.entries(answers)) {
    faults.set('data.json', answer);
    expect(await download()).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(`^stemma: .*${cause}.*\n$`),
    });
    expect(readFileSync(saved, 'utf8')).toBe(before);
  }
  expect(readdirSync(join(saved, '..'))).toEqual(['language-data.json']);
});

test('what is no web address is refused', async () => {
  const { run } = await setUp();
  expect((await run('language-data', '--from', 'tools/data')).stderr).toContain(
    'is no http or https address',
  );
});

test('a damaged copy is named, and a download mends it', async () => {
  const { run, download, saved } = await setUp();
  await download();
  writeFileSync(saved, '{"feats');
  expect((await run('check', 'qa_a.conllu')).stderr).toContain('Download the language data again');
  await download();
  expect((await run('check', 'qa_a.conllu')).status).toBe(1);
});

test('the editor’s setting has the command’s address', () => {
  expect(JSON.stringify(manifest.contributes.configuration)).toContain(
    `"default":"${LANGUAGE_DATA_ADDRESS}"`,
  );
});
