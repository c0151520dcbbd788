/** "Fix all": every certain fix in a file, as a command, and as the source action that an editor can run on saving. */
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { CodeActionKind, CodeActionTriggerKind, type TextEdit } from 'vscode-languageserver/node';
import { fixFile, treebankUsageOf } from '../../checks/fix';
import type { StorageCode } from '../../checks/rules/file';
import { splitLines } from '../../conllu/blocks';
import { editsBetween } from '../../edits/difference';
import { FIX_ALL, FIX_STORAGE, type FixStorageParams } from '../../protocol/session';
import { fixableStorageCodes, fixStorageOnDisk } from '../../workspace/files/fix-storage';
import { readTreebankFile } from '../../workspace/files/treebank-file';
import type { Checker } from '../../workspace/open/checker';
import { storageOfText } from '../../workspace/open/storage';
import type { OpenFile } from '../../workspace/open/workspace';
import { UserError } from '../../workspace/user-error';
import { isOfKind } from '../code-actions';
import { textEditsOf, workspaceEditOf } from '../places';
import { handle, type Session } from '../session';

const FIX_ALL_KIND = `${CodeActionKind.SourceFixAll}.stemma`;

export function serveFixAll(session: Session, checker: Checker): void {
  const { workspace, connection, isStemmaClient } = session;

  session.actionSources.push(({ file }, { context }) => {
    if (!context.only?.some((kind) => kind !== '' && isOfKind(FIX_ALL_KIND, kind))) return [];
    const title = 'Fix all that is certain in this file';
    const params: FixStorageParams = {
      uri: file.document.uri,
      isSaving: context.triggerKind === CodeActionTriggerKind.Automatic,
    };
    // Another editor would take a file that is rewritten while it saves for a conflict.
    const fixesStorage = isStemmaClient && storageCodesOf(file).length > 0;
    return [
      {
        title,
        kind: FIX_ALL_KIND,
        makeEdit: () => workspaceEditOf(session, file, certainEditsOf(session, checker, file).flat()),
        command: fixesStorage ? { title, command: FIX_STORAGE, arguments: [params] } : undefined,
      },
    ];
  });

  handle(session, FIX_ALL, async ({ uri }) => {
    const file = workspace.file(uri);
    if (!file) return { sentences: 0, hasStorageFaults: false };
    const edits = certainEditsOf(session, checker, file);
    const edit = workspaceEditOf(session, file, edits.flat());
    if (edits.length > 0 && !(await connection.workspace.applyEdit({ label: 'Fix all', edit })).applied)
      return { refusal: 'Nothing was fixed. The file changed meanwhile, or is read-only.' };
    return { sentences: edits.length, hasStorageFaults: storageCodesOf(file).length > 0 };
  });

  session.commands.set(FIX_STORAGE, ({ uri }) => {
    const file = workspace.file(uri);
    const path = file?.document.path;
    if (!file || path === undefined) throw new UserError('Save the file first.');
    fixStorageOnDisk(path, file.context);
    workspace.noteDiskChange(path);
  });
}

/** One list of edits for each sentence that changes. With `only`, just that code's fixes are made. */
export function certainEditsOf(
  { isStemmaClient }: Session,
  checker: Checker,
  file: OpenFile,
  only?: string,
): TextEdit[][] {
  const { blocks, sourcePath } = file.document;
  const texts = blocks.map((block) => block.text);
  const fixed = fixFile(
    {
      name: basename(sourcePath),
      blocks: texts,
      treebank: () => treebankUsageOf(checker.siblingsOf(file).flatMap((sibling) => sibling.blocks)),
    },
    file.context,
    only,
  );
  // VS Code gives inserted text the document's own line ends. Other editors may take them as they come.
  const writesLf =
    !isStemmaClient &&
    only === undefined &&
    fixableStorageCodes(storageOfText(blocks, undefined), file.context).includes('non-unix-newline');
  return blocks.flatMap((block, index) => {
    if (writesLf && block.text.includes('\r')) {
      const lines = splitLines(block.text);
      const end = { line: lines.length - 1, character: lines[lines.length - 1].length };
      const text = splitLines(fixed[index]).join('\n');
      return [textEditsOf(block, [{ start: { line: 0, character: 0 }, end, text }])];
    }
    return fixed[index] === block.text ? [] : [textEditsOf(block, editsBetween(block.text, fixed[index]))];
  });
}

/** The disk is read afresh, since the check of a file's bytes may still be on its way. */
function storageCodesOf({ document: { path, blocks }, context }: OpenFile): StorageCode[] {
  try {
    const isOnDisk = path !== undefined && existsSync(path);
    const onDisk = isOnDisk ? readTreebankFile(path, { allowsUndecodable: true }).storage : undefined;
    return fixableStorageCodes(storageOfText(blocks, onDisk), context);
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}
