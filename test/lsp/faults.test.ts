import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FILE_STATUS, TRAINING_REPORT } from '../../server/src/protocol/models';
import { stemma } from '../support/cli';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';
import { openInServer, startServer, type Client, type OpenDocument } from '../support/lsp';
import { toyBlocks } from '../support/toy-language';
import { anyTyping, placeTyping } from '../support/typing';

const messagesOf = (client: Client) =>
  client.all({ method: 'window/showMessage' }).map(({ message }) => message);
const failuresOf = (client: Client) =>
  client.all({ method: 'window/logMessage' }).filter(({ type }) => type === 1);
const errorsIn = async (document: OpenDocument) =>
  (await document.diagnostics()).filter(({ severity }) => severity === 1).map(({ code }) => code);
const TREEBANK = toyBlocks(90).join('');

describe('the server', () => {
  it('ends when its editor goes, also while it trains', async () => {
    const { client } = await openInServer(
      { 'a.conllu': TREEBANK },
      { isStemmaClient: true, settings: { method: 'gnn' } },
    );
    await client.when(TRAINING_REPORT, ({ fraction }) => fraction > 0);
    client.server.stdin.end();
    expect(await once(client.server, 'exit')).toEqual([1, null]);
  });

  it('outlives a worker that runs out of memory, says so, and trains once it can', async () => {
    const rows = Array.from({ length: 30_000 }, (_, index) =>
      block(`n${index}/NOUN/2/nsubj v/VERB/0/root a/ADJ/1/amod b/ADJ/1/amod c/ADJ/1/amod`, `s${index}`),
    );
    const files = { 'a.conllu': TREEBANK, 'b.conllu': rows.join('') };
    const { client, document, folder } = await openInServer(files, {
      isStemmaClient: true,
      execArgv: ['--max-old-space-size=40'],
    });
    await client.when(FILE_STATUS, ({ isTraining }) => !isTraining);
    document.replace('\t0\troot', '\t99\troot');
    expect(await errorsIn(document)).toEqual(['unknown-head']);

    rmSync(join(folder, 'b.conllu'));
    client.send('workspace/didChangeWatchedFiles', {
      changes: [{ uri: pathToFileURL(join(folder, 'b.conllu')).href, type: 3 }],
    });
    await client.when(FILE_STATUS, ({ label }) => /· \d\d trees/.test(label));
    expect(messagesOf(client).filter((message) => message.includes('word order'))).toEqual([
      expect.stringContaining('ran out of memory'),
    ]);
  });

  it('has memory that levels off under thousands of random edits', async () => {
    const probe = pathToFileURL(join(__dirname, '../support/heap-probe.mjs')).href;
    const client = await startServer({ execArgv: ['--expose-gc', '--import', probe] });
    const text = toyBlocks(6).join('');
    const document = client.open('untitled:a', text);
    const heapAfter = async (rounds: number, seed: number) => {
      for (let round = 0; round < rounds; round++) {
        for (const typing of fc.sample(anyTyping, { numRuns: 20, seed: seed + round }))
          document.edit([placeTyping(document.text, typing)]);
        await Promise.all([document.hover(round % 40), document.codeActions(round % 40)]);
        document.replace(document.text, text);
        client.forget('textDocument/publishDiagnostics');
      }
      await document.diagnostics();
      client.server.send('heap');
      return (await once(client.server, 'message'))[0];
    };
    const warm = await heapAfter(75, 0);
    // Keeping one read sentence for each edit would take over 10 MB.
    expect((await heapAfter(150, 1000)) - warm).toBeLessThan(3e6);
    expect(failuresOf(client)).toEqual([]);
  });

  it('names a damaged settings file once, leaves it, and checks all the same', async () => {
    const { client, document, folder, open } = await openInServer({
      'a.conllu': TREEBANK,
      'b.conllu': TREEBANK,
      '.stemma.json': '{"version": 1, "sch',
    });
    await open('b.conllu').diagnostics();
    document.replace('\t0\troot', '\t99\troot');
    expect(await errorsIn(document)).toEqual(['unknown-head']);
    expect(messagesOf(client)).toEqual([expect.stringContaining('.stemma.json')]);
    expect(readFileSync(join(folder, '.stemma.json'), 'utf8')).toBe('{"version": 1, "sch');
  });

  it('makes no link of a path in a warning', async () => {
    const { client } = await openInServer({ '[a](b)/a.conllu': TREEBANK, '[a](b)/.stemma.json': '{' });
    await expect.poll(() => messagesOf(client)).toEqual([expect.stringContaining('[a]\u200B(b)')]);
  });

  it('goes on with a file whose folder has been deleted', async () => {
    const { client, document, folder } = await openInServer(
      { 'gone/a.conllu': toyBlocks(10).join('') },
      { isStemmaClient: true },
    );
    await client.when(FILE_STATUS, ({ isTraining }) => !isTraining);
    rmSync(join(folder, 'gone'), { recursive: true });
    document.replace('# sent_id', `${toyBlocks(70, 2).join('')}# sent_id`);
    expect(await client.when(FILE_STATUS, ({ isReady }) => isReady)).toMatchObject({ uri: document.uri });
    expect(messagesOf(client)).toEqual([]);
  });

  it('starts a relative path in a setting at each file’s own workspace folder', async () => {
    const cwd = folderWith({ 'one/deep/a.conllu': TREEBANK });
    mkdirSync(join(cwd, 'two'));
    for (const [name, method] of [
      ['one', 'avg'],
      ['two', 'precedence'],
    ])
      stemma(['train', 'one', '--method', method, '--out', `${name}/m.stemma`], { cwd });
    const uriOf = (path: string) => pathToFileURL(join(cwd, path)).href;
    const workspaceFolders = ['one', 'two'].map((name) => ({ name, uri: uriOf(name) }));
    const client = await startServer({
      isStemmaClient: true,
      workspaceFolders,
      settings: { model: 'm.stemma' },
    });
    const labels = ['one/deep/a.conllu', 'two/b.conllu'].map(async (path) => {
      client.open(uriOf(path), TREEBANK);
      return (await client.when(FILE_STATUS, ({ uri, isTraining }) => uri === uriOf(path) && !isTraining))
        .label;
    });
    expect(await Promise.all(labels)).toEqual(['avg · m.stemma', 'precedence · m.stemma']);
  });

  const wordsWith = (headOf: (id: number) => number) =>
    Array.from(
      { length: 2000 },
      (_, index) => `w${index}/NOUN/${index === 0 ? '0/root' : `${headOf(index + 1)}/nmod`}`,
    ).join(' ');
  it.each([
    ['a chain of 2,000 words', block(wordsWith((id) => id - 1)), 'distance 1'],
    ['a head with 2,000 dependents', block(wordsWith(() => 1)), 'distance 998'],
    ['2,000 words whose arcs all cross', block(wordsWith((id) => Math.max(id - 2, 1))), 'distance 2'],
    ['a file with no blank lines', toyBlocks(400, 2).join('').replaceAll('\n\n', '\n'), ''],
  ])('answers for %s', async (_, text, said) => {
    const { client, document } = await openInServer(
      { 'a.conllu': text + '\n' + TREEBANK },
      { isStemmaClient: true },
    );
    expect(await client.when(FILE_STATUS, ({ isTraining }) => !isTraining)).toMatchObject({ isReady: true });
    expect(await document.hover(1000)).toContain(said);
    await Promise.all([document.hover(0), document.codeActions(1000), document.diagnostics()]);
    expect(failuresOf(client)).toEqual([]);
  });
});
