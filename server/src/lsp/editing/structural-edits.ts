/** The structural edits, as code actions for every client and as plans for the commands of Stemma's own. */
import { CodeActionKind } from 'vscode-languageserver/node';
import { errorsInRows } from '../../checks/errors-in-rows';
import { UNSPECIFIED } from '../../conllu/row';
import { perform, type EditSite } from '../../edits/catalogue';
import { isRefusal, type EditResult } from '../../edits/result';
import { cellPieceAt } from '../../edits/terms';
import {
  CHANGE_HEAD,
  CHANGE_RELATION,
  EXPAND_TO_TOKEN,
  INSERT_WORD_AFTER,
  INSERT_WORD_BEFORE,
  PLAN_EDIT,
  SPLIT_WORD,
  type StructuralEdit,
} from '../../protocol/editing';
import { precedentsIn } from '../../lexicon/precedents';
import { quoteForm } from '../../wording/forms';
import { currentLexicon, requestLexicon } from '../../workspace/open/lexicon-task';
import { blockEditOf, commandAt, textEditsOf } from '../places';
import { handle, type ServerFeature, type LazyAction, type Session } from '../session';
import { showNotesOfEdits } from './edit-notes';
import { sentIdsInUse } from './headings';
import { blockAfter, isOnRow, rowAt, type RowPlace } from './rows';

/** An edit to make at once, or a command that asks for its input. A command's `probe` says whether it can apply. */
type EditAction =
  | { readonly title: string; readonly operation: StructuralEdit }
  | { readonly title: string; readonly command: string; readonly probe?: StructuralEdit };

const kind = CodeActionKind.RefactorRewrite;
const EDITS_THAT_ADD_WORDS = new Set<StructuralEdit['kind']>(['insertWord', 'splitWord', 'expandToToken']);

type PlanEdit = (place: RowPlace, operation: StructuralEdit) => EditResult;

export const serveStructuralEdits: ServerFeature = (session) => {
  const expectEdit = showNotesOfEdits(session);
  const plan: PlanEdit = (place, operation) => {
    const { file } = place;
    const addsWords = EDITS_THAT_ADD_WORDS.has(operation.kind);
    // A code action cannot wait for the first count, but the next one will have it.
    if (addsWords) void requestLexicon(file);
    const result = perform(operation, {
      ...siteOf(place),
      isTaken: sentIdsInUse(session.workspace, file),
      precedents: addsWords ? precedentsIn(currentLexicon(file)) : undefined,
      findErrors: (sentence) => errorsInRows(sentence, file.context),
    });
    if (!isRefusal(result)) expectEdit(place, result);
    return result;
  };
  session.actionSources.push((place) =>
    isOnRow(place)
      ? editActionsAt(place, session.isStemmaClient).flatMap((action) =>
          actionFor(session, place, action, plan),
        )
      : [],
  );
  handle(session, PLAN_EDIT, async (params) => {
    const place = rowAt(session, params);
    if (isRefusal(place)) return place;
    const { file, block } = place;
    const { version } = file.document;
    if (EDITS_THAT_ADD_WORDS.has(params.edit.kind)) await requestLexicon(file);
    if (file.document.version !== version)
      return { refusal: 'The file changed meanwhile, so nothing was done. Try again.' };
    const result = plan(place, params.edit);
    if (isRefusal(result)) return result;
    const focusLine = result.focusLine === undefined ? undefined : block.firstLine + result.focusLine;
    return { version, edits: textEditsOf(block, result.edits), focusLine };
  });
  return {};
};

function editActionsAt({ row, character }: RowPlace, canAsk: boolean): EditAction[] {
  const name = quoteForm(row.form);
  const plain = (title: string, operation: StructuralEdit): EditAction[] => [{ title, operation }];
  const asking = (title: string, command: string, probe?: StructuralEdit): EditAction[] =>
    canAsk && row.kind === 'word' ? [{ title: `${title}…`, command, probe }] : [];
  const inserting = (side: 'before' | 'after', command: string): EditAction[] => {
    const title = `Insert a word ${side} ${name}`;
    const operation = { kind: 'insertWord', form: UNSPECIFIED, side } as const;
    return canAsk ? [{ title: `${title}…`, command, probe: operation }] : plain(title, operation);
  };
  const cell = cellPieceAt(row, character);
  const offset = character - cell.start;
  const parts = [row.form.slice(0, offset), row.form.slice(offset)];
  return [
    ...asking(`Change the head of ${name}`, CHANGE_HEAD),
    ...asking(`Change the relation of ${name}`, CHANGE_RELATION),
    ...plain(`Make ${name} the root`, { kind: 'makeRoot' }),
    ...plain(`Swap ${name} with its head`, { kind: 'swapWithHead' }),
    ...(cell.column === 'FORM' && !parts.includes('')
      ? plain(`Split the word into ${parts.map(quoteForm).join(' and ')}`, { kind: 'splitWord', offset })
      : row.form.length > 1
        ? asking(`Split ${name}`, SPLIT_WORD)
        : []),
    ...plain(`Merge ${name} with the next word`, { kind: 'mergeWithNext' }),
    ...inserting('before', INSERT_WORD_BEFORE),
    ...inserting('after', INSERT_WORD_AFTER),
    ...(row.kind === 'empty-node'
      ? plain('Remove the empty node', { kind: 'removeEmptyNode' })
      : plain(`Delete ${name}`, { kind: 'deleteWord' })),
    ...asking(`Expand ${name} to a multiword token`, EXPAND_TO_TOKEN, {
      kind: 'expandToToken',
      forms: [UNSPECIFIED, UNSPECIFIED],
    }),
    ...plain(`Make a multiword token of ${name} and the next word`, { kind: 'joinInToken' }),
    ...plain('Dissolve the multiword token', { kind: 'dissolveToken' }),
    ...plain(`Add an empty node after ${name}`, { kind: 'addEmptyNode' }),
    ...plain(`Split the sentence before ${name}`, { kind: 'splitSentence' }),
    ...plain('Join this sentence to the next', { kind: 'joinSentences' }),
  ];
}

/** None for an edit that would be refused, or change nothing. */
function actionFor(session: Session, place: RowPlace, action: EditAction, plan: PlanEdit): LazyAction[] {
  const { title } = action;
  const operation = 'operation' in action ? action.operation : action.probe;
  const trial = operation && perform(operation, siteOf(place));
  if (trial && (isRefusal(trial) || trial.edits.length === 0)) return [];
  if ('command' in action) return [{ title, kind, command: commandAt(place, action.command, title) }];
  const makeEdit = (): LazyAction['edit'] => {
    const result = plan(place, action.operation);
    return isRefusal(result) ? undefined : blockEditOf(session, place, result.edits);
  };
  return [{ title, kind, makeEdit }];
}

/** Enough to tell whether an edit applies, which is asked at every move of the cursor. */
function siteOf({ file, block, sentence, row }: RowPlace): EditSite {
  const { document } = file;
  const next = blockAfter(document, block);
  const nextSentence = next && document.read(next);
  return { sentence, row, scheme: document.dialect.scheme, nextSentence, isTaken: () => false };
}
