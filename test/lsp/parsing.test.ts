import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HEAD_CHOICES } from '../../server/src/protocol/editing';
import { CANCEL_TRAINING } from '../../server/src/protocol/models';
import { PARSE_FOR_COMPARISON, PLAN_COMPLETION } from '../../server/src/protocol/parsing';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';
import { openInServer } from '../support/lsp';
import { toyBlocks } from '../support/toy-language';
import { columnOf, visible } from './editing-support';

const FINISHED = toyBlocks(20).join('');
const HALF = block('ta/DET/_/_ bano/NOUN/_/_ zem/ADV/2/mine liku/NOUN/_/_ tavu/VERB/_/_', 'half');
const CYCLE = block('ta/DET/2/det bano/NOUN/1/nmod tavu/VERB/_/_', 'cycle');
/** Nothing like it has been seen, so the parsers can only guess. */
const STRANGE = block('a/X/_/_ b/ADP/_/_ c/NUM/_/_ d/X/_/_ e/AUX/_/_ f/PRON/_/_ g/ADJ/_/_', 'strange');
const WHOLE_FILE = { first: 0, last: 10_000 };

const actionTitled = async (document, line, title) =>
  (await document.codeActions(line)).find((action) => action.title.startsWith(title));

test('a tree is completed around the annotator’s own cells, in any client', async () => {
  const bare = HALF.replace('liku\tNOUN', 'my-lemma\t_');
  const { document } = await openInServer({ 'toy.conllu': bare + FINISHED });
  expect(await actionTitled(document, 2, 'Compare with')).toBeUndefined();
  expect(await actionTitled(document, 10, 'Complete the tree')).toBeUndefined();
  await document.run(await actionTitled(document, 2, 'Complete the tree'));
  expect(columnOf(document.text, 'HEAD').slice(0, 5)).toEqual(['2', '5', '2', '5', '0']);
  expect(columnOf(document.text, 'DEPREL').join(' ')).toMatch(/^det \w+ mine \w+ root /);
  expect(columnOf(document.text, 'DEPREL')).not.toContain('_');
  expect(columnOf(document.text, 'UPOS')[3]).toBe('NOUN');
  expect(columnOf(document.text, 'LEMMA')[3]).toBe('my-lemma');
  expect(document.text.endsWith(`\n\n${FINISHED}`)).toBe(true);
});

test('a whole file is one edit, and a sentence that rules out any tree is left with the reason', async () => {
  const gold = toyBlocks(30, 2).join('').trimEnd();
  const blank = gold.replace(/\t\d+(?=\t\w+\t_\t_$)/gm, '\t_');
  const { client, document } = await openInServer({ 'a.conllu': CYCLE + blank, 'b.conllu': FINISHED });
  const plan = await client.request(PLAN_COMPLETION, { uri: document.uri, lines: WHOLE_FILE });
  expect(plan.summary).toMatch(/^Completed 30 trees with the .* trained on 20 trees/);
  expect(plan.warning).toMatch(/1 sentence, the first at line 1\. .* form a cycle/);
  document.edit(plan.edits);
  expect(document.text).toBe(CYCLE + gold);
});

test('a sentence that is edited while the parser trains is left alone, and one that moves is followed', async () => {
  const { client, document } = await openInServer({ 'toy.conllu': STRANGE + HALF + FINISHED });
  const coming = client.request(PLAN_COMPLETION, { uri: document.uri, lines: WHOLE_FILE });
  await document.hover(0);
  document.replace('# text = a', '# note\n# text = a');
  const plan = await coming;
  expect(plan).toMatchObject({ version: 2, warning: expect.stringContaining('edited meanwhile') });
  document.edit(plan.edits);
  expect(columnOf(document.text, 'HEAD').slice(0, 12).join('')).toBe('_______25250');
});

test('a disputed arc is marked through edits to the forms, until it is changed, kept or undone', async () => {
  const { document } = await openInServer({ 'toy.conllu': STRANGE + FINISHED });
  const isMark = ({ code }) => code === 'disputed-arc';
  const markedLines = async (count?: number) =>
    (await document.diagnostics((all) => count === undefined || all.filter(isMark).length === count))
      .filter(isMark)
      .map(({ range }) => range.start.line);
  await document.run(await actionTitled(document, 2, 'Complete the tree'));
  const [first, ...others] = await markedLines();
  expect(others.length).toBeGreaterThan(1);
  await document.run(await actionTitled(document, first, 'Keep this arc'));
  expect(await markedLines(others.length)).toEqual(others);
  document.replace('\tc\tc\t', '\tcee\tc\t');
  expect(await markedLines()).toEqual(others);
  const fixes = await Promise.all(others.map((line) => actionTitled(document, line, 'Make it')));
  const fixed = fixes.findIndex(Boolean);
  await document.run(fixes[fixed]);
  expect(await markedLines()).not.toContain(others[fixed]);
  expect(await markedLines()).not.toEqual([]);
  document.replace(document.text, STRANGE + FINISHED);
  expect(await markedLines()).toEqual([]);
});

test('the parser to compare with has not learned from the sentence, and is cached', async () => {
  // Only a parser that had learned from this sentence could know the relation.
  const odd = block('ta/DET/2/det wug/NOUN/4/unique liku/NOUN/4/obj tavu/VERB/0/root', 'odd');
  const env = { XDG_CACHE_HOME: folderWith() };
  const { client, document } = await openInServer({ 'toy.conllu': odd + FINISHED }, { env });
  const { arcs } = await client.request(PARSE_FOR_COMPARISON, { uri: document.uri, line: 2 });
  expect(arcs[1]).toEqual({ word: 2, head: 4, deprel: 'nsubj' });
  expect(visible(await document.run(await actionTitled(document, 2, 'Compare with')))).toMatch(
    /^The parser agrees on 3 of 4 arcs.\nIt makes “wug” \(2\) nsubj of “tavu”/,
  );
  const cached = () =>
    readdirSync(env.XDG_CACHE_HOME, { recursive: true }).filter((name) => /\.cache$/.test(name));
  // Three folds of the parser, and three of the word-order model.
  await expect.poll(cached, { timeout: 100_000 }).toHaveLength(6);
});

test('too few trees are named, and a cancelled training starts again when it is asked for', async () => {
  const { client, document } = await openInServer({ 'toy.conllu': HALF + toyBlocks(1).join('') });
  const complete = () => client.request(PLAN_COMPLETION, { uri: document.uri, lines: WHOLE_FILE });
  expect((await complete()).refusal).toMatch(/^Finish 2 more trees/);
  document.replace(document.text, HALF + FINISHED);
  const cancelled = complete();
  await document.hover(0);
  client.notify(CANCEL_TRAINING, undefined);
  expect((await cancelled).refusal).toMatch(/cancelled/);
  expect((await complete()).summary).toMatch(/Completed 1 tree/);
});

test('the head picker goes by the parser once there is one', async () => {
  // Only the verb's form tells where the adverb belongs, which habits by tag and place cannot know.
  const sentence = (first, second, head, id) =>
    block(`${first}/VERB/0/root zem/ADV/${head}/advmod ${second}/VERB/1/conj`, id);
  const finished = ['a', 'b', 'c', 'd', 'e', 'f'].flatMap((verb) => [
    sentence('tavu', verb, 1, `1${verb}`),
    sentence('melo', verb, 1, `2${verb}`),
    sentence(verb, 'tavu', 3, `3${verb}`),
  ]);
  const { client, document } = await openInServer({
    'toy.conllu': sentence('g', 'tavu', '_', 'new') + finished.join(''),
  });
  const firstHead = async () =>
    (await client.request(HEAD_CHOICES, { uri: document.uri, line: 3 })).choices[0].value;
  expect(await firstHead()).toBe('1');
  await expect.poll(firstHead, { timeout: 100_000, interval: 200 }).toBe('3');
});
