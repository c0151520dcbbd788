import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Diagnostic } from 'vscode-languageserver/node';
import { CANCEL_TRAINING } from '../../server/src/protocol/models';
import {
  ACCEPT_FINDING,
  DISMISS_FINDING,
  REVIEW_QUEUE,
  START_REVIEW,
  UNDO_DISMISSAL,
} from '../../server/src/protocol/review';
import { RUN_SEARCH } from '../../server/src/protocol/search';
import { fixture } from '../support/documents';
import { openInServer, type Client } from '../support/lsp';
import {
  cleanTreebank,
  treebankWithMistakes,
  WRONG_HEAD,
  WRONG_RELATION,
  WRONG_TAGS,
} from '../support/mistakes';

const DISMISSALS = '.stemma-dismissed.jsonl';
const suspicious = (diagnostics: Diagnostic[]) => diagnostics.filter(({ code }) => code === 'suspicious-arc');

async function findingsOf(client: Client, uri: string) {
  client.notify(START_REVIEW, { uri });
  for (;;) {
    const queue = (await client.request(REVIEW_QUEUE, { uri }))!;
    if (!queue.isRunning) return queue.findings.toSorted((a, b) => a.form.localeCompare(b.form));
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

describe('suspicious arcs, for any editor', () => {
  it('appear unasked, follow edits, and can be accepted or dismissed', async () => {
    const { client, document, folder } = await openInServer({ 'toy.conllu': treebankWithMistakes() });
    const shown = async (count: number) =>
      suspicious(await document.diagnostics((all) => suspicious(all).length === count));
    const [head, relation] = await shown(2);
    expect(head).toMatchObject({ severity: 3, range: { start: { line: 4 } } });
    expect(relation.message).toMatch(
      /^“ta” \(3\) is amod of “dosi” \(4\)\. Should it be det\? .* of \d+ cases/,
    );

    document.replace('# sent_id = wrong-head', '# note\n# sent_id = wrong-head');
    expect(suspicious(await document.diagnostics()).map(({ range }) => range.start.line)).toEqual([5, 16]);

    const run = async (line: number, title: RegExp) =>
      document.run((await document.codeActions(line)).find((action) => title.test(action.title))!);
    await run(5, /^Accept/);
    expect(document.text).toContain('olo\tADJ\t_\t_\t2\tamod\t2:amod\t_');
    await shown(1);
    document.replace('_\t2\tamod\t2:amod', '_\t6\tamod\t6:amod');
    await shown(2);

    await run(16, /^Dismiss/);
    await shown(1);
    expect(readFileSync(join(folder, DISMISSALS), 'utf8')).toBe(fixture('formats/dismissals-1.jsonl'));
    await client.request(UNDO_DISMISSAL, null);
    await shown(2);
  });
});

describe('the queue', () => {
  it('stays cancelled until the user asks for the review again', async () => {
    const {
      client,
      document: { uri },
    } = await openInServer({ 'toy.conllu': treebankWithMistakes() });
    client.notify(START_REVIEW, { uri });
    client.notify(CANCEL_TRAINING, null);
    expect(await findingsOf(client, uri)).toEqual([]);
    client.notify(START_REVIEW, { uri, resumes: true });
    expect(await findingsOf(client, uri)).toHaveLength(2);
  });

  it('spans the treebank’s files, and each count leads to as many examples', async () => {
    const { client, document, open } = await openInServer({
      'xx_toy-ud-train.conllu': WRONG_HEAD + cleanTreebank(),
      'xx_toy-ud-test.conllu': WRONG_RELATION,
    });
    const { uri } = document;
    const [own, other] = await findingsOf(client, uri);
    expect(other).toMatchObject({ form: 'ta', line: 4, uri: expect.stringContaining('xx_toy-ud-test') });

    const counts = [own, other].flatMap(({ reasons }) => reasons.flatMap((reason) => reason.counts));
    expect(counts.length).toBeGreaterThan(6);
    for (const { count, request } of counts)
      expect(await client.request(RUN_SEARCH, { uri, query: { request }, listed: 0 })).toMatchObject({
        count,
      });

    const sibling = open('xx_toy-ud-test.conllu');
    expect(await client.request(ACCEPT_FINDING, { uri: sibling.uri, id: other.id })).toEqual({});
    expect(sibling.text).toBe(WRONG_RELATION.replace('4\tamod', '4\tdet'));
    expect((await client.request(ACCEPT_FINDING, { uri: sibling.uri, id: other.id })).refusal).toMatch(
      /has changed/,
    );
    expect(await findingsOf(client, uri)).toEqual([own]);
  });

  it('keeps like findings together, filters by kind, and moves them as their fellows are settled', async () => {
    const { client, document } = await openInServer({ 'toy.conllu': WRONG_TAGS + treebankWithMistakes() });
    const { uri } = document;
    await findingsOf(client, uri);
    const list = async (filter = {}) =>
      (await client.request(REVIEW_QUEUE, { uri, showsDoubtful: true, ...filter }))!;
    const like = async (form: string) =>
      (await list({ kind: 'upos' })).findings.filter((each) => each.form === form);

    const { findings, countsByKind } = await list({ kind: 'upos' });
    expect(countsByKind).toEqual({ upos: 5, arc: 2 });
    expect(findings.map(({ form, groupSize }) => `${form} ${groupSize}`).join()).toMatch(/mi 2,mi 2/);
    const marked = await document.diagnostics((all) => all.some(({ code }) => code === 'suspicious-cell'));
    expect(marked.map(({ message }) => message).join()).toContain('“sona” (5) is tagged NOUN');

    const [mi, zem] = [await like('mi'), await like('zem')];
    await client.request(ACCEPT_FINDING, mi[0]);
    expect((await like('mi'))[0].score).toBeGreaterThan(mi[1].score);
    await client.request(DISMISS_FINDING, zem[0]);
    expect((await like('zem'))[0].score).toBeLessThan(zem[1].score);
  });

  it('names a damaged file of dismissals, and leaves it as it is', async () => {
    const { client, document, folder } = await openInServer({ 'toy.conllu': treebankWithMistakes(150) });
    writeFileSync(join(folder, DISMISSALS), 'damaged');
    const [finding] = await findingsOf(client, document.uri);
    expect((await client.request(DISMISS_FINDING, finding)).refusal).toContain(
      `Cannot use ${join(folder, DISMISSALS)}`,
    );
    expect(readFileSync(join(folder, DISMISSALS), 'utf8')).toBe('damaged');
  });
});
