import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import {
  EXPORT_SEARCH,
  RUN_SEARCH,
  SEARCH_OUTDATED,
  type SearchFailure,
  type SearchQuery,
  type SearchResults,
} from '../../server/src/protocol/search';
import { block } from '../support/documents';
import { openInServer } from '../support/lsp';

const FILES = {
  'xx_toy-ud-train.conllu':
    block('dogs/NOUN/2/nsubj chase/VERB/0/root cats/NOUN/2/obj', 'b1') +
    block('it/PRON/3/obj I/PRON/3/nsubj saw/VERB/0/root', 'b2'),
  'xx_toy-ud-dev.conllu': block('take/VERB/0/root =1+1/NOUN/1/obj "/PUNCT/1/punct', 'a1'),
};
const OBJECTS = 'pattern { O []; V -[obj]-> O }';

async function open(files: Record<string, string | Uint8Array> = FILES) {
  const opened = await openInServer(files, { isStemmaClient: true });
  const { client, document } = opened;
  const search = async (request: string, more: Partial<SearchQuery> = {}, listed = 10) =>
    (await client.request(RUN_SEARCH, {
      uri: document.uri,
      query: { request, ...more },
      listed,
    })) as SearchResults & SearchFailure;
  const found = async (request: string) =>
    (await search(request)).matches.map(({ sentId, line }) => `${sentId}:${line}`);
  return { ...opened, search, found };
}

describe('searching in the editor', () => {
  it('lists, counts and groups the matches of all the files', async () => {
    const { search, document } = await open();
    const all = await search(OBJECTS, { keys: ['O.upos', 'V#O'] }, 2);
    expect(all).toMatchObject({ count: 3, sentences: 3, chosen: 3, progress: 1, names: ['O', 'V'] });
    expect(all.matches).toMatchObject([
      { uri: expect.stringMatching(/^file:.*-dev\.conllu$/), line: 3, ids: ['2', '1'] },
      { uri: document.uri, line: 4, before: 'dogs', name: { sentence: 'b1', word: 3 } },
    ]);
    expect(all.table).toMatchObject({
      columns: [{ value: 'V << O' }, { value: 'O << V' }],
      rows: [
        { value: 'NOUN', count: 2, cells: [2, 0] },
        { value: 'PRON', count: 1, cells: [0, 1] },
      ],
    });
    const column = await search(OBJECTS, { keys: ['O.upos', 'V#O'], only: [null, 'O << V'] });
    expect(column).toMatchObject({ count: 3, chosen: 1, matches: [{ sentId: 'b2' }] });
    expect((await search('Chase cats')).matches).toMatchObject([{ ids: ['2', '3'] }]);
  });

  it('follows edits, a file that is opened or closed unsaved, and one that changes on disk', async () => {
    const { client, document, folder, found, open: openFile } = await open();
    expect(await found(OBJECTS)).toEqual(['a1:3', 'b1:4', 'b2:8']);
    document.replace('2\tobj', '2\tobl');
    document.replace('# sent_id = b1', `${block('eat/VERB/0/root it/PRON/1/obj', 'b0')}# sent_id = b1`);
    await client.when(SEARCH_OUTDATED);
    expect(await found(OBJECTS)).toEqual(['a1:3', 'b0:3', 'b2:13']);

    const sibling = openFile('xx_toy-ud-dev.conllu');
    sibling.replace('1\tobj', '1\tobl');
    expect(await found(OBJECTS)).toEqual(['b0:3', 'b2:13']);
    sibling.close();
    expect(await found(OBJECTS)).toEqual(['a1:3', 'b0:3', 'b2:13']);

    const path = join(folder, 'xx_toy-ud-dev.conllu');
    writeFileSync(path, Buffer.from('1\tcaf\xE9\t_\tX\t_\t_\t0\troot\t_\t_\n\n', 'latin1'));
    client.send('workspace/didChangeWatchedFiles', { changes: [{ uri: pathToFileURL(path).href, type: 2 }] });
    expect(
      await client.request(RUN_SEARCH, { uri: document.uri, query: { request: OBJECTS }, listed: 0 }),
    ).toMatchObject({
      count: 2,
      leftOut: [expect.stringContaining('not UTF-8')],
    });
  });

  it('places mistakes, and still searches when only a key has one', async () => {
    const { search } = await open();
    expect((await search('pattern {\n  X [upos=] }')).mistake).toMatchObject({ line: 2, column: 11 });
    const { count, warnings, table } = await search('pattern { X [upos=NUON|VERB] }', {
      keys: ['Y.upos', 'X.form'],
    });
    expect([count, table?.keys]).toEqual([3, ['X.form']]);
    expect(warnings).toMatchObject([
      { key: 0, column: 1, message: expect.stringContaining('Nothing is named Y') },
      { line: 1, column: 19, length: 4, suggestions: ['NOUN'] },
    ]);
  });

  it('names the sentence that meets a limit, and outlives a cancelled regular expression', async () => {
    const long = block(`${'a'.repeat(60)}/X/0/root ${'b/X/1/dep '.repeat(60)}`, 'long');
    const { client, document, search } = await open({ 'toy.conllu': block('one/X/0/root') + long });
    expect((await search('pattern { A []; B []; C []; D []; E [] }')).limit).toEqual({
      // A busy machine reaches the limit of time first.
      message: expect.stringMatching(/limit of (20,000,000 steps|5 seconds)/),
      place: { uri: document.uri, line: 4 },
    });

    const cancellation = new CancellationTokenSource();
    const params = { uri: document.uri, query: { request: 'pattern { X [form=/(a+)+b/] }' }, listed: 1 };
    const slow = client.connection.sendRequest(RUN_SEARCH.method, params, cancellation.token);
    setTimeout(() => cancellation.cancel(), 200);
    expect(await slow).toBeNull();
    expect((await search('one')).count).toBe(1);
  });

  it('exports matches and counts, with text that a spreadsheet leaves as text', async () => {
    const { client, document, folder } = await open();
    const exported = async (table: 'matches' | 'counts', only?: string[]) => {
      const path = join(folder, 'out.tsv');
      const query = { request: OBJECTS, keys: ['O.upos'], only };
      await client.request(EXPORT_SEARCH, { uri: document.uri, query, table, path });
      return readFileSync(path, 'utf8').split('\n');
    };
    expect(await exported('counts')).toEqual(['O.upos\tcount', 'NOUN\t2', 'PRON\t1', '']);
    expect(await exported('matches', ['NOUN'])).toEqual([
      'file\tline\tsent_id\tO.id\tO.form\tV.id\tV.form\tO.upos\tsentence',
      `xx_toy-ud-dev.conllu\t4\ta1\t2\t'=1+1\t1\ttake\tNOUN\t"take =1+1 """`,
      'xx_toy-ud-train.conllu\t5\tb1\t3\tcats\t2\tchase\tNOUN\tdogs chase cats',
      '',
    ]);
  });
});
