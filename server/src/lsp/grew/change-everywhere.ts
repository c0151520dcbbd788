/** Remembers each edited sentence as it was, so that a correction can be made everywhere. */
import { CodeActionKind } from 'vscode-languageserver/node';
import { countLineEnds } from '../../conllu/blocks';
import { readSentence } from '../../conllu/sentence';
import { graphOf } from '../../grew/graph';
import { CHANGE_EVERYWHERE, DRAFT_RULE, type RuleDraft } from '../../protocol/rewrite';
import { draftRule } from '../../views/rule-draft';
import type { Block } from '../../workspace/open/document';
import { commandAt, placeOfLine, type Place } from '../places';
import { handle, type ServerFeature } from '../session';

export const serveChangeEverywhere: ServerFeature = (session) => {
  /** The sentence's text when its file was opened, or when it last gained or lost a line. */
  const formerTexts = new WeakMap<Block, string>();
  session.workspace.on('edited', (_, changes) => {
    for (const { removed, added } of changes) {
      if (removed.length !== 1 || added.length !== 1) continue;
      const [[before], [after]] = [removed, added];
      if (countLineEnds(before.text) === countLineEnds(after.text))
        formerTexts.set(after, formerTexts.get(before) ?? before.text);
    }
  });

  const draftAt = ({ file, block, sentence, line }: Place): RuleDraft | undefined => {
    const former = formerTexts.get(block);
    if (former === undefined) return undefined;
    const versions = [readSentence(former, file.document.dialect.columns), sentence];
    // In a row with a tab too many or too few, every cell would seem to have changed.
    if (!versions.every(({ rows }) => rows.every((row) => row.line !== line || row.hasAllColumns)))
      return undefined;
    const [before, after] = versions.map((each) => graphOf(each));
    return before && after && draftRule(before, after, line);
  };

  handle(session, DRAFT_RULE, (target) => {
    const place = placeOfLine(session, target);
    return (place && draftAt(place)) ?? null;
  });
  session.actionSources.push((place) => {
    const draft = session.isStemmaClient ? draftAt(place) : undefined;
    if (!draft) return [];
    const title = `Make this change everywhere: ${draft.change}…`;
    return [
      { title, kind: CodeActionKind.RefactorRewrite, command: commandAt(place, CHANGE_EVERYWHERE, title) },
    ];
  });
  return {};
};
