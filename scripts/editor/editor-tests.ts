/** Runs test/editor in a real editor: code-server where it is installed, and otherwise desktop VS Code. */
import { downloadAndUnzipVSCode, runTests, runVSCodeCommand } from '@vscode/test-electron';
import { buildSync } from 'esbuild';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../project';
import { hasCodeServer, QUIET_SETTINGS } from './code-server';

const CODE_SERVER_LAUNCHER = join(__dirname, 'launch-code-server.ts');
/** An empty extension that holds the compiled tests, so that they can run against an installed Stemma too. */
const HOST = join(ROOT, '.vscode-test/host');

/** The executable, or nothing where no editor can be had. */
export async function findEditor(): Promise<string | undefined> {
  if (hasCodeServer()) return CODE_SERVER_LAUNCHER;
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return undefined;
  return downloadAndUnzipVSCode().catch(() => undefined);
}

/** Tests the checkout, or else the packaged extension. `grep` picks tests by their titles. */
export async function runEditorTests(
  editor: string,
  { vsix, grep }: { vsix?: string; grep?: string },
): Promise<boolean> {
  buildHost();
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'stemma-')));
  const folder = join(home, 'tree bänk');
  mkdirSync(folder);
  mkdirSync(join(home, 'data/User'), { recursive: true });
  writeFileSync(join(home, 'data/User/settings.json'), JSON.stringify(QUIET_SETTINGS));
  const profile = [`--user-data-dir=${join(home, 'data')}`, `--extensions-dir=${join(home, 'extensions')}`];
  const port = await freePort();
  const launchArgs = [folder, ...profile, `--remote-debugging-port=${port}`];
  // The packaged run is also the test of Restricted Mode, which the desktop's test runner always turns off.
  const isRestricted = vsix !== undefined && editor === CODE_SERVER_LAUNCHER;
  try {
    if (isRestricted) launchArgs.push(`--install-extension=${vsix}`, '--restricted');
    else if (vsix) await runVSCodeCommand(['--install-extension', vsix, ...profile]);
    await runTests({
      vscodeExecutablePath: editor,
      extensionDevelopmentPath: vsix ? HOST : ROOT,
      extensionTestsPath: join(HOST, 'support/run.js'),
      extensionTestsEnv: {
        STEMMA_DEBUGGING_PORT: String(port),
        STEMMA_TEST_GREP: grep,
        STEMMA_ROOT: ROOT,
        XDG_CACHE_HOME: home,
        STEMMA_RESTRICTED: String(isRestricted),
      },
      launchArgs,
    });
    return true;
  } catch (error) {
    console.error(String(error));
    return false;
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
}

function buildHost(): void {
  rmSync(HOST, { recursive: true, force: true });
  buildSync({
    absWorkingDir: ROOT,
    entryPoints: ['test/editor/*.test.ts', 'test/editor/support/run.ts'],
    outdir: HOST,
    bundle: true,
    platform: 'node',
    packages: 'external',
    sourcemap: 'inline',
  });
  const manifest = { name: 'test-host', publisher: 'stemma', version: '0.0.0', engines: { vscode: '*' } };
  writeFileSync(
    join(HOST, 'package.json'),
    JSON.stringify({
      ...manifest,
      main: 'support/run.js',
      activationEvents: [],
      capabilities: { untrustedWorkspaces: { supported: true } },
    }),
  );
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
