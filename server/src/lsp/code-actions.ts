/** Joins the features' code actions into one list. */
import {
  CodeActionKind,
  LSPErrorCodes,
  ResponseError,
  type CodeAction,
  type Command,
} from 'vscode-languageserver/node';
import type { LineParams } from '../protocol/session';
import { lineParamsOf, placeAt } from './places';
import type { ServerFeature, LazyAction, MakeEdit } from './session';

/** Editors ask at every move of the cursor, and may resolve an action from a little earlier. */
const LAZY_EDITS_KEPT = 200;
/** Makes an action's edit for a client that takes only commands for actions. */
const APPLY_CODE_ACTION = 'stemma.applyCodeAction';

interface ApplyCodeActionParams extends LineParams {
  readonly ticket: number;
}

export const serveCodeActions: ServerFeature = (session) => {
  const { connection, capabilities, actionSources } = session;
  const { codeActionLiteralSupport, resolveSupport } = capabilities.textDocument?.codeAction ?? {};
  const canResolve = resolveSupport?.properties.includes('edit');
  const lazyEdits = new Map<number, MakeEdit>();
  let lastTicket = 0;
  const editOf = (ticket: number): ReturnType<MakeEdit> => (lazyEdits.get(ticket) ?? refuseAsStale)();

  connection.onCodeAction((params) => {
    const place = placeAt(session, params.textDocument.uri, params.range.start);
    if (!place) return [];
    const { document } = place.file;
    const { version } = document;
    const makeUnlessStale = async (makeEdit: MakeEdit): Promise<CodeAction['edit']> => {
      const edit = document.version === version ? await makeEdit() : undefined;
      return document.version === version ? edit : refuseAsStale();
    };
    const ticketFor = (makeEdit: MakeEdit): number => {
      lazyEdits.set(++lastTicket, () => makeUnlessStale(makeEdit));
      lazyEdits.delete(lastTicket - LAZY_EDITS_KEPT);
      return lastTicket;
    };
    const asLiteral = async ({ makeEdit, ...action }: LazyAction): Promise<CodeAction> => {
      if (!makeEdit) return action;
      return canResolve
        ? { ...action, data: ticketFor(makeEdit) }
        : { ...action, edit: await makeUnlessStale(makeEdit) };
    };
    const asCommand = ({ title, command, edit, makeEdit }: LazyAction): Command => {
      if (command && !edit && !makeEdit) return { ...command, title };
      const argument: ApplyCodeActionParams = {
        ...lineParamsOf(place),
        ticket: ticketFor(makeEdit ?? (() => edit)),
      };
      return { title, command: APPLY_CODE_ACTION, arguments: [argument] };
    };
    const actions = actionSources
      .flatMap((source) => source(place, params))
      .filter(({ kind = '' }) => params.context.only?.some((wanted) => isOfKind(kind, wanted)) ?? true);
    return codeActionLiteralSupport ? Promise.all(actions.map(asLiteral)) : actions.map(asCommand);
  });
  connection.onCodeActionResolve(async (action) =>
    typeof action.data === 'number' ? { ...action, edit: await editOf(action.data) } : action,
  );
  if (!codeActionLiteralSupport) {
    session.commands.set(APPLY_CODE_ACTION, async (params) => {
      const edit = await editOf((params as ApplyCodeActionParams).ticket);
      if (edit) await connection.workspace.applyEdit(edit);
    });
    return { codeActionProvider: true };
  }

  const codeActionKinds = [
    CodeActionKind.Empty,
    CodeActionKind.QuickFix,
    CodeActionKind.RefactorRewrite,
    CodeActionKind.SourceFixAll,
  ];
  return { codeActionProvider: { resolveProvider: true, codeActionKinds } };
};

export function isOfKind(kind: string, wanted: string): boolean {
  return wanted === '' || kind === wanted || kind.startsWith(`${wanted}.`);
}

function refuseAsStale(): never {
  throw new ResponseError(
    LSPErrorCodes.ContentModified,
    'The file has changed since this action was offered.',
  );
}
