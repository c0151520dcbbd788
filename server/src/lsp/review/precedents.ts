/** "How is this annotated elsewhere?" */
import { ASK_PRECEDENTS, commandUrl, FIND_PRECEDENTS, QUESTIONS_AT } from '../../protocol/review';
import { formOf } from '../../review/words';
import { questionsAbout } from '../../views/patterns';
import { lastResult } from '../../workspace/jobs/job';
import { commandAt, lineParamsOf, placeOfLine, treeAt, type Place } from '../places';
import { handle, signalOf, type Session } from '../session';
import { uriOf } from './uris';

const TITLE = 'How is this annotated elsewhere?';

export function registerPrecedents(session: Session): void {
  handle(session, QUESTIONS_AT, (target) => {
    const place = placeOfLine(session, target);
    if (!place?.row || !isOnWord(place)) return [];
    const { sentence, row } = place;
    return questionsAbout(formOf(row), treeAt(place), sentence.words.indexOf(row) + 1);
  });

  handle(session, FIND_PRECEDENTS, async ({ uri, query }, token) => {
    const treebank = session.workspace.file(uri)?.treebank;
    if (!treebank) return null;
    const found = await lastResult(
      treebank.inWorker('precedents', { source: treebank.source(), query }, { signal: signalOf(token) }),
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
    if (!isOnWord(place)) return [];
    return [{ lines: [], link: { label: TITLE, url: commandUrl(ASK_PRECEDENTS, lineParamsOf(place)) } }];
  });
}

function isOnWord({ row }: Place): boolean {
  return row?.kind === 'word';
}
