import { createVSIX } from '@vscode/vsce';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { name, version } from '../package.json';
import { packagedReadme } from './packaged-readme';
import { ROOT } from './project';

const README = 'dist/README.md';

/** Packs what is in dist/ now, and gives the file's path. It has no native code, so it serves every platform. */
export async function packageExtension(): Promise<string> {
  const packagePath = join(ROOT, `${name}-${version}.vsix`);
  writeFileSync(join(ROOT, README), packagedReadme());
  await createVSIX({
    cwd: ROOT,
    packagePath,
    readmePath: README,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  return packagePath;
}
