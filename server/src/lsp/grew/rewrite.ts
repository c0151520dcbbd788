/** Runs a strategy of Grew rules on a treebank, and previews what it changes. */
import { basename } from 'node:path';
import type { PreviewNote } from '../../protocol/previewed-edit';
import { REWRITE_TREEBANK, type RewriteParams } from '../../protocol/rewrite';
import type { LineParams } from '../../protocol/session';
import { counted } from '../../wording/figures';
import type { RewriteChanges } from '../../workspace/jobs/rewrite';
import { UserError } from '../../workspace/user-error';
import { proposeTreebankEdit } from '../previewed-edit';
import type { ServerFeature } from '../session';

export const serveRewrite: ServerFeature = (session) => {
  session.commands.set(REWRITE_TREEBANK, async (target) => {
    const params = target as LineParams & RewriteParams;
    const { uri, rules, strategy, updatesDeps, updatesText } = params;
    const file = session.workspace.file(uri);
    if (!file) throw new UserError('Open a file of the treebank first.');
    const title = `Rewrite with ${strategy}${rules.path === undefined ? '' : ` of ${basename(rules.path)}`}`;
    const edit = await proposeTreebankEdit(session, file, {
      title,
      findChanges: (input, run) =>
        file.treebank.inWorker(
          'findRewriteChanges',
          { ...input, rules, strategy, updatesDeps, updatesText },
          run,
        ),
      notesOn: (changes) => notesOn(changes, params),
    });
    if (edit) await session.connection.workspace.applyEdit({ label: title, edit });
  });
  return {};
};

function notesOn({ counts, unknownNames }: RewriteChanges, params: RewriteParams): PreviewNote[] {
  const behind = (
    sentences: number,
    what: string,
    title: string,
    option: Partial<RewriteParams>,
  ): PreviewNote[] => {
    const action = { title, command: REWRITE_TREEBANK, argument: { ...params, ...option } };
    return sentences === 0 ? [] : [{ text: `${what} in ${counted(sentences, 'sentence')}.`, action }];
  };
  return [
    ...behind(counts.depsBehind, 'DEPS falls behind HEAD and DEPREL', 'Keep DEPS in Step', {
      updatesDeps: true,
    }),
    ...behind(counts.textBehind, '“# text” falls behind the words', 'Keep It in Step', { updatesText: true }),
    ...unknownNames.map((text) => ({ text })),
  ];
}
