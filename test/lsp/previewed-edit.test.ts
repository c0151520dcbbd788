import { symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../server/src/edits/text-edit';
import { PREVIEW_EDIT } from '../../server/src/protocol/previewed-edit';
import { block } from '../support/documents';
import { openInServer } from '../support/lsp';
import { cellOf } from './editing-support';

const dogs = (sentId: string) => block('dogs/NOUN/2/nsubj bark/VERB/0/root', sentId);
const rename = (document, column: string, newName: string) =>
  document.ask('textDocument/rename', ...cellOf(document, '1\tdogs', column), { newName });
const namesIn = ({ changes }) => Object.keys(changes).map((uri) => basename(uri));
const messagesOf = (client) => client.all({ method: 'window/showMessage' }).map(({ message }) => message);

describe('renaming', () => {
  it('edits a file once, though links in the treebank lead to it', async () => {
    const { document, folder } = await openInServer({ 'a.conllu': dogs('a'), 'b.conllu': dogs('b') });
    for (const name of ['a', 'b']) symlinkSync(`${name}.conllu`, join(folder, `${name}-link.conllu`));
    expect(namesIn(await rename(document, 'LEMMA', 'dog'))).toEqual(['a.conllu', 'b.conllu']);
  });

  it.each(['closed', 'open'])(
    'names a file that is not UTF-8 and is %s, and leaves it out',
    async (state) => {
      const latin1 = Buffer.from(dogs('b').replaceAll('bark', 'bärk'), 'latin1');
      const { client, document, open } = await openInServer({ 'a.conllu': dogs('a'), 'b.conllu': latin1 });
      if (state === 'open') open('b.conllu');
      expect(namesIn(await rename(document, 'LEMMA', 'dog'))).toEqual(['a.conllu']);
      expect(messagesOf(client)).toEqual([expect.stringMatching(/b\.conllu.*not UTF-8/)]);
    },
  );

  it('leaves out a sentence in a merge conflict, and says so', async () => {
    const conflict = dogs('b').replace(
      /^2\t.*\n/m,
      (row) => `<<<<<<< ours\n${row}=======\n${row}>>>>>>> theirs\n`,
    );
    const { client, document } = await openInServer({ 'a.conllu': dogs('a'), 'b.conllu': conflict });
    expect(namesIn(await rename(document, 'LEMMA', 'dog'))).toEqual(['a.conllu']);
    expect(messagesOf(client)).toEqual([
      expect.stringMatching(/b\.conllu: 1 sentence with a merge conflict/),
    ]);
  });

  it('gives Stemma’s client one change for DEPREL and DEPS, with the text that it holds for', async () => {
    const text = dogs('a').replace('nsubj\t_', 'nsubj\t2:nsubj').replaceAll('\n', '\r\n');
    const { client, document } = await openInServer(
      { 'a.conllu': dogs('z').replace('nsubj', 'obj').replaceAll('dogs', 'cats') + text },
      { isStemmaClient: true },
    );
    expect(await rename(document, 'DEPREL', 'nsubj:pass')).toEqual({ changes: {} });
    const [sentence, ...others] = (await client.when(PREVIEW_EDIT)).files[0].sentences;
    expect([sentence, others]).toMatchObject([
      { firstLine: 5, text, changes: [{ label: 'NOUN: nsubj → nsubj:pass' }] },
      [],
    ]);
    expect(applyEdits(text, sentence.changes[0].edits)).toBe(text.replaceAll('nsubj', 'nsubj:pass'));
  });
});

describe('fixing all like it', () => {
  const SLIPS = block('dogs/NOUM/2/nsubj bark/VERBB/0/root/B=A|A=B', 'a');
  const FIXED = block('dogs/NOUN/2/nsubj bark/VERB/0/root/B=A|A=B', 'a');
  const actionsAt = async (document) =>
    (await document.codeActions(2, 0, ['quickfix'])).filter(({ title }) => title.includes('like it'));

  it('is not offered for a problem that stands alone', async () => {
    const { document } = await openInServer({ 'a.conllu': SLIPS.replace('VERBB', 'VERB') });
    expect(await actionsAt(document)).toEqual([]);
  });

  it('makes one rule’s fixes in this file, or in all the treebank', async () => {
    const { document, open } = await openInServer({ 'a.conllu': SLIPS, 'b.conllu': SLIPS });
    const other = open('b.conllu');
    const [inFile, inTreebank] = await actionsAt(document);
    await document.run(inFile);
    expect([document.text, other.text]).toEqual([FIXED, SLIPS]);
    await document.run(inTreebank);
    expect([document.text, other.text]).toEqual([FIXED, FIXED]);
  });

  it.each(['\n', '\r\n'])('makes fixes that add lines, with the file’s line ends', async (lineEnd) => {
    const text = (dogs('a') + dogs('b')).replaceAll('\n', lineEnd);
    const { document } = await openInServer({ 'a.conllu': text.replace(/# text.*\r?\n/g, '') });
    const actions = await document.codeActions(0, 0, ['quickfix']);
    await document.run(actions.find(({ title }) => title.includes('(missing-text)')));
    expect(document.text).toBe(text);
  });
});
