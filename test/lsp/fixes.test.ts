import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import type { Command } from 'vscode-languageserver/node';
import { FIX_ALL } from '../../server/src/protocol/session';
import { block, fixture } from '../support/documents';
import { folderWith } from '../support/folder';
import { openInServer, startServer } from '../support/lsp';

const CLEAN = block('dogs/NOUN/2/nsubj/Case=Nom|Number=Plur bark/VERB/0/root', 'a');
const UNSORTED = CLEAN.replace('Case=Nom|Number=Plur', 'Number=Plur|Case=Nom');
const TYPO = block('cats/NOUM/2/nsubj purr/VERB/0/root', 'b');
const CAN_RESOLVE = {
  textDocument: { codeAction: { resolveSupport: { properties: ['edit'] } } },
  workspace: { workspaceEdit: { documentChanges: true } },
};

describe('quick fixes', () => {
  it('are offered anywhere on the line, and mend the problem', async () => {
    const { document } = await openInServer({ 'a.conllu': UNSORTED });
    const [fix] = await document.codeActions(2, 0, ['quickfix']);
    expect(fix).toMatchObject({ isPreferred: true, diagnostics: [{ code: 'unsorted-features' }] });
    await document.run(fix);
    expect(document.text).toBe(CLEAN);
    expect(await document.codeActions(2, 0, ['quickfix'])).toEqual([]);
  });

  it('include allowing a rule of the guidelines in one sentence', async () => {
    const { document } = await openInServer({ 'a.conllu': fixture('field/non-projective.conllu') });
    const actions = await document.codeActions(12, 0, ['quickfix']);
    await document.run(actions.find(({ title }) => title.startsWith('Allow punct-is-nonproj')));
    expect((await document.diagnostics()).filter(({ severity }) => severity === 1)).toEqual([]);
  });

  it.each([
    ['CRLF', Buffer.from(CLEAN.replaceAll('\n', '\r\n'))],
    ['a byte order mark', Buffer.from(`\uFEFF${CLEAN}`)],
    ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ])('find %s that the editor hides, and have the file written again', async (_, bytes) => {
    const folder = folderWith({ 'a.conllu': bytes });
    const asShown = (await startServer()).open(pathToFileURL(join(folder, 'a.conllu')).href, CLEAN);
    const [{ range }, ...others] = await asShown.diagnostics((found) => found.length > 0);
    expect(others).toEqual([]);
    await asShown.run((await asShown.codeActions(range.start.line, 0, ['quickfix']))[0]);
    expect(readFileSync(join(folder, 'a.conllu'), 'utf8')).toBe(CLEAN);
    await asShown.diagnostics((found) => found.length === 0);
  });

  it('never write over bytes that could not be read', async () => {
    const bytes = Buffer.from(CLEAN.replaceAll('dogs', 'dögs').replaceAll('\n', '\r\n'), 'latin1');
    const { document, folder } = await openInServer({ 'a.conllu': bytes });
    const command = { title: '', command: 'stemma.storePlainly', arguments: [{ uri: document.uri }] };
    await expect(document.run({ title: '', command })).rejects.toThrow('bytes that cannot be read');
    expect(readFileSync(join(folder, 'a.conllu'))).toEqual(bytes);
  });
});

describe('a client without code action literals', () => {
  const capabilities = { textDocument: { codeAction: { codeActionLiteralSupport: undefined } } };

  it('gets only commands, which make their edits while the file is unchanged', async () => {
    const { document } = await openInServer({ 'a.conllu': UNSORTED }, { capabilities });
    const commands = await document.codeActions(2);
    for (const each of commands) expect(Object.keys(each).sort()).toEqual(['arguments', 'command', 'title']);
    const run = () => document.run({ title: '', command: commands[0] as unknown as Command });
    await run();
    expect(document.text).toBe(CLEAN);
    await expect(run()).rejects.toThrow('has changed');
  });
});

describe('fix all', () => {
  it.each([{}, CAN_RESOLVE])('makes the certain fixes and no others', async (capabilities) => {
    const { document } = await openInServer({ 'a.conllu': UNSORTED + TYPO }, { capabilities });
    await document.run((await document.codeActions(0, 0, ['source.fixAll']))[0]);
    expect(document.text).toBe(CLEAN + TYPO);
  });

  it('takes the CRs out of a text that has them, for an editor that is not Stemma’s own', async () => {
    const { document } = await openInServer({ 'a.conllu': (UNSORTED + TYPO).replaceAll('\n', '\r\n') });
    await document.run((await document.codeActions(0, 0, ['source.fixAll']))[0]);
    expect(document.text).toBe(CLEAN + TYPO);
  });

  it('is a command too, and says how many sentences it changed', async () => {
    const { client, document } = await openInServer({ 'a.conllu': UNSORTED + TYPO });
    expect(await client.request(FIX_ALL, { uri: document.uri })).toEqual({
      sentences: 1,
      hasStorageFaults: false,
    });
    expect(await client.request(FIX_ALL, { uri: document.uri })).toEqual({
      sentences: 0,
      hasStorageFaults: false,
    });
    expect(document.text).toBe(CLEAN + TYPO);
  });

  it('is refused once the file has changed', async () => {
    const { document } = await openInServer({ 'a.conllu': UNSORTED }, { capabilities: CAN_RESOLVE });
    const [action] = await document.codeActions(0, 0, ['source.fixAll']);
    document.replace('# sent_id', '# newdoc\n# sent_id');
    await expect(document.run(action)).rejects.toThrow('has changed');
  });
});
