/**
 * `tsx scripts/run-bundled.ts SCRIPT ARGUMENTS...` bundles a script and runs it. Benchmarks that run the core in their own
 * process need this: tsx's imports slow its inner loops, and tsx cannot load the parser generator.
 */
import { buildSync } from 'esbuild';
import { basename, join } from 'node:path';
import { ROOT, runNode } from './project';

const [script, ...args] = process.argv.slice(2);
const outfile = join(ROOT, '.results', `${basename(script, '.ts')}.cjs`);
buildSync({
  entryPoints: [script],
  outfile,
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
  logLevel: 'error',
});
process.exitCode = runNode([outfile, ...args]) ? 0 : 1;
