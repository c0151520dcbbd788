import { expect, test } from 'vitest';
import { FIND_NON_PROJECTIVE_ARC, LAYOUT } from '../../server/src/protocol/editing';
import { block } from '../support/documents';
import { openInServer } from '../support/lsp';
import { cellOf, textAt, visible } from './editing-support';

const DOG = block('the/DET/3/det old/ADJ/3/amod dog/NOUN/4/nsubj/Number=Sing sleeps/VERB/0/root', 'dog-1');
const CROSSING = block('magna/ADJ/3/amod venit/VERB/0/root navis/NOUN/2/nsubj', 'ship-1');
const WHOLE = { range: { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } } };

test('the head is the definition, the dependents are the references, and both are marked', async () => {
  const { document } = await openInServer({ 'a.conllu': CROSSING + DOG });
  const words = async (method) =>
    (await document.ask(`textDocument/${method}`, document.lineOf('\tdog'), 0, { context: {} })).map(
      ({ range }) => textAt(document.text, range),
    );
  expect(await words('definition')).toEqual(['sleeps']);
  expect(await words('references')).toEqual(['the', 'old']);
  expect(await words('documentHighlight')).toEqual(['sleeps', 'the', 'old']);
});

test('hints name the heads, and the paddings line up the columns with them', async () => {
  const { client, document } = await openInServer({ 'a.conllu': DOG.replaceAll('old', '老的') });
  const hints = await document.ask('textDocument/inlayHint', 0, 0, WHOLE);
  expect(hints.map(({ label }) => visible(label))).toEqual([' dog', ' dog', ' sleeps']);
  const ranges = [{ first: 0, last: 99 }];
  const { paddings } = await client.request(LAYOUT, { uri: document.uri, ranges, hasHints: true });
  const shown = document.text.split('\n').map((text, line) =>
    text.replace(/\t/g, (_, at) => {
      const hint = hints.find(({ position }) => position.line === line && position.character === at);
      const [, , width] = paddings.find((padding) => padding[0] === line && padding[1] === at);
      return visible(hint?.label ?? '') + ' '.repeat(1 + width);
    }),
  );
  expect(shown.slice(2, 6)).toEqual([
    '1   the     the     DET    _  _            3 dog     det     _  _',
    '2   老的    老的    ADJ    _  _            3 dog     amod    _  _',
    '3   dog     dog     NOUN   _  Number=Sing  4 sleeps  nsubj   _  _',
    '4   sleeps  sleeps  VERB   _  _            0         root    _  _',
  ]);
});

test('long cells are folded until the relation ends within the width asked for', async () => {
  const text = block('navibus/NOUN/0/root/Case=Abl|Gender=Fem|Number=Plur');
  const { client, document } = await openInServer({ 'a.conllu': text });
  const hidden = async (width) => {
    const params = { uri: document.uri, ranges: [{ first: 0, last: 99 }], hasHints: false, width };
    const { folds } = await client.request(LAYOUT, params);
    return folds.map(([line, , start, end]) => text.split('\n')[line].slice(start, end));
  };
  expect([await hidden(undefined), await hidden(70), await hidden(46)]).toEqual([
    [],
    [],
    ['|Gender=Fem|Number=Plur'],
  ]);
});

test('the colours of a whole file are offered to other clients, and reach its last line', async () => {
  const { document } = await openInServer({ 'a.conllu': DOG.repeat(400) });
  const { data } = await document.ask('textDocument/semanticTokens/full', 0);
  const lastLine = data.reduce((line, step, index) => line + (index % 5 === 0 ? step : 0), 0);
  expect(lastLine).toBe(document.text.trimEnd().split('\n').length - 1);
});

test('half-width katakana take one cell each, and full-width ones two', async () => {
  const { client, document } = await openInServer({ 'a.conllu': block('ｲﾇ/NOUN/0/root イヌ/NOUN/1/appos') });
  const ranges = [{ first: 0, last: 99 }];
  const { paddings } = await client.request(LAYOUT, { uri: document.uri, ranges, hasHints: false });
  const afterForms = paddings.filter(([, character]) => character === '1\tイヌ'.length);
  expect(afterForms.map(([, , width]) => width)).toEqual([3, 1]);
});

test('semantic colours follow the columns that a CoNLL-U Plus file declares', async () => {
  const { document } = await openInServer({
    'a.conllup': '# global.columns = ID DEPREL FORM\n1\troot\tgo\n\n',
  });
  const { data } = await document.ask('textDocument/semanticTokens/range', 0, 0, WHOLE);
  const [number, keyword] = [2, 7];
  expect(data.slice(5)).toEqual([...[1, 0, 1, number, 0], ...[0, 2, 4, keyword, 0]]);
});

test('the outline and the folds go by document and sentence', async () => {
  const capabilities = { textDocument: { documentSymbol: { hierarchicalDocumentSymbolSupport: true } } };
  const { document } = await openInServer(
    { 'a.conllu': `# newdoc id = tales\n${DOG}${CROSSING}` },
    { capabilities },
  );
  expect(await document.ask('textDocument/documentSymbol', 0)).toMatchObject([
    { name: 'tales', children: [{ name: 'dog-1', detail: 'the old dog sleeps' }, { name: 'ship-1' }] },
  ]);
  expect(await document.ask('textDocument/foldingRange', 0)).toEqual([
    { startLine: 0, endLine: 12 },
    { startLine: 2, endLine: 6 },
    { startLine: 9, endLine: 12 },
  ]);
});

test('a sent_id is found in a file that is not open', async () => {
  const { client } = await openInServer({ 'a.conllu': DOG, 'b.conllu': DOG + CROSSING });
  expect(await client.connection.sendRequest('workspace/symbol', { query: 'SHIP' })).toMatchObject([
    { name: 'ship-1', location: { uri: expect.stringMatching(/b\.conllu$/), range: { start: { line: 7 } } } },
  ]);
});

test('the search for non-projective arcs goes round the end of the file', async () => {
  const { client, document } = await openInServer({ 'a.conllu': CROSSING + DOG + CROSSING });
  const from = async (line, direction) =>
    (await client.request(FIND_NON_PROJECTIVE_ARC, { uri: document.uri, line, direction }))?.start.line;
  expect([await from(0, 'next'), await from(2, 'next'), await from(15, 'next')]).toEqual([2, 15, 2]);
  expect([await from(15, 'previous'), await from(2, 'previous')]).toEqual([2, 15]);
  document.replace(document.text, DOG);
  expect(await from(0, 'next')).toBeUndefined();
});

test.each([
  ['UPOS', 'u/pos/NOUN'],
  ['FEATS', 'u/feat/Number'],
  ['DEPREL', 'u/dep/nsubj'],
])('hovering %s links to its guideline', async (column, page) => {
  const { document } = await openInServer({ 'a.conllu': DOG });
  expect(await document.hover(...cellOf(document, '\tdog', column))).toContain(page);
});
