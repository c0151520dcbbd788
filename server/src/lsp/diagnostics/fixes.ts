/** Quick fixes for the problems on a line. */
import { CodeActionKind, type CodeActionParams } from 'vscode-languageserver/node';
import { RULES } from '../../checks/catalogue';
import { silenceFix } from '../../checks/ignore-comment';
import type { Problem } from '../../checks/problem';
import { FIX_STORAGE } from '../../protocol/session';
import type { Checker } from '../../workspace/open/checker';
import { blockEditOf, commandAt, workspaceEditOf, type Place } from '../places';
import type { LazyAction, Session } from '../session';
import { diagnosticOf } from './convert';
import { certainEditsOf, serveFixAll } from './fix-all';
import { allLikeItActions, serveFixAllLikeIt } from './fix-all-like-it';

/** No edit of the text can mend these. */
const STORAGE_CODES = new Set(['not-utf8', 'byte-order-mark', 'non-unix-newline']);

export function serveFixes(
  session: Session,
  checker: Checker,
  problemsAt: (place: Place) => readonly Problem[],
): void {
  serveFixAll(session, checker);
  serveFixAllLikeIt(session);

  const repairsOf = (place: Place, problem: Problem): LazyAction[] => {
    const { code, fixes = [], fileFix } = problem;
    const actions: LazyAction[] = fixes.map(({ title, isCertain, edits }) => ({
      title,
      isPreferred: isCertain,
      edit: blockEditOf(session, place, edits),
    }));
    if (fileFix === undefined) return actions;
    const action: LazyAction = STORAGE_CODES.has(code)
      ? { title: fileFix, command: commandAt(place, FIX_STORAGE, fileFix) }
      : {
          title: fileFix,
          makeEdit: () =>
            workspaceEditOf(session, place.file, certainEditsOf(session, checker, place.file, code).flat()),
        };
    return [...actions, { ...action, isPreferred: fixes.length === 0 }];
  };
  const repetitionsOf = (place: Place, { code, fixes = [] }: Problem): LazyAction[] => {
    const layers = checker.layersOf(place.file);
    // The review's and the parsers' suggestions are guesses, each to be judged by itself.
    const isOfChecks = layers.some((layer) =>
      layer.get(place.block)?.some((problem) => problem.code === code),
    );
    return fixes.length > 0 && isOfChecks ? allLikeItActions(place, code, layers) : [];
  };
  const allowanceOf = (place: Place, { code }: Problem): LazyAction[] => {
    // Below level 3 a problem is in the format itself, which nobody breaks on purpose.
    const rule = RULES.get(code);
    if (rule && rule.level < 3) return [];
    const { title, edits } = silenceFix(place.sentence, code);
    return [{ title, edit: blockEditOf(session, place, edits) }];
  };

  session.actionSources.push((place: Place, { range }: CodeActionParams) => {
    const { file, block } = place;
    checker.checkFirst(file, [block]);
    const problems = problemsAt(place).filter(
      ({ span }) => place.line <= span.line && block.firstLine + span.line <= range.end.line,
    );
    const actions = [repairsOf, repetitionsOf, allowanceOf].flatMap((actionsOf) =>
      problems.flatMap((problem) => {
        const diagnostics = [diagnosticOf(file.document.uri, { block, problem })];
        return actionsOf(place, problem).map((action) => ({
          ...action,
          kind: CodeActionKind.QuickFix,
          diagnostics,
        }));
      }),
    );
    return actions.filter(
      (action, index) => !actions.slice(0, index).some((earlier) => isSameAction(earlier, action)),
    );
  });
}

function isSameAction(a: LazyAction, b: LazyAction): boolean {
  return a.title === b.title && JSON.stringify(a.edit) === JSON.stringify(b.edit);
}
