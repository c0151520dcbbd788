/** `npm start`: opens a copy of the sample in VS Code with this checkout's extension, or else works on it here. */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import which from 'which';
import { buildOrExit, ROOT, runNode, SAMPLE, STEMMA } from './project';

const EDITORS = [
  'code',
  'code-insiders',
  'codium',
  '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code',
];

function openInEditor(): boolean {
  const editor = EDITORS.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
  if (!editor) return false;
  const folder = mkdtempSync(join(tmpdir(), 'stemma-sample-'));
  const copy = join(folder, basename(SAMPLE));
  cpSync(dirname(SAMPLE), folder, { recursive: true });
  const command = [editor, '--new-window', `--extensionDevelopmentPath=${ROOT}`, folder, copy];
  // On Windows the editor's command is a batch file, which only a shell can start.
  const run =
    process.platform === 'win32'
      ? spawnSync(command.map((part) => `"${part}"`).join(' '), { shell: true, stdio: 'inherit' })
      : spawnSync(editor, command.slice(1), { stdio: 'inherit' });
  return run.status === 0;
}

function runInTerminal(): void {
  const sample = relative(ROOT, SAMPLE);
  for (const command of ['linearize', 'check']) {
    console.log(`\n$ npx stemma ${command} ${sample}\n`);
    const succeeded = runNode([STEMMA, command, sample]);
    // `check` fails by design if the sample shows an error.
    if (!succeeded && command === 'linearize') process.exit(1);
  }
  console.log(
    '\nVS Code could not be started, so this ran in the terminal. Get it from https://code.visualstudio.com,\n' +
      'put its "code" command on your PATH, and run "npm start" again to see the same in the editor.',
  );
}

buildOrExit();
if (!openInEditor()) runInTerminal();
