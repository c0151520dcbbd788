/**
 * The README as VS Code's details page can show it. That page loads only `https:` and `data:` images, and follows only
 * web links. So each picture is embedded, and a link to a file of the project becomes its text.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './project';

export function packagedReadme(): string {
  return readFileSync(join(ROOT, 'README.md'), 'utf8').replace(
    /(!?)\[([^\]]*)\]\((?!https:|#)([^)]+)\)/g,
    (_link, isPicture: string, text: string, path: string) =>
      isPicture ? `![${text}](data:image/png;base64,${readFileSync(join(ROOT, path), 'base64')})` : text,
  );
}
