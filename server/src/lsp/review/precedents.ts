/** "How is this annotated elsewhere?" */
import type { CancellationToken } from 'vscode-languageserver/node';
import { ASK_PRECEDENTS, commandUrl, FIND_PRECEDENTS, QUESTIONS_AT } from '../../protocol/review';
import { formOf } from '../../review/words';
import { treeOf } from '../../tree/tree';
import { questionsAbout } from '../../views/patterns';
import { lastResult } from '../../workspace/job';
import type { StudyRun } from '../../workspace/study';
import { commandAt, placeAt, type Place } from '../places';
import { handle, type Session } from '../session';
import { uriOf } from './uris';

const TITLE = 'How is this annotated elsewhere?';

export function registerPrecedents(session: Session): void {
  handle(session, QUESTIONS_AT, ({ uri, line }) => {
    const place = placeAt(session, uri, { line, character: 0 });
    if (!place?.row || !isOnWord(place)) return [];
    const { file, sentence, row } = place;
    return questionsAbout(
      formOf(row),
      treeOf(sentence, file.document.dialect.scheme),
      sentence.words.indexOf(row) + 1,
    );
  });

  handle(session, FIND_PRECEDENTS, async ({ uri, query }, token) => {
    const treebank = session.workspace.file(uri)?.treebank;
    if (!treebank) return null;
    const found = await lastResult(
      treebank.inWorker('precedents', { source: treebank.source(), query }, runUntil(token)),
    );
    const groups = found.groups.map((group) => ({
      ...group,
      examples: group.examples.map((example) => ({ ...example, uri: uriOf(treebank, example.uri) })),
    }));
    return { ...found, groups };
  });

  if (!session.isStemmaClient) return;
  session.actionSources.push((place) =>
    isOnWord(place) ? [{ title: TITLE, command: commandAt(place, ASK_PRECEDENTS, TITLE) }] : [],
  );
  session.hoverSources.push((place) => {
    const target = { uri: place.file.document.uri, line: place.block.firstLine + place.line };
    return isOnWord(place)
      ? [{ lines: [], link: { label: TITLE, url: commandUrl(ASK_PRECEDENTS, target) } }]
      : [];
  });
}

export function runUntil(token: CancellationToken): StudyRun {
  const abort = new AbortController();
  token.onCancellationRequested(() => abort.abort());
  return { signal: abort.signal, onProgress: () => undefined, mayReuse: true };
}

function isOnWord({ row }: Place): boolean {
  return row?.kind === 'word';
}
