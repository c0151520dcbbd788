import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CANCEL_TRAINING, FILE_STATUS, PICK_MODEL, TRAIN } from '../../server/src/protocol/models';
import { stemma } from '../support/cli';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';
import { openInServer, startServer, type Client } from '../support/lsp';
import { pathToFileURL } from 'node:url';
import { toyBlocks } from '../support/toy-language';

const settled = (client: Client) => client.when(FILE_STATUS, ({ isTraining }) => !isTraining);
const messagesOf = (client: Client) =>
  client.all({ method: 'window/showMessage' }).map(({ message }) => message);
const numbered = (count: number, from = 0) =>
  Array.from({ length: count }, (_, index) =>
    block(`n${from + index}/NOUN/2/nsubj tavu/VERB/0/root`, `s${from + index}`),
  ).join('');
const open = (files, options = {}) => openInServer(files, { isStemmaClient: true, ...options });

describe('the model in use', () => {
  it('is trained on the files that share the UD prefix, counting each sentence once', async () => {
    const { client } = await open({
      'xx_a-ud-dev.conllu': numbered(30),
      'xx_a-ud-train.conllu': numbered(40, 20),
      'xx_b-ud-train.conllu': numbered(9, 100),
    });
    expect(await settled(client)).toMatchObject({
      isReady: true,
      label: 'precedence · 60 trees · ρ 1.00',
      detail: expect.stringContaining('60 trees of xx_a'),
    });
  });

  it('is none below 10 trees, with a note of how many more are needed, until they are typed', async () => {
    const { client, document } = await open({ 'a.conllu': numbered(8) });
    expect(await settled(client)).toMatchObject({ isReady: false, label: '2 more trees needed' });
    document.replace('# sent_id', `${numbered(2, 8)}# sent_id`);
    expect(await client.when(FILE_STATUS, ({ isReady }) => isReady)).toMatchObject({
      label: 'precedence · 10 trees · ρ 1.00',
    });
  });

  it('is scored on sentences that it did not learn from', async () => {
    // Each sentence has a relation of its own, on either side, which a model could only know by heart.
    const text = Array.from({ length: 40 }, (_, index) =>
      block(
        index % 2
          ? `a${index}/X${index}/2/r${index} b/Y/0/root`
          : `b/Y/0/root a${index}/X${index}/1/r${index}`,
        `s${index}`,
      ),
    ).join('');
    const { client } = await open({ 'a.conllu': text }, { settings: { method: 'avg' } });
    expect(await settled(client)).toMatchObject({
      label: expect.stringMatching(/^avg · 40 trees · ρ −?0\.[0-4]/),
      detail: expect.stringContaining('orders 40 sentences with a mean ρ of'),
    });
  });

  it.each([
    ['en_small-ud-train.conllu', {}],
    ['small.conllu', { language: 'en' }],
  ])('is the bundled one for a small English treebank: %s %j', async (name, settings) => {
    const { client } = await open({ [name]: numbered(49) }, { settings });
    expect(await settled(client)).toMatchObject({ isReady: true, label: 'precedence · bundled English' });
  });

  it('is the saved one that a setting names', async () => {
    const cwd = folderWith({ 'toy.conllu': toyBlocks(20).join('') });
    stemma(['train', 'toy.conllu', '--method', 'avg', '--out', 'toy.stemma'], { cwd });
    const { client } = await open(
      { 'a.conllu': numbered(3) },
      { settings: { model: join(cwd, 'toy.stemma') } },
    );
    expect(await settled(client)).toMatchObject({
      label: 'avg · toy.stemma',
      detail: expect.stringContaining('may have learned from'),
    });
  });

  it('is none if the saved one is damaged, which is named once and left as it is', async () => {
    const { client, folder, document } = await open(
      { 'a.conllu': numbered(3), 'bad.stemma': 'half a mod' },
      { settings: { model: 'bad.stemma' } },
    );
    expect(await settled(client)).toMatchObject({
      isReady: false,
      detail: expect.stringContaining('bad.stemma'),
    });
    expect(await document.hover(2)).toContain('distance 1');
    expect(messagesOf(client)).toEqual([expect.stringContaining('bad.stemma')]);
    expect(readFileSync(join(folder, 'bad.stemma'), 'utf8')).toBe('half a mod');
  });

  it('has not learned from the sentence that it judges, even after a word of it is edited', async () => {
    // One sentence alone has this relation, and often: a model that had seen it would have it by heart.
    const odd = block(
      `tavu/VERB/0/root ${'a b c d e f'
        .split(' ')
        .map((form) => `${form}/X/1/dep:${form === 'a' ? 'z' : 'cfbed'['bcdef'.indexOf(form)]}`)
        .join(' ')}`,
      'odd',
    );
    const { client, document } = await open(
      { 'a.conllu': odd + numbered(80) },
      { settings: { method: 'avg' } },
    );
    await settled(client);
    const predictsAttested = async () => /ρ 1\.00/.test(await document.hover(0));
    expect(await predictsAttested()).toBe(false);
    for (let typed = 0; typed < 6; typed++) {
      document.replace('1\ttavu', '1\ttavux');
      expect(await predictsAttested()).toBe(false);
    }
  });
});

describe('training', () => {
  it('can be cancelled, leaves nothing in the cache, and runs again on command', async () => {
    const cache = folderWith();
    const { client, document } = await open(
      { 'a.conllu': toyBlocks(200).join('') },
      { env: { XDG_CACHE_HOME: cache }, settings: { method: 'gnn' } },
    );
    await client.when(FILE_STATUS);
    client.notify(CANCEL_TRAINING, null);
    expect(await settled(client)).toMatchObject({ isReady: false, label: 'training cancelled' });
    expect(readdirSync(cache, { recursive: true }).filter((name) => name.endsWith('.cache'))).toEqual([]);
    expect(await client.request(TRAIN, { uri: document.uri, method: 'avg' })).toMatchObject({
      state: 'done',
      isReady: true,
    });
  });

  it('starts when a cancelled method is picked', async () => {
    const { client, document } = await open({ 'a.conllu': numbered(60) }, { settings: { method: 'avg' } });
    await settled(client);
    const pick = () => client.request(PICK_MODEL, { uri: document.uri, choice: { method: 'precedence' } });
    void pick();
    client.notify(CANCEL_TRAINING, null);
    await client.when(FILE_STATUS, ({ label }) => label === 'training cancelled');
    await pick();
    await client.when(FILE_STATUS, ({ label }) => label.startsWith('precedence · 60 trees'));
  });

  it('is cached for other windows, is done again if the cache is cut short, and writes nothing beside the file', async () => {
    const [cache, folder] = [folderWith(), folderWith({ 'a.conllu': numbered(60) })];
    const openWindow = async () => {
      const client = await startServer({ isStemmaClient: true, env: { XDG_CACHE_HOME: cache } });
      client.open(pathToFileURL(join(folder, 'a.conllu')).href, numbered(60));
      expect(await settled(client)).toMatchObject({ isReady: true });
      expect(messagesOf(client)).toEqual([]);
    };
    await Promise.all([openWindow(), openWindow()]);
    const entries = readdirSync(join(cache, 'stemma/results')).map((name) =>
      join(cache, 'stemma/results', name),
    );
    const filesNow = () => entries.map((path) => statSync(path).ino);
    const written = filesNow();
    await openWindow();
    expect(filesNow()).toEqual(written);

    const sizes = entries.map((path) => statSync(path).size);
    for (const path of entries) truncateSync(path, 100);
    await openWindow();
    expect(entries.filter((path, index) => statSync(path).size === sizes[index])).not.toEqual([]);
    expect(readdirSync(folder)).toEqual(['a.conllu']);
  });

  it('is not called a sample when the cached model is a few trees behind', async () => {
    const [cache, folder] = [folderWith(), folderWith({ 'a.conllu': '' })];
    const statusWith = async (trees: number) => {
      const options = { isStemmaClient: true, env: { XDG_CACHE_HOME: cache }, settings: { method: 'avg' } };
      const client = await startServer(options);
      client.open(pathToFileURL(join(folder, 'a.conllu')).href, numbered(trees));
      return settled(client);
    };
    await statusWith(60);
    expect(await statusWith(66)).toMatchObject({
      label: 'avg · 60 trees · ρ 1.00',
      detail: expect.stringContaining('it now has 66'),
    });
  });

  it('works where no cache can be written', async () => {
    const { client } = await open(
      { 'a.conllu': numbered(60) },
      { env: { XDG_CACHE_HOME: join(folderWith({ file: '' }), 'file') } },
    );
    expect(await settled(client)).toMatchObject({ isReady: true });
  });

  it('follows a file that is replaced or deleted under the editor', async () => {
    const { client, folder } = await open({ 'a.conllu': numbered(2), 'b.conllu': numbered(60, 10) });
    await client.when(FILE_STATUS, ({ label }) => label.includes('62 trees'));
    writeFileSync(join(folder, 'b.conllu'), numbered(5, 10));
    client.send('workspace/didChangeWatchedFiles', {
      changes: [{ uri: pathToFileURL(join(folder, 'b.conllu')).href, type: 2 }],
    });
    expect(await client.when(FILE_STATUS, ({ label }) => label.endsWith('needed'))).toMatchObject({
      label: '3 more trees needed',
    });
  });
});
