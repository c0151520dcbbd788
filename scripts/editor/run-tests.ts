/** `npm run test:editor -- [--grep TITLE] [--vsix FILE]`: the editor tests alone. */
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildOrExit } from '../project';
import { findEditor, runEditorTests } from './editor-tests';

async function main(): Promise<void> {
  const { grep, vsix } = parseArgs({
    options: { grep: { type: 'string' }, vsix: { type: 'string' } },
  }).values;
  const editor = await findEditor();
  if (!editor) throw new Error('No editor was found. docs/development.md says how to get one.');
  if (!vsix) buildOrExit();
  if (!(await runEditorTests(editor, { grep, vsix: vsix && resolve(vsix) }))) process.exitCode = 1;
}

void main();
