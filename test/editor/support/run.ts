import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The editor calls this in its extension host. */
export async function run() {
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({
    ui: 'bdd',
    timeout: 180_000,
    slow: 60_000,
    grep: process.env.STEMMA_TEST_GREP,
    failZero: true,
  });
  const folder = join(__dirname, '..');
  for (const name of readdirSync(folder)) if (name.endsWith('.test.js')) mocha.addFile(join(folder, name));
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} editor tests failed`);
}
