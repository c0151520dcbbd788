/** Bundles everything that ships into dist/. With --watch, it goes on doing so. */
import { build, context, type BuildOptions } from 'esbuild';
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compileAssembly } from './assembly';
import { noticesOf } from './notices';
import { ROOT } from './project';

const DIST = join(ROOT, 'dist');

/** Bundled CommonJS libraries expect these two, which a module lacks. */
const COMMONJS_GLOBALS = `import { createRequire as __createRequire } from 'node:module';
import { fileURLToPath as __fileURLToPath } from 'node:url';
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL('.', import.meta.url));`;

const COMMON: BuildOptions = {
  absWorkingDir: ROOT,
  outdir: DIST,
  bundle: true,
  sourcemap: true,
  metafile: true,
  mainFields: ['module', 'main'],
  logLevel: 'warning',
};

const BUNDLES: readonly BuildOptions[] = [
  {
    // Split into modules, so that a command never parses the large libraries that it does not use.
    entryPoints: { stemma: 'server/src/cli/main.ts', worker: 'server/src/workspace/jobs/worker.ts' },
    platform: 'node',
    target: 'node20',
    format: 'esm',
    splitting: true,
    banner: { js: COMMONJS_GLOBALS },
    // TensorFlow.js loads node-fetch only to fetch a model from a URL, which Stemma never asks of it.
    external: ['@tensorflow/tfjs-node', 'node-fetch'],
    define: { 'process.env.STEMMA_BUILD': JSON.stringify(hashOfSource(join(ROOT, 'server/src'))) },
  },
  {
    entryPoints: { extension: 'client/src/extension.ts' },
    platform: 'node',
    target: 'node20',
    outExtension: { '.js': '.cjs' },
    external: ['vscode'],
  },
  {
    entryPoints: {
      'webview/main': 'webview/src/main.tsx',
      'webview/preview': 'webview/src/preview/main.tsx',
      'webview/search': 'webview/src/search/main.tsx',
      'webview/elk-worker': 'webview/src/elk-worker.ts',
    },
    mainFields: ['browser', 'module', 'main'],
    target: 'es2022',
    minify: true,
  },
];

function hashOfSource(folder: string): string {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.ts'),
  );
  const hash = createHash('sha256');
  for (const name of names.sort()) hash.update(readFileSync(join(folder, name)));
  return hash.digest('hex');
}

function copyWebAssembly(): void {
  const folder = dirname(require.resolve('@tensorflow/tfjs-backend-wasm'));
  for (const name of readdirSync(folder)) {
    if (name.endsWith('.wasm')) copyFileSync(join(folder, name), join(DIST, name));
  }
}

async function main(): Promise<void> {
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  writeFileSync(join(DIST, 'package.json'), '{ "type": "module" }\n');
  copyWebAssembly();
  compileAssembly();
  const bundles = BUNDLES.map((bundle) => ({ ...COMMON, ...bundle }));
  const results = await Promise.all(bundles.map((bundle) => build(bundle)));
  writeFileSync(
    join(DIST, 'THIRD-PARTY-NOTICES.txt'),
    noticesOf(results.flatMap(({ metafile }) => metafile ?? [])),
  );
  if (process.argv.includes('--watch')) for (const bundle of bundles) await (await context(bundle)).watch();
}

void main();
