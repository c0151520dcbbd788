import { describe, expect, it } from 'vitest';
import { FILE_STATUS } from '../../server/src/protocol/models';
import { block } from '../support/documents';
import { openInServer } from '../support/lsp';
import { toyBlocks } from '../support/toy-language';

/** The toy language puts its adjectives after their nouns. */
const ODD = block('olo/ADJ/2/amod bano/NOUN/4/nsubj liku/NOUN/4/obj tavu/VERB/0/root ./PUNCT/4/punct', 'odd');
const TREEBANK = ODD + toyBlocks(150).join('');

async function trained(options = {}) {
  const opened = await openInServer({ 'toy.conllu': TREEBANK }, { isStemmaClient: true, ...options });
  await opened.client.when(FILE_STATUS, ({ isReady, isTraining }) => isReady && !isTraining);
  await expect.poll(() => opened.document.hover(2), { timeout: 60_000 }).toContain('Usual for');
  return opened;
}

describe('the hover', () => {
  it('gives the attested distance at once, anywhere on the line, with no model', async () => {
    const { document } = await openInServer({ 'a.conllu': ODD });
    for (const character of [0, 12, 200])
      expect(await document.hover(3, character)).toMatch(
        /“bano” is nsubj of “tavu” \(4\)\nAttested: distance 2, before its head/,
      );
    expect(await document.hover(5)).toContain('is the root');
  });

  it('gives the predicted and the usual distance, and says why they differ', async () => {
    const hover = await (await trained()).document.hover(2);
    expect(hover).toContain('Attested: distance 1, before its head');
    expect(hover).toContain('Predicted: 1, after its head');
    expect(hover).toMatch(/Usual for amod: 1, after its head \(median of \d+ cases/);
    expect(hover).toMatch(/amod comes after its head in .*99% of \d+ cases/);
  });

  it('gives the gap and the degrees of a non-projective arc', async () => {
    const { document } = await openInServer({
      'a.conllu': block('men/NOUN/2/nsubj came/VERB/0/root singing/VERB/1/acl'),
    });
    expect(await document.hover(4)).toMatch(/1 word: “came”\nEdge degree 1; its head has gap degree 1/);
  });

  it("gives a sentence's measures and its two orders on its first comment", async () => {
    const hover = await (await trained()).document.hover(0);
    expect(hover).toContain('Total distance 5, mean distance 1.25');
    expect(hover).toContain('random 2.00, random projective 1.79, best projective 1.25');
    expect(hover).toContain('gap degree 0, edge degree 0');
    expect(hover).toMatch(/ρ 0\.90.*\nAttested: olo bano liku tavu \.\nPredicted: bano olo liku tavu \./);
  });

  it('keeps a form that looks like markup as text', async () => {
    const capabilities = { textDocument: { hover: { contentFormat: ['markdown'] } } };
    const { document } = await openInServer(
      { 'a.conllu': block('<img>/NOUN/2/nsubj [a](b)*/VERB/0/root') },
      { capabilities },
    );
    expect(await document.hover(2)).toContain(String.raw`“\<img\>” is nsubj of “\[a\](b)\*”`);
  });
});

describe('comparing orders', () => {
  it('answers a plain client in text, once the model is trained', async () => {
    const { document } = await openInServer({ 'toy.conllu': TREEBANK });
    const action = (await document.codeActions(3)).find(({ title }) => title.includes('order'));
    expect(await document.run(action)).toMatch(
      /^Attested: +olo bano liku tavu \.\nPredicted: bano olo liku tavu \. +\(ρ 0\.90, precedence/,
    );
  });

  it('is not offered for a sentence that is no tree', async () => {
    const { document } = await openInServer({ 'a.conllu': ODD.replace('2\tamod', '_\t_') });
    expect(
      (await document.codeActions(3)).filter(({ title }) => title.startsWith('Compare predicted')),
    ).toEqual([]);
  });

  it('has a lens above each sentence, with ρ', async () => {
    const { client, document } = await trained();
    const lenses = await document.ask('textDocument/codeLens', 0);
    expect(lenses).toHaveLength(151);
    const { command } = await client.connection.sendRequest('codeLens/resolve', lenses[0]);
    expect(command).toMatchObject({ title: 'ρ 0.90 · 1 word moved', command: 'stemma.compareOrders' });
  });
});
