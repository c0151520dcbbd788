/** `npm test`: the core, the command and the server, and then the extension in a real editor. */
import { findEditor, runEditorTests } from './editor/editor-tests';
import { runNode } from './project';
import { packageExtension } from './vsix';

/** Enough to show that the client, the server, its worker, the model and the panel are all in the package. */
const PACKAGED_TESTS = 'has just been opened|draws the attested poset|Restricted Mode';

async function main(): Promise<boolean> {
  // Vitest builds first, for its own tests and for those below.
  if (!runNode(['node_modules/vitest/vitest.mjs', 'run'])) return false;
  const editor = await findEditor();
  if (!editor) {
    console.warn(
      '\nThe editor tests did NOT run: no editor could be had. docs/development.md says how to get one.',
    );
    return !process.env.STEMMA_REQUIRE_EDITORS;
  }
  console.log('\nIn a real editor, from the checkout:');
  if (!(await runEditorTests(editor, {}))) return false;
  console.log('\nIn a real editor, from the packaged extension:');
  return runEditorTests(editor, { vsix: await packageExtension(), grep: PACKAGED_TESTS });
}

void main().then((hasPassed) => (process.exitCode = hasPassed ? 0 : 1));
