import fc from 'fast-check';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { VISIBLE_LINES } from '../../server/src/protocol/session';
import { block, fixture } from '../support/documents';
import { openInServer, startServer } from '../support/lsp';
import { toyBlocks } from '../support/toy-language';
import { anyTyping, placeTyping } from '../support/typing';

const CROSSING = 'men/NOUN/2/nsubj came/VERB/0/root singing/VERB/1/acl';
const validToy = (seed = 1) => toyBlocks(1, seed)[0].replaceAll('DET\t_\t_', 'DET\t_\tPronType=Art');
const codesOf = (diagnostics) => diagnostics.map(({ code }) => code);
const crossings = (count: number) =>
  Array.from({ length: count }, (_, index) => block(CROSSING, `s${index}`));

describe('diagnostics', () => {
  it('mark a non-projective arc on its HEAD cell, with its gap and its guideline', async () => {
    const { document } = await openInServer({ 'a.conllu': validToy() + block(CROSSING) });
    const line = document.lineOf('3\tsinging');
    const start = document.text.split('\n')[line].indexOf('1\tacl');
    const [arc, ...others] = await document.diagnostics();
    expect(others).toEqual([]);
    expect(arc).toMatchObject({
      code: 'non-projective-arc',
      source: 'stemma',
      severity: 3,
      range: { start: { line, character: start }, end: { line, character: start + 1 } },
      codeDescription: { href: expect.stringContaining('universaldependencies.org') },
    });
    expect(arc.relatedInformation.map(({ location }) => location.range.start.line)).toContain(line - 1);
  });

  it('follow each edit with its version, and one broken sentence leaves the others alone', async () => {
    const { document } = await openInServer({
      'a.conllu': block('dogs/NOUN/2/nsubj bark/VERB/0/root', 'a') + block(CROSSING),
    });
    document.replace('2\tnsubj', '9\tnsubj');
    expect(codesOf(await document.diagnostics())).toEqual(['unknown-head', 'non-projective-arc']);
    document.replace('9\tnsubj', '2\tnsubj');
    expect(codesOf(await document.diagnostics())).toEqual(['non-projective-arc']);
  });

  it('are cleared when the file closes', async () => {
    const { client, document } = await openInServer({ 'a.conllu': block(CROSSING) });
    await document.diagnostics();
    document.close();
    await client.until(() => document.published.diagnostics.length === 0);
    expect(document.published.version).toBeUndefined();
  });

  it('all reach a plain client, also from a file that is checked in slices', async () => {
    const { document } = await openInServer({
      'a.conllu': crossings(2000)
        .map((text) => `# note = ${'long '.repeat(300)}note\n${text}`)
        .join(''),
    });
    expect((await document.diagnostics((found) => found.length === 2000)).at(-1).range.start.line).toBe(
      13_998,
    );
  });

  it('are capped for a client that reports its lines: visible ones, then errors, then a note', async () => {
    const text = crossings(700).join('') + block('dogs/NOUN/9/nsubj bark/VERB/0/root', 'broken');
    const { client, document } = await openInServer({ 'a.conllu': text });
    const line = document.lineOf('# sent_id = s650');
    client.notify(VISIBLE_LINES, { uri: document.uri, ranges: [{ first: line, last: line + 5 }] });
    const found = await document.diagnostics((diagnostics) => diagnostics.length === 500);
    expect(found[0].range.start.line).toBe(line + 4);
    expect(found[1].code).toBe('unknown-head');
    expect(found.at(-1).message).toContain('202 more problems, none of them an error');
  });

  it('stay ranked in a long file while sentences are broken, deleted and swapped', async () => {
    const [live, fresh] = await Promise.all([1, 2].map(() => startServer({ isStemmaClient: true })));
    const blocks = crossings(1200);
    const document = live.open('untitled:live', blocks.join(''));
    document.replace(blocks[900], blocks[900].replace('\t2\tnsubj', '\t9\tnsubj'));
    document.replace(blocks[3], '');
    document.replace(blocks.slice(200, 203).join(''), blocks.slice(200, 203).reverse().join(''));
    const found = await document.diagnostics();
    expect(codesOf(found)).toContain('unknown-head');
    expect(found).toEqual(await fresh.open(document.uri, document.text).diagnostics());
  });

  it('find a sent_id that is taken in a closed file of the treebank, and see that file change', async () => {
    const files = { 'xx_t-ud-dev.conllu': validToy(), 'xx_t-ud-train.conllu': validToy() };
    const { client, document, folder } = await openInServer(files);
    expect(codesOf(await document.diagnostics((found) => found.length > 0))).toEqual(['non-unique-sent-id']);
    const train = join(folder, 'xx_t-ud-train.conllu');
    writeFileSync(train, validToy(2));
    client.send('workspace/didChangeWatchedFiles', {
      changes: [{ uri: pathToFileURL(train).href, type: 2 }],
    });
    await document.diagnostics((found) => found.length === 0);
  });

  it('find a sent_id that is typed into another open file', async () => {
    const { document, open } = await openInServer({
      'xx_t-ud-dev.conllu': validToy(),
      'xx_t-ud-train.conllu': validToy(2),
    });
    open('xx_t-ud-train.conllu').replace('toy-2-1', 'toy-1-1');
    expect(codesOf(await document.diagnostics((found) => found.length > 0))).toEqual(['non-unique-sent-id']);
  });

  it('obey the settings, as they change', async () => {
    const { client, document } = await openInServer(
      { 'a.conllu': block(CROSSING) },
      { settings: { rules: { 'non-projective-arc': 'warning' } } },
    );
    expect(await document.diagnostics()).toMatchObject([{ severity: 2 }]);
    client.send('workspace/didChangeConfiguration', {
      settings: { stemma: { rules: { 'non-projective-arc': 'off' } } },
    });
    await document.diagnostics((found) => found.length === 0);
  });

  it.each([
    'untitled:Untitled-1',
    'file:///c%3A/My%20Trees/%C3%A9.conllu',
    'git:/a.conllu?%7B%22ref%22%3A%22HEAD%22%7D',
  ])('work for %s, which is not on disk', async (uri) => {
    const document = (await startServer()).open(uri, fixture('field/non-projective.conllu'));
    expect(codesOf(await document.diagnostics())).toEqual(
      expect.arrayContaining(['non-projective-arc', 'punct-is-nonproj']),
    );
    expect(await document.hover(2)).toContain('distance');
  });

  it('are, after thousands of edits, those of a fresh server', async () => {
    const [live, fresh] = await Promise.all([startServer(), startServer()]);
    for (let round = 0; round < 25; round++) {
      const document = live.open(`untitled:${round}`, toyBlocks(12, round).join(''));
      for (const typing of fc.sample(anyTyping, { numRuns: 80, seed: round }))
        document.edit([placeTyping(document.text, typing)]);
      const expected = await fresh.open(document.uri, document.text).diagnostics();
      expect(expected.length).toBeGreaterThan(0);
      expect(await document.diagnostics()).toEqual(expected);
    }
    expect(live.all({ method: 'window/logMessage' }).filter(({ type }) => type === 1)).toEqual([]);
  });
});
