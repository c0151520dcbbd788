/** Compiles assembly/ to WebAssembly, as a module that the core can import: the core has no file system to read it from. */
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runNode } from './project';

const COMPILER = 'node_modules/assemblyscript/bin/asc.js';
const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--importMemory', '--noExportMemory'];
const SOURCE = 'assembly/pair-network.ts';
const BINARY = 'dist/kernels.wasm';
const MODULE = join(ROOT, 'server/src/order/precedence/compiled-kernels.js');

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** The compiler takes longer than all the rest of the build, so it runs only after a change. */
export function compileAssembly(): void {
  if (changedAt(MODULE) > Math.max(changedAt(join(ROOT, SOURCE)), changedAt(__filename))) return;
  // V8 would spend longer on optimising the compiler, which is itself WebAssembly, than the compiler runs.
  const args = ['--liftoff-only', '--enable-source-maps', COMPILER, SOURCE, '--outFile', BINARY, ...FLAGS];
  if (!runNode(args)) throw new Error(`${SOURCE} does not compile.`);
  writeFileSync(MODULE, `export default new Uint8Array([${readFileSync(join(ROOT, BINARY)).join()}]);\n`);
  rmSync(join(ROOT, BINARY));
}
