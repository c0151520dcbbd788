/** Joins the features' code actions into one list. */
import { CodeActionKind, LSPErrorCodes, ResponseError, type CodeAction } from 'vscode-languageserver/node';
import { placeAt } from './places';
import type { Feature, LazyAction } from './session';

/** Editors ask at every move of the cursor, and may resolve an action from a little earlier. */
const LAZY_EDITS_KEPT = 200;

export const registerCodeActions: Feature = (session) => {
  const { connection, capabilities, actionSources } = session;
  const canResolve = capabilities.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');
  const lazyEdits = new Map<number, () => CodeAction['edit']>();
  let lastTicket = 0;

  connection.onCodeAction((params) => {
    const place = placeAt(session, params.textDocument.uri, params.range.start);
    if (!place) return [];
    const { document } = place.file;
    const { version } = document;
    const offer = ({ makeEdit, ...action }: LazyAction): CodeAction => {
      if (!makeEdit) return action;
      if (!canResolve) return { ...action, edit: makeEdit() };
      lazyEdits.set(++lastTicket, () => (document.version === version ? makeEdit() : refuseAsStale()));
      lazyEdits.delete(lastTicket - LAZY_EDITS_KEPT);
      return { ...action, data: lastTicket };
    };
    return actionSources
      .flatMap((source) => source(place, params))
      .filter(({ kind = '' }) => params.context.only?.some((wanted) => isOfKind(kind, wanted)) ?? true)
      .map(offer);
  });
  connection.onCodeActionResolve((action) => {
    if (typeof action.data !== 'number') return action;
    return { ...action, edit: (lazyEdits.get(action.data) ?? refuseAsStale)() };
  });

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
