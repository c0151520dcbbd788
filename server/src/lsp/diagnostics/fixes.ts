/** Quick fixes for the problems on a line, and "Fix all". */
import { basename } from 'node:path';
import { CodeActionKind, type CodeActionParams, type TextEdit } from 'vscode-languageserver/node';
import { RULES } from '../../checks/catalogue';
import { fixFile } from '../../checks/fix';
import type { Problem } from '../../checks/problem';
import { silenceFix } from '../../checks/severity';
import { editsBetween } from '../../edits/difference';
import { FIX_ALL, STORE_PLAINLY } from '../../protocol/session';
import { fixStorageOnDisk } from '../../workspace/files/fix-storage';
import type { Checker } from '../../workspace/open/checker';
import type { OpenFile } from '../../workspace/open/workspace';
import { UserError } from '../../workspace/user-error';
import { isOfKind } from '../code-actions';
import { blockEditOf, commandAt, textEditsOf, workspaceEditOf, type Place } from '../places';
import { handle, type LazyAction, type Session } from '../session';
import { diagnosticOf } from './convert';

const FIX_ALL_KIND = `${CodeActionKind.SourceFixAll}.stemma`;

/** No edit of the text can mend these. */
const STORAGE_CODES = new Set(['not-utf8', 'byte-order-mark', 'non-unix-newline']);

export function registerFixes(
  session: Session,
  checker: Checker,
  problemsAt: (place: Place) => readonly Problem[],
): void {
  const { workspace, connection } = session;

  /** One list of edits for each sentence that changes. With `only`, just that code's fixes are made. */
  const fixesOf = (file: OpenFile, only?: string): TextEdit[][] => {
    const { blocks, sourcePath } = file.document;
    const texts = blocks.map((block) => block.text);
    const fixed = fixFile(
      { name: basename(sourcePath), blocks: texts, siblings: checker.siblingsOf(file) },
      file.context,
      only,
    );
    return blocks.flatMap((block, index) =>
      fixed[index] === block.text ? [] : [textEditsOf(block, editsBetween(block.text, fixed[index]))],
    );
  };
  const wholeFile = (file: OpenFile, title: string, kind: string, only?: string): LazyAction => ({
    title,
    kind,
    makeEdit: () => workspaceEditOf(session, file, fixesOf(file, only).flat()),
  });

  const repairsOf = (place: Place, problem: Problem): LazyAction[] => {
    const { code, fixes = [], fileFix } = problem;
    const actions: LazyAction[] = fixes.map(({ title, isCertain, edits }) => ({
      title,
      isPreferred: isCertain,
      edit: blockEditOf(session, place, edits),
    }));
    if (fileFix === undefined) return actions;
    const action = STORAGE_CODES.has(code)
      ? { title: fileFix, command: commandAt(place, STORE_PLAINLY, fileFix) }
      : wholeFile(place.file, fileFix, CodeActionKind.QuickFix, code);
    return [...actions, { ...action, isPreferred: fixes.length === 0 }];
  };
  const allowanceOf = (place: Place, { code }: Problem): LazyAction[] => {
    // Below level 3 a problem is in the format itself, which nobody breaks on purpose.
    if ((RULES.get(code)?.level ?? 0) < 3) return [];
    const { title, edits } = silenceFix(place.sentence, code);
    return [{ title, edit: blockEditOf(session, place, edits) }];
  };

  session.actionSources.push((place: Place, { range, context }: CodeActionParams) => {
    const { file, block } = place;
    if (context.only?.some((kind) => kind !== '' && isOfKind(FIX_ALL_KIND, kind))) {
      return [wholeFile(file, 'Fix all that is certain in this file', FIX_ALL_KIND)];
    }
    checker.hurry(file, [block]);
    const problems = problemsAt(place).filter(
      ({ span }) => place.line <= span.line && block.firstLine + span.line <= range.end.line,
    );
    const actions = [repairsOf, allowanceOf].flatMap((actionsOf) =>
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

  handle(session, FIX_ALL, async ({ uri }) => {
    const file = workspace.file(uri);
    const fixes = file ? fixesOf(file) : [];
    if (!file || fixes.length === 0) return 0;
    const { applied } = await connection.workspace.applyEdit({
      label: 'Fix all',
      edit: workspaceEditOf(session, file, fixes.flat()),
    });
    return applied ? fixes.length : 0;
  });
  session.commands.set(STORE_PLAINLY, ({ uri }) => {
    const file = workspace.file(uri);
    const path = file?.document.path;
    if (!file || path === undefined) throw new UserError('Save the file first.');
    fixStorageOnDisk(path, file.context);
    workspace.noteDiskChange(path);
  });
}

function isSameAction(a: LazyAction, b: LazyAction): boolean {
  return a.title === b.title && JSON.stringify(a.edit) === JSON.stringify(b.edit);
}
