/** The structural edits, as code actions for every client and as plans for the commands of Stemma's own. */
import { CodeActionKind } from 'vscode-languageserver/node';
import { UNSPECIFIED } from '../../conllu/row';
import { perform, type Operation } from '../../edits/catalogue';
import { isRefusal, type EditResult } from '../../edits/result';
import type { IsTaken } from '../../edits/sentence-ids';
import { cellAt } from '../../edits/terms';
import {
  CHANGE_HEAD,
  CHANGE_RELATION,
  EXPAND_TO_TOKEN,
  INSERT_WORD_AFTER,
  INSERT_WORD_BEFORE,
  PLAN_EDIT,
  SPLIT_WORD,
} from '../../protocol/editing';
import { quoteForm } from '../../wording/forms';
import { blockEditOf, commandAt, textEditsOf } from '../places';
import { handle, type Feature, type LazyAction, type Session } from '../session';
import { sentIdsInUse } from './headings';
import { blockAfter, isOnRow, rowAt, type RowPlace } from './rows';

/** An edit to make at once, or a command that asks for its input. A command's `probe` says whether it can apply. */
type Offer =
  | { readonly title: string; readonly operation: Operation }
  | { readonly title: string; readonly command: string; readonly probe?: Operation };

const kind = CodeActionKind.RefactorRewrite;
const NONE_TAKEN: IsTaken = () => false;

export const registerStructuralEdits: Feature = (session) => {
  session.actionSources.push((place) =>
    isOnRow(place)
      ? offersAt(place, session.isStemmaClient).flatMap((offer) => actionFor(session, place, offer))
      : [],
  );
  handle(session, PLAN_EDIT, (params) => {
    const place = rowAt(session, params);
    if (isRefusal(place)) return place;
    const { file, block } = place;
    const result = performAt(place, params.edit, sentIdsInUse(session.workspace, file));
    if (isRefusal(result)) return result;
    const focusLine = result.focusLine === undefined ? undefined : block.firstLine + result.focusLine;
    return { version: file.document.version, edits: textEditsOf(block, result.edits), focusLine };
  });
  return {};
};

function offersAt({ row, character }: RowPlace, canAsk: boolean): Offer[] {
  const name = quoteForm(row.form);
  const plain = (title: string, operation: Operation): Offer[] => [{ title, operation }];
  const asking = (title: string, command: string, probe?: Operation): Offer[] =>
    canAsk && row.kind === 'word' ? [{ title: `${title}…`, command, probe }] : [];
  const inserting = (side: 'before' | 'after', command: string): Offer[] => {
    const title = `Insert a word ${side} ${name}`;
    const operation = { kind: 'insertWord', form: UNSPECIFIED, side } as const;
    return canAsk ? [{ title: `${title}…`, command, probe: operation }] : plain(title, operation);
  };
  const cell = cellAt(row, character);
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
function actionFor(session: Session, place: RowPlace, offer: Offer): LazyAction[] {
  const { title } = offer;
  const operation = 'operation' in offer ? offer.operation : offer.probe;
  const trial = operation && performAt(place, operation, NONE_TAKEN);
  if (trial && (isRefusal(trial) || trial.edits.length === 0)) return [];
  if ('command' in offer) return [{ title, kind, command: commandAt(place, offer.command, title) }];
  const makeEdit = (): LazyAction['edit'] => {
    const result = performAt(place, offer.operation, sentIdsInUse(session.workspace, place.file));
    return isRefusal(result) ? undefined : blockEditOf(session, place, result.edits);
  };
  return [{ title, kind, makeEdit }];
}

function performAt(
  { file, block, sentence, row }: RowPlace,
  operation: Operation,
  isTaken: IsTaken,
): EditResult {
  const { document } = file;
  const next = blockAfter(document, block);
  const nextSentence = next && document.read(next);
  return perform(operation, { sentence, row, scheme: document.dialect.scheme, nextSentence, isTaken });
}
