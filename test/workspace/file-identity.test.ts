import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { stemma } from '../support/cli';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';
import { startServer } from '../support/lsp';

const sentence = (id: string) => block('dogs/NOUN/2/nsubj bark/VERB/0/root', id);
const TRAIN = 'xx_t-ud-café.conllu'.normalize('NFD');
const TEXT = sentence('own') + sentence('shared');

/** One sent_id is truly taken twice, which shows when the closed files have been read. */
function linkedTreebank() {
  const folder = folderWith({ [`real/${TRAIN}`]: TEXT, 'real/xx_t-ud-dev.conllu': sentence('shared') });
  symlinkSync(TRAIN, join(folder, 'real/xx_t-ud-alias.conllu'));
  symlinkSync(TRAIN, join(folder, 'real/current.conllu'));
  symlinkSync('xx_t-ud-dev.conllu', join(folder, 'real/xx_t-ud-dev2.conllu'));
  symlinkSync(join(folder, 'real'), join(folder, 'linked'), 'junction');
  return folder;
}

describe('a file with several paths', () => {
  it('is checked once by the command, under its own name', () => {
    const { stdout } = stemma(['check', 'real', `linked/${TRAIN}`, '--format', 'json'], {
      cwd: linkedTreebank(),
    });
    const { files } = JSON.parse(stdout);
    expect(files.map(({ path, problems }) => [path, problems.map(({ code }) => code)])).toEqual([
      [join('real', TRAIN), []],
      [join('real', 'xx_t-ud-dev.conllu'), ['non-unique-sent-id']],
    ]);
  });

  it.each([
    ['its own name', [`real/${TRAIN}`]],
    ['a link', ['real/xx_t-ud-alias.conllu']],
    ['a link without the prefix', ['real/current.conllu']],
    ['a linked folder', [`linked/${TRAIN}`]],
    ['NFC', [`real/${TRAIN.normalize('NFC')}`]],
    ['capitals', [`real/${TRAIN.replace('caf', 'CAF')}`]],
    ['two names at once', [`linked/${TRAIN}`, `real/${TRAIN}`]],
  ])('is not its own duplicate, and is renamed in once, when opened by %s', async (_, names) => {
    const folder = linkedTreebank();
    const client = await startServer();
    const [document] = names.map((name) => client.open(pathToFileURL(join(folder, name)).href, TEXT));
    const { changes } = await document.ask<{ changes: object }>('textDocument/rename', 2, 8, {
      newName: 'dog',
    });
    expect(Object.keys(changes)).toEqual([document.uri, expect.stringMatching(/xx_t-ud-dev\.conllu$/)]);
    const diagnostics = await document.diagnostics((found) => found.length > 0);
    expect(diagnostics.map(({ code, range }) => [code, range.start.line])).toEqual([
      ['non-unique-sent-id', document.lineOf('shared')],
    ]);
  });
});
