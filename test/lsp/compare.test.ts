import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import {
  COMPARE_FILE,
  LIST_CHANGES,
  TAKE_OVER,
  TAKE_OVER_CHANGES,
} from '../../server/src/protocol/comparison';
import { SHOW_SENTENCE } from '../../server/src/protocol/panel';
import { editor, write } from '../compare/versions';
import { block } from '../support/documents';
import { openInServer } from '../support/lsp';

const OWLS = block('red/ADJ/2/amod owls/NOUN/3/nsubj hunt/VERB/0/root mice/NOUN/3/obj', 'owls');
const DOGS = block('dogs/NOUN/2/nsubj bark/VERB/0/root', 'dogs');
const CATS = block('cats/NOUN/2/nsubj sleep/VERB/0/root', 'cats');
const RED_MICE = OWLS.replace('2\tamod', '4\tamod');

async function open(text: string, more: Record<string, string | Uint8Array> = {}) {
  const opened = await openInServer({ 'own.conllu': text, ...more }, { isStemmaClient: true });
  const { client, document } = opened;
  const { uri } = document;
  const names = { own: 'own', other: 'other' };
  const differences = async () =>
    (await client.request(LIST_CHANGES, null))!.sentences.flatMap((each) => each.differences);
  return {
    ...opened,
    uri,
    differences,
    described: async () => (await differences()).map(({ line, description }) => `${line} ${description}`),
    withRevision: (old: string) =>
      client.request(COMPARE_FILE, {
        uri,
        names,
        ownSide: 'new',
        other: { content: Buffer.from(old).toString('base64') },
      }),
    withFile: (name: string) =>
      client.request(COMPARE_FILE, {
        uri,
        names,
        ownSide: 'old',
        other: { uri: pathToFileURL(`${opened.folder}/${name}`).href },
      }),
    shown: async (line: number, more = {}) => (await client.request(SHOW_SENTENCE, { uri, line, ...more }))!,
    take: (ids: string[], isWhole = false) => client.request(TAKE_OVER_CHANGES, { ids, isWhole }),
  };
}

describe('comparing a file', () => {
  it('follows edits within and across sentences, and reverts one difference', async () => {
    const { document, withRevision, described, differences, take } = await open(DOGS + RED_MICE + CATS);
    expect(await withRevision(DOGS + OWLS + CATS)).toEqual({});
    const arc = '“red”: amod of “owls” → amod of “mice”';
    expect(await described()).toEqual([`7 ${arc}`]);
    const [{ id }] = await differences();
    document.replace('# sent_id = dogs', '# note = new\n# sent_id = dogs');
    expect(await described()).toEqual(['0 added # note = new', `8 ${arc}`]);
    document.replace(CATS, '');
    expect((await described()).at(-1)).toBe('13 sentence removed');
    expect([await take([id]), await take([id])]).toEqual([{}, {}]);
    expect(document.text).toBe(`# note = new\n${DOGS}${OWLS}`);
  });

  it('shows a sentence that the file lacks, once that is marked', async () => {
    const { withRevision, differences, shown } = await open(DOGS + CATS);
    await withRevision(DOGS + OWLS + CATS);
    const [{ id, line }] = await differences();
    expect((await shown(line)).comparison!.differences).toEqual([]);
    const { own, other } = (await shown(line, { markedId: id })).comparison!;
    expect([own, other!.nodes.length]).toEqual([undefined, 4]);
  });

  it('gives a word one key in both trees, across a split word', async () => {
    const split = block(
      'r/ADJ/3/amod ed/X/1/goeswith owls/NOUN/4/nsubj hunt/VERB/0/root mice/NOUN/4/obj',
      'owls',
    );
    const { withRevision, shown } = await open(split + DOGS);
    await withRevision(OWLS + DOGS);
    const { other, differences } = (await shown(0)).comparison!;
    const [red, ...shared] = other!.nodes.map(({ key }) => key);
    expect(shared).toEqual([3, 4, 5]);
    expect(differences.at(-1)!.words).toEqual([red, 1, 2]);
  });

  it('takes over like changes at once from a file in UTF-16, and follows that file’s edits', async () => {
    const retagged = (OWLS + DOGS + CATS).replaceAll('NOUN', 'PROPN');
    const utf16 = Buffer.from(`\uFEFF${retagged.replaceAll('\n', '\r\n')}`, 'utf16le');
    const { client, folder, document, withFile, differences, take } = await open(OWLS + DOGS + CATS, {
      'b.conllu': utf16,
    });
    await withFile('b.conllu');
    await take((await differences()).map(({ id }) => id));
    expect(document.text).toBe(retagged);
    client.open(pathToFileURL(`${folder}/b.conllu`).href, retagged).replace('ADJ', 'X');
    await expect.poll(async () => (await differences()).length, { timeout: 30_000 }).toBe(1);
  });

  it('refuses an unrelated file, a missing one and one with a conflict', async () => {
    const { client, withRevision, withFile } = await open(OWLS);
    expect((await withRevision(DOGS + CATS)).refusal).toContain('unrelated');
    expect((await withFile('none.conllu')).refusal).toContain('no such file');
    expect((await withRevision(`<<<<<<< a\n${OWLS}=======\n${RED_MICE}>>>>>>> b\n`)).refusal).toContain(
      'merge conflict',
    );
    expect(await client.request(LIST_CHANGES, null)).toBeNull();
  });

  it('ends at the other version, when random edits are reverted one by one', async () => {
    const { document, withRevision, differences, take } = await open(DOGS);
    for (let seed = 1; seed <= 25; seed++) {
      const { treebank, edit } = editor(seed);
      const base = treebank(8);
      document.replace(document.text, write(edit(base, 6)));
      expect(await withRevision(write(base))).toEqual({});
      for (let step = 0, left; (left = await differences()).length > 0; step++) {
        expect(step, `seed ${seed}`).toBeLessThan(60);
        const { id } = left[(seed + step) % left.length];
        if ((await take([id])).refusal) expect(await take([id], true)).toEqual({});
      }
      expect(document.text, `seed ${seed}`).toBe(write(base));
    }
  });
});

describe('a second tree', () => {
  it('shows arcs and cells that differ, until the words change', async () => {
    const { client, document, uri, shown } = await open(DOGS + OWLS);
    const secondTree = {
      wordsKey: (await shown(7)).source.wordsKey,
      caption: 'Another tree',
      arcs: [{ word: 1, head: 4, deprel: 'amod' }],
      cells: [{ word: 2, column: 'UPOS', value: 'PROPN' } as const],
    };
    const { differences } = (await shown(7, { secondTree })).comparison!;
    expect(differences).toMatchObject([
      { line: 7, words: [1, 1], columns: ['HEAD'] },
      { line: 8, columns: ['UPOS'] },
    ]);
    const params = { uri, line: 7, secondTree, source: 'secondTree' } as const;
    await client.request(TAKE_OVER, { ...params, choice: [differences[0].id] });
    expect(document.text).toBe(DOGS + RED_MICE);
    document.replace('\thunt', '\tchase');
    expect((await shown(7, { secondTree })).comparison).toBeUndefined();
    expect((await client.request(TAKE_OVER, { ...params, choice: 'other' })).refusal).toContain('has ended');
  });
});

describe('a merge conflict', () => {
  const conflict = (ours: string, theirs: string) =>
    `<<<<<<< ours\n${ours}=======\n${theirs}>>>>>>> theirs\n`;

  it('shows both sides, takes one of their differences, and keeps ours', async () => {
    const [head, tail] = [OWLS.slice(0, OWLS.indexOf('1\t')), OWLS.slice(OWLS.indexOf('3\thunt'))];
    const rowsOf = (text: string) => text.slice(head.length, -tail.length);
    const theirs = rowsOf(RED_MICE.replace('NOUN', 'PROPN'));
    const { client, document, uri, shown } = await open(
      DOGS + head + conflict(rowsOf(OWLS), theirs) + tail + CATS,
    );
    const { source, differences } = (await shown(8)).comparison!;
    expect(differences.map(({ line }) => line)).toEqual([8, 9]);
    await client.request(TAKE_OVER, { uri, line: 8, source, choice: [differences[0].id] });
    await client.request(TAKE_OVER, { uri, line: 8, source, choice: 'own' });
    expect(document.text).toBe(DOGS + RED_MICE + CATS);
  });

  it.each([
    ['ours lacks the sentence', '', OWLS],
    ['theirs lacks it', OWLS, ''],
    ['it spans sentences', OWLS + DOGS, RED_MICE + DOGS],
  ])('takes theirs where %s', async (_, ours, theirs) => {
    const { client, document, uri, shown } = await open(conflict(ours, theirs) + CATS);
    const { source, differences } = (await shown(1)).comparison!;
    expect(differences).toHaveLength(1);
    await client.request(TAKE_OVER, { uri, line: 1, source, choice: 'other' });
    expect(document.text).toBe(theirs + CATS);
  });
});
