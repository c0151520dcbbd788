/** The licences of the libraries that the bundles contain, read from the packages themselves. */
import type { Metafile } from 'esbuild';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from './project';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const APACHE_LICENCE = join(ROOT, 'node_modules/typescript/LICENSE.txt');
/** From a heading that starts with "License" to the end of the disclaimer. */
const LICENCE_IN_README = /^#* *licen[cs]e\b.*\n[^]*?DEALINGS\s+IN\s+THE\s+SOFTWARE\./im;

export function noticesOf(metafiles: readonly Metafile[]): string {
  const inputs = metafiles.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(
    inputs.flatMap((path) => PACKAGE_FOLDER.exec(path.replace(/^\(disabled\):/, ''))?.[0] ?? []),
  );
  const notices = Array.from(folders, (folder) => noticeOf(resolve(ROOT, folder))).sort();
  return ['Stemma’s bundles contain these libraries.', ...new Set(notices)].join(`\n\n${'─'.repeat(80)}\n\n`);
}

/** Fails the build for a library whose licence's text cannot be found. */
export function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<
    string,
    string
  >;
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  // The TensorFlow.js packages name this licence and leave its text out.
  if (texts.length === 0 && license === 'Apache-2.0') texts.push(readFileSync(APACHE_LICENCE, 'utf8').trim());
  const readme = join(folder, 'README.md');
  if (texts.length === 0 && existsSync(readme))
    texts.push(...(LICENCE_IN_README.exec(readFileSync(readme, 'utf8')) ?? []));
  if (!texts.some(Boolean))
    throw new Error(`${name} ${version} is bundled, and has no text of its licence (${license}).`);
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
