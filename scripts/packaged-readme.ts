/**
 * The README as VS Code's details page can show it while the project has no web address. That page follows only web links,
 * so a link to a file of the project becomes its text. Pictures are embedded as `data:` images. VS Code 1.114 drops those,
 * and would show a broken picture for one that has an `alt` text, so that text becomes the title.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './project';

export function packagedReadme(): string {
  return readFileSync(join(ROOT, 'README.md'), 'utf8').replace(
    /(!?)\[([^\]]*)\]\((?!https:|#)([^)]+)\)/g,
    (_link, isPicture: string, text: string, path: string) =>
      isPicture ? `![](data:image/png;base64,${readFileSync(join(ROOT, path), 'base64')} "${text}")` : text,
  );
}
