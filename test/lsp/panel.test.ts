import { describe, expect, it } from 'vitest';
import { FILE_STATUS } from '../../server/src/protocol/models';
import { EDIT_IN_DIAGRAM, SHOW_SENTENCE, SUGGEST_CELL } from '../../server/src/protocol/panel';
import { block } from '../support/documents';
import { openInServer } from '../support/lsp';
import { toyBlocks } from '../support/toy-language';

const TEXT = block('olo/ADJ/2/amod bano/NOUN/3/nsubj tavu/VERB/0/root') + toyBlocks(60).join('');

async function open() {
  const { client, document } = await openInServer({ 'toy.conllu': TEXT }, { isStemmaClient: true });
  const show = async (more = {}) =>
    (await client.request(SHOW_SENTENCE, { uri: document.uri, line: 3, ...more }))!;
  return { client, document, show };
}

describe('the server’s side of the panel', () => {
  it('makes edits from one drawing until its words change', async () => {
    const { client, document, show } = await open();
    const { source } = await show();
    const [upos] = await client.request(SUGGEST_CELL, { ...source, word: 1, column: 'UPOS' });
    expect(upos.value).toBe('ADJ');
    expect(
      await client.request(EDIT_IN_DIAGRAM, { ...source, edit: { kind: 'attach', word: 1, head: 3 } }),
    ).toEqual({});
    const retag = { ...source, edit: { kind: 'cell', word: 1, column: 'UPOS', value: 'ADV' } } as const;
    expect(await client.request(EDIT_IN_DIAGRAM, retag)).toEqual({});
    const edited = TEXT.replace('2\tamod', '3\tamod').replace('ADJ', 'ADV');
    expect(document.text).toBe(edited);
    document.replace('\tolo\tolo', '\tena\tena');
    const stale = await client.request(EDIT_IN_DIAGRAM, {
      ...source,
      edit: { kind: 'attach', word: 2, head: 1 },
    });
    expect(stale.refusal).toContain('had changed');
    expect(document.text).toBe(edited.replace('\tolo\tolo', '\tena\tena'));
  });

  it('orders by the user’s weights until the sentence changes', async () => {
    const { client, document, show } = await open();
    await client.when(FILE_STATUS, ({ isReady }) => isReady);
    const { textKey, view } = await show();
    const [{ method, order, mends }] = view.wordOrder!.predictions;
    expect(order).toEqual([2, 1, 3]);
    const weights = { textKey, changes: [{ method, ...mends[0] }] };
    const orderNow = async () => (await show({ weights })).view.wordOrder!.predictions[0].order;
    expect(await orderNow()).toEqual([1, 2, 3]);
    const [own, tried] = [view, (await show({ weights })).view].map((each) => each.wordOrder!.predictions[0]);
    expect(tried).toMatchObject({ moved: [], movedByModel: own.moved, reasons: own.reasons });
    document.replace('\tolo\tolo', '\tena\tena');
    expect(await orderNow()).toEqual([2, 1, 3]);
  });
});
