import { createVSIX } from '@vscode/vsce';
import { join } from 'node:path';
import { name, version } from '../package.json';
import { ROOT } from './project';

/** Packs what is in dist/ now, and gives the file's path. It has no native code, so it serves every platform. */
export async function packageExtension(): Promise<string> {
  const packagePath = join(ROOT, `${name}-${version}.vsix`);
  await createVSIX({
    cwd: ROOT,
    packagePath,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  return packagePath;
}
