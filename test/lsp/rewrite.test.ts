import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { ruleText } from '../../client/src/grew/rule-text';
import { EXAMINE_GREW_FILE } from '../../server/src/protocol/grew-files';
import { VIEW_PREVIEWED_SENTENCES } from '../../server/src/protocol/preview-page';
import { PREVIEW_EDIT } from '../../server/src/protocol/previewed-edit';
import { DRAFT_RULE, REWRITE_TREEBANK } from '../../server/src/protocol/rewrite';
import { block } from '../support/documents';
import { openInServer } from '../support/lsp';

const seeing = (sentId: string) =>
  block('he/PRON/2/nsubj/Case=Nom sees/VERB/0/root it/PRON/2/obj/Case=Nom', sentId);
const withDeps = (text: string) => text.replace(/\t(\d+)\t(\w+)\t_\t_$/gm, '\t$1\t$2\t$1:$2\t_');
const rule = (pattern: string, commands: string) =>
  `rule r { pattern { ${pattern} } commands { ${commands} } }`;
const OBJECTS = rule('V -[obj]-> O; O [Case=Nom]', 'O.Case = Acc');
const rewrite = (document, text: string, strategy = 'Onf(r)') =>
  document.run({
    command: { command: REWRITE_TREEBANK, arguments: [{ uri: document.uri, rules: { text }, strategy }] },
  });

describe('a rewrite', () => {
  async function previewOf(text: string, rules: string) {
    const { client, document } = await openInServer({ 'a.conllu': text }, { isStemmaClient: true });
    await rewrite(document, rules);
    return { client, document, ...(await client.when(PREVIEW_EDIT)) };
  }

  it('has one change for each match, with the errors that it adds and removes', async () => {
    const text = seeing('a').replace('PRON\t_\tCase=Nom\t2\tobj', 'PRONN\t_\tCase=Nom\t2\tobj');
    const rules = `${rule('X [upos=PRONN]', 'X.upos = NOUN')} rule s { pattern { X [upos=PRON] } commands { X.upos = PRN } } strat main { Onf(Alt(r, s)) }`;
    const { client, document } = await openInServer({ 'a.conllu': text }, { isStemmaClient: true });
    await rewrite(document, rules, 'main');
    const [{ columns, sentences }] = (await client.when(PREVIEW_EDIT)).files;
    const counts = sentences[0].changes.map(({ label, addedErrors, removedErrors }) => [
      label,
      addedErrors.length,
      removedErrors.length,
    ]);
    expect(counts.sort()).toEqual([
      ['r', 0, 1],
      ['s', 1, 0],
    ]);
    const [view] = await client.request(VIEW_PREVIEWED_SENTENCES, {
      sentences: [{ ...sentences[0], columns }],
    });
    const changedCells = view.changes.flatMap(({ lines }) =>
      lines.flatMap(({ cells }) => cells.filter(({ isChanged }) => isChanged).map(({ text }) => text)),
    );
    expect(changedCells.sort()).toEqual(['NOUN', 'PRN', 'PRON', 'PRONN']);
  });

  it('says that DEPS falls behind, and offers to keep it in step', async () => {
    const { client, document, notes } = await previewOf(
      withDeps(seeing('a')),
      rule('e: V -[obj]-> O', 'e.1 = iobj'),
    );
    expect(notes.map(({ text }) => text)).toEqual(['DEPS falls behind HEAD and DEPREL in 1 sentence.']);
    const { command, argument } = notes[0].action!;
    await document.run({ title: '', command: { title: '', command, arguments: [argument] } });
    const { files } = await client.when(PREVIEW_EDIT, (edit) => edit.notes.length === 0);
    expect(files[0].sentences[0].changes[0].edits).toHaveLength(2);
  });

  it('leaves out a sentence whose result does not fit, with the reason', async () => {
    const { files, notes } = await previewOf(
      seeing('a'),
      'rule r { pattern { V -[obj]-> O; V -[nsubj]-> S } without { S -> O } commands { add_edge S -[dep]-> O } }',
    );
    expect([files, notes]).toMatchObject([
      [],
      [{ text: expect.stringMatching(/^a\.conllu:1: sentence a: Left as it is\. .*head/) }],
    ]);
  });

  it('works on unsaved text, and gives another editor a plain edit', async () => {
    const { document } = await openInServer({ 'a.conllu': seeing('a') });
    document.replace('nsubj', 'obj');
    await rewrite(document, OBJECTS);
    expect(document.text).toBe(seeing('a').replace('nsubj', 'obj').replaceAll('Nom', 'Acc'));
    await expect(rewrite(document, 'rule r {')).rejects.toThrow(/the rules.*1.*9/);
  });
});

describe('making a change everywhere', () => {
  const DOGS = withDeps(
    block('dogs/NOUN/2/nsubj/Number=Plur bark/VERB/0/root here/ADV/2/advmod ./PUNCT/3/punct'),
  );

  it.each([
    ['a new feature', 'Number=Plur', 'Case=Nom|Number=Plur'],
    ['a feature less', 'Number=Plur', '_'],
    ['a lemma', 'dogs\tNOUN', 'd"og\tNOUN'],
    ['a relation', 'nsubj\t2:nsubj', 'nsubj:pass\t2:nsubj:pass'],
    ['a head', '3\tpunct\t3:', '2\tpunct\t2:'],
  ])('repeats %s, with DEPS in step', async (_, old, now) => {
    const { client, document } = await openInServer({ 'a.conllu': DOGS + DOGS });
    const target = { uri: document.uri, line: document.lineOf(old) };
    expect(await client.request(DRAFT_RULE, target)).toBeNull();
    document.replace(old, now);
    const draft = (await client.request(DRAFT_RULE, target))!;
    await rewrite(document, ruleText(draft, draft.traits), 'main');
    expect(document.text).toBe((DOGS + DOGS).replaceAll(old, now));
  });

  it('takes a stray tab for no correction', async () => {
    const { client, document } = await openInServer({ 'a.conllu': DOGS });
    const target = { uri: document.uri, line: document.lineOf('dogs\tNOUN') };
    document.replace('dogs\tNOUN', 'dogs\t\tNOUN');
    expect(await client.request(DRAFT_RULE, target)).toBeNull();
  });
});

describe('a rule file', () => {
  it('gets its mistakes, its parts and their counts', async () => {
    const { client, document } = await openInServer({ 'a.conllu': seeing('a'), 'b.conllu': seeing('b') });
    const examine = (text: string, counted?: string) =>
      client.request(EXAMINE_GREW_FILE, { uri: document.uri, file: { text }, counted });
    expect(await examine(`${OBJECTS}\nstrat main { Onf(r) }`, 'r')).toMatchObject({
      count: 2,
      parts: [
        { line: 0, request: 'pattern { V -[obj]-> O; O [Case=Nom] }', strategy: 'Onf(r)' },
        { line: 1, strategy: 'main' },
      ],
    });
    expect(await examine('pattern { X [Cas=Nom] }')).toMatchObject({
      warnings: [{ column: 14, suggestions: ['Case'] }],
    });
    expect(await client.request(EXAMINE_GREW_FILE, { file: { text: '\nrule {' } })).toMatchObject({
      errors: [{ line: 2, column: 6 }],
    });
  });
});

describe('the treebank’s own rules', () => {
  const FILES = {
    'a.conllu': seeing('a') + seeing('b'),
    'own.grs': OBJECTS,
    '.stemma.json': '{ "ruleFiles": ["own.grs"] }',
  };
  const untilLines = (document, lines: number[]) =>
    document.diagnostics(
      (all) =>
        String(
          all
            .filter(({ code }) => code === 'r')
            .map(({ range }) => range.start.line)
            .sort((a, b) => a - b),
        ) === String(lines),
    );

  it('follow edits of the text and of the rules, and are fixed all at once', async () => {
    const { client, document, folder } = await openInServer(FILES);
    await untilLines(document, [4, 10]);
    document.replace('nsubj', 'obj');
    await untilLines(document, [2, 4, 10]);
    const actions = await document.codeActions(4, 0, ['quickfix']);
    await document.run(actions.find(({ title }) => title.includes('like it'))!);
    expect(document.text.match(/Acc/g)).toHaveLength(3);
    await untilLines(document, []);

    const path = join(folder, 'own.grs');
    writeFileSync(path, rule('X [upos=VERB]', ''));
    client.send('workspace/didChangeWatchedFiles', { changes: [{ uri: pathToFileURL(path).href, type: 2 }] });
    await untilLines(document, [3, 9]);
  });
});
