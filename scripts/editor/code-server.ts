/** VS Code in a browser, as code-server in Chromium: a real editor for machines that cannot have the desktop one. */
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import which from 'which';

export interface EditorOptions {
  readonly folder: string;
  readonly file?: string;
  readonly settings?: Readonly<Record<string, unknown>>;
  readonly extensionDevelopmentPath?: string;
  readonly extensionTestsPath?: string;
  readonly vsix?: string;
  readonly debuggingPort?: string;
  /** Opens the folder in Restricted Mode. */
  readonly isUntrusted?: boolean;
}

export interface Editor {
  readonly page: Page;
  /** The exit code of the extension tests, once they end. */
  readonly testsEnded: Promise<number>;
  readonly close: () => Promise<void>;
}

/** Keeps everything but the files out of the way. */
export const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'files.autoSave': 'off',
  'files.simpleDialog.enable': true,
  'git.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
  'stemma.languageDataAddress': '',
};

/** A conda prefix with the code-server package in it. */
const PREFIX = process.env.STEMMA_CODE_SERVER ?? join(homedir(), '.cache/stemma/code-server');
const NODE = join(PREFIX, 'bin/node');
const ENTRY = join(PREFIX, 'share/code-server/out/node/entry.js');
/** What the workbench says of its own start. */
const CHATTER =
  /^(Resolv\w+ connection|Creating a socket|\[reconnection|\[Service Worker|\w+ (fetching )?additional builtin)/;
const WORKBENCH_TIMEOUT_MS = 120_000;

export function hasCodeServer(): boolean {
  return existsSync(ENTRY) && findChromium() !== undefined;
}

export async function openEditor(options: EditorOptions): Promise<Editor> {
  const home = mkdtempSync(join(tmpdir(), 'stemma-editor-'));
  const server = startServer(home, options);
  const stopServer = (): boolean => server.kill();
  process.once('exit', stopServer);
  const host = await listeningHost(server);
  const browser = await chromium.launchPersistentContext(join(home, 'browser'), {
    executablePath: findChromium(),
    viewport: { width: 1440, height: 900 },
    args: [
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ...(options.debuggingPort ? [`--remote-debugging-port=${options.debuggingPort}`] : []),
    ],
  });
  const page = browser.pages()[0];
  let endTests: (code: number) => void;
  const testsEnded = new Promise<number>((resolve) => (endTests = resolve));
  await page.exposeFunction('codeAutomationExit', (code: number) => endTests(code));
  await page.exposeFunction('codeAutomationLog', (_level: string, args: unknown[]) => {
    if (!CHATTER.test(String(args[0]))) console.log(...args);
  });
  await page.goto(workbenchUrl(host, options), { timeout: WORKBENCH_TIMEOUT_MS });
  await page.waitForSelector('.monaco-workbench', { timeout: WORKBENCH_TIMEOUT_MS });
  const close = async (): Promise<void> => {
    await browser.close();
    if (stopServer()) await once(server, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
  return { page, testsEnded, close };
}

function findChromium(): string | undefined {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  return (
    process.env.STEMMA_CHROMIUM ??
    names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null)
  );
}

function startServer(home: string, { settings, vsix, isUntrusted }: EditorOptions): ChildProcess {
  mkdirSync(join(home, 'data/User'), { recursive: true });
  writeFileSync(join(home, 'data/User/settings.json'), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  const env = {
    ...process.env,
    XDG_CACHE_HOME: home,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
    EXTENSIONS_GALLERY: '{}',
  };
  const common = [ENTRY, '--user-data-dir', join(home, 'data'), '--extensions-dir', join(home, 'extensions')];
  if (vsix) execFileSync(NODE, [...common, '--install-extension', vsix], { env });
  const flags =
    '--bind-addr 127.0.0.1:0 --auth none --disable-telemetry --disable-update-check --disable-proxy';
  const trust = isUntrusted ? [] : ['--disable-workspace-trust'];
  return spawn(NODE, [...common, ...flags.split(' '), ...trust], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
}

function listeningHost(server: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    server.stdout?.on('data', (chunk) => {
      output += String(chunk);
      const host = /listening on http:\/\/(127\.0\.0\.1:\d+)\//.exec(output)?.[1];
      if (host) resolve(host);
    });
    server.once('exit', () => reject(new Error(`code-server ended before it listened:\n${output}`)));
  });
}

function workbenchUrl(host: string, options: EditorOptions): string {
  const { folder, file: openFile, extensionDevelopmentPath, extensionTestsPath } = options;
  const payload = Object.entries({ openFile, extensionDevelopmentPath, extensionTestsPath }).flatMap(
    ([name, path]) => (path ? [[name, `vscode-remote://${host}${encodeURI(path)}`]] : []),
  );
  return `http://${host}/?${new URLSearchParams({ folder, payload: JSON.stringify(payload) }).toString()}`;
}
