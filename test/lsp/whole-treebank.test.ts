import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { URI } from 'vscode-uri';
import { CHECK_TREEBANK } from '../../server/src/protocol/session';
import { block } from '../support/documents';
import { openInServer } from '../support/lsp';

const clean = (id: string) => block('dogs/NOUN/2/nsubj bark/VERB/0/root', id);
const broken = (id: string) => clean(id).replace('2\tnsubj', '9\tnsubj');

async function checked(files: Record<string, string>) {
  const { client, document, folder, open } = await openInServer(files);
  const summary = await client.request(CHECK_TREEBANK, { uri: document.uri });
  const uriOf = (name: string) => URI.file(join(folder, name)).toString();
  const latest = (name: string) =>
    client.all({ method: 'textDocument/publishDiagnostics' }).findLast(({ uri }) => uri === uriOf(name))
      ?.diagnostics;
  const untilCodes = (name: string, codes: string[]) =>
    vi.waitFor(() => expect(latest(name).map(({ code }) => code)).toEqual(codes), 60_000);
  return { client, folder, open, summary, uriOf, latest, untilCodes };
}

describe('checking the whole treebank', () => {
  it('counts open and closed files, marks the cell, and leaves other treebanks alone', async () => {
    const { summary, latest } = await checked({
      'xx_t-ud-dev.conllu': broken('a'),
      'xx_t-ud-train.conllu': clean('b') + broken('c'),
      'xx_u-ud-train.conllu': broken('d'),
    });
    expect(summary).toEqual({ files: 2, errors: 2, warnings: 0 });
    expect(latest('xx_t-ud-train.conllu')).toMatchObject([
      { code: 'unknown-head', range: { start: { line: 7, character: 21 }, end: { line: 7, character: 22 } } },
    ]);
    expect(latest('xx_u-ud-train.conllu')).toBeUndefined();
  });

  it('counts all of a long list, and shows 500', async () => {
    const many = Array.from({ length: 600 }, (_, index) => broken(`s${index}`)).join('');
    const { summary, latest } = await checked({ 'a.conllu': clean('a'), 'b.conllu': many });
    expect(summary.errors).toBe(600);
    expect(latest('b.conllu')).toHaveLength(500);
    expect(latest('b.conllu').at(-1).message).toContain('101 more problems');
  });

  it('follows a file as it is closed unsaved, rewritten and deleted', async () => {
    const { client, folder, open, uriOf, untilCodes } = await checked({
      'a.conllu': clean('a'),
      'b.conllu': broken('b'),
    });
    const uri = uriOf('b.conllu');
    open('b.conllu').replace('9\tnsubj', '2\tnsubj');
    await untilCodes('b.conllu', []);
    client.send('textDocument/didClose', { textDocument: { uri } });
    await untilCodes('b.conllu', ['unknown-head']);
    writeFileSync(join(folder, 'b.conllu'), broken('b') + broken('c'));
    client.send('workspace/didChangeWatchedFiles', { changes: [{ uri, type: 2 }] });
    await untilCodes('b.conllu', ['unknown-head', 'unknown-head']);
    rmSync(join(folder, 'b.conllu'));
    client.send('workspace/didChangeWatchedFiles', { changes: [{ uri, type: 3 }] });
    await untilCodes('b.conllu', []);
  });
});
