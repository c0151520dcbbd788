/** "Fix all like it": the best fix of each of one rule's problems, in the file or the treebank, after a preview. */
import type { Command } from 'vscode-languageserver/node';
import type { LineParams } from '../../protocol/session';
import { treebankFilesOf } from '../../workspace/files/treebank-paths';
import type { ProblemsOfBlocks } from '../../workspace/open/live-problems';
import { UserError } from '../../workspace/user-error';
import { lineParamsOf, type Place } from '../places';
import { proposeTreebankEdit } from '../previewed-edit';
import type { LazyAction, Session } from '../session';

const FIX_ALL_LIKE_IT = 'stemma.fixAllLikeIt';

interface FixAllLikeItParams extends LineParams {
  readonly code: string;
  readonly scope: 'file' | 'treebank';
}

export function serveFixAllLikeIt(session: Session): void {
  const { workspace, connection } = session;
  session.commands.set(FIX_ALL_LIKE_IT, async (params) => {
    const { uri, code, scope } = params as FixAllLikeItParams;
    const file = workspace.file(uri);
    if (!file) throw new UserError('Open the file first.');
    const { treebank, document } = file;
    const title = `Fix every ${code}`;
    const edit = await proposeTreebankEdit(session, file, {
      title,
      findChanges: ({ source, ...input }, run) => {
        const files = source.files.filter(({ path }) => scope === 'treebank' || document.isAt(path));
        return treebank.inWorker('findRuleFixChanges', { ...input, source: { ...source, files }, code }, run);
      },
    });
    if (edit) await connection.workspace.applyEdit({ label: title, edit });
  });
}

/** `layers` hold the file's problems. A scope is left out if it could reach no more than the narrower one. */
export function allLikeItActions(
  place: Place,
  code: string,
  layers: readonly ProblemsOfBlocks[],
): LazyAction[] {
  const { path } = place.file.treebank.identity;
  const inScope = (scope: FixAllLikeItParams['scope'], name: string): LazyAction => {
    const title = `Fix all like it in ${name} (${code})…`;
    const params: FixAllLikeItParams = { ...lineParamsOf(place), code, scope };
    const command: Command = { title, command: FIX_ALL_LIKE_IT, arguments: [params] };
    return { title, command };
  };
  return [
    ...(hasSeveralFixable(code, layers) ? [inScope('file', 'this file')] : []),
    ...(path !== undefined && treebankFilesOf(path).length > 1 ? [inScope('treebank', 'the treebank')] : []),
  ];
}

function hasSeveralFixable(code: string, layers: readonly ProblemsOfBlocks[]): boolean {
  let count = 0;
  for (const layer of layers) {
    for (const problems of layer.values()) {
      count += problems.filter((problem) => problem.code === code && problem.fixes?.length).length;
      if (count > 1) return true;
    }
  }
  return false;
}
