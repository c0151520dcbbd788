#!/usr/bin/env -S node --import tsx
/** Stands in for the VS Code executable, and takes the arguments that @vscode/test-electron gives that. */
import { parseArgs } from 'node:util';
import { openEditor } from './code-server';

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ strict: false, allowPositionals: true });
  const value = (name: string): string | undefined =>
    typeof values[name] === 'string' ? values[name] : undefined;
  const editor = await openEditor({
    folder: positionals[0],
    extensionDevelopmentPath: value('extensionDevelopmentPath'),
    extensionTestsPath: value('extensionTestsPath'),
    vsix: value('install-extension'),
    isUntrusted: values.restricted === true,
    debuggingPort: value('remote-debugging-port'),
  });
  process.exitCode = await editor.testsEnded;
  await editor.close();
}

void main();
