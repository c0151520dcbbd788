import { describe, expect, it } from 'vitest';
import { CONDITION_AT, EXPLAIN_KEY, type KeyExplanation } from '../../server/src/protocol/explain';
import { RUN_SEARCH } from '../../server/src/protocol/search';
import { block } from '../support/documents';
import { openInServer } from '../support/lsp';
import { plantedTreebank } from '../support/planted-order';

const TEXT = [
  block('late/NOUN/0/root nth0/ADJ/1/amod/NumType=Ord', 'exception'),
  block('nth0/ADJ/2/amod/NumType=Ord early/NOUN/0/root', 'example'),
  block('plain/NOUN/0/root adj0/ADJ/1/amod', 'neither'),
  ...plantedTreebank(({ isOrdinal }) => isOrdinal, 200),
].join('');
const ORDINALS = TEXT.split('NumType=Ord').length - 1;
const open = () => openInServer({ 'toy.conllu': TEXT }, { isStemmaClient: true });

describe('what decides this order', () => {
  it('is an action on any arc but the root’s, and its conditions list their examples and exceptions', async () => {
    const { client, document } = await open();
    const actionAt = async (line: number) =>
      (await document.codeActions(line)).find(({ title }) => title === 'What decides this order?');
    expect(await actionAt(2)).toBeUndefined();
    const [{ uri, query }] = (await actionAt(3))!.command!.arguments!;
    const explanation = await client.request(EXPLAIN_KEY, {
      uri,
      request: query.request,
      key: query.explained,
    });
    const [{ clauses, value, ...condition }] = (explanation as KeyExplanation).conditions;
    expect(condition).toMatchObject({
      cases: ORDINALS,
      examples: ORDINALS - 1,
      parts: [{ node: 0, predicate: 'has NumType=Ord' }],
    });

    const list = (areExceptions: boolean) =>
      client.request(RUN_SEARCH, {
        uri,
        query: { ...query, within: { clauses, value, areExceptions } },
        listed: 1,
      });
    expect(await list(false)).toMatchObject({
      count: 203,
      chosen: ORDINALS - 1,
      matches: [{ sentId: 'example' }],
    });
    expect(await list(true)).toMatchObject({ chosen: 1, matches: [{ sentId: 'exception', line: 3 }] });
  });

  it('is cited for a word to which a condition applies', async () => {
    const { client, document } = await open();
    const cited = (part: string) =>
      client.request(CONDITION_AT, { uri: document.uri, line: document.lineOf(part) });
    const start = `^Where the word has NumType=Ord, amod comes before its head in 9\\d% of ${ORDINALS} cases`;
    expect((await cited('1\tnth0'))!.text).toMatch(new RegExp(`${start}, as here\\.$`));
    expect(await cited('2\tnth0')).toMatchObject({
      text: expect.stringMatching(`${start}; this is an exception\\.$`),
      query: { within: { areExceptions: true } },
    });
    expect(await cited('2\tadj0')).toBeNull();
  });
});
