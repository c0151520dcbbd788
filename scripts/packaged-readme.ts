/**
 * The README as VS Code's details page can show it while the project has no web address. That page follows only web links,
 * so a link to a file of the project becomes its text. It shows `data:` images, but drops such an address from `src`,
 * so each picture is embedded as the poster of an empty video.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './project';

export function packagedReadme(): string {
  return readFileSync(join(ROOT, 'README.md'), 'utf8').replace(
    /(!?)\[([^\]]*)\]\((?!https:|#)([^)]+)\)/g,
    (_link, isPicture: string, text: string, path: string) =>
      isPicture
        ? `<video title="${text}" width="100%" poster="data:image/png;base64,${readFileSync(join(ROOT, path), 'base64')}"></video>`
        : text,
  );
}
