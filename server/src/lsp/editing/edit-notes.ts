/** Tells the annotator what an edit left for a look, once the editor has made that edit, however it was asked for. */
import { MessageType } from 'vscode-languageserver/node';
import { splitBlocks } from '../../conllu/blocks';
import type { Change } from '../../edits/result';
import { applyEdits } from '../../edits/text-edit';
import type { OpenFile } from '../../workspace/open/workspace';
import type { Place } from '../places';
import { showMessage, type Session } from '../session';
import { blockAfter } from './rows';

/** A client that cannot resolve code actions has every edit planned at every move of the cursor. */
const MAX_PLANS_KEPT = 50;

/** Gives the function to call with each edit that is planned. */
export function showNotesOfEdits(session: Session): (place: Place, change: Change) => void {
  const planned = new WeakMap<OpenFile, readonly { readonly result: string; readonly message: string }[]>();
  session.workspace.on('edited', (file, changes) => {
    const isMade = ({ result }: { readonly result: string }): boolean =>
      changes.some(({ added }) => added.some(({ text }) => text === result));
    const plan = planned.get(file)?.find(isMade);
    planned.delete(file);
    if (plan) showMessage(session, MessageType.Warning, plan.message);
  });
  return ({ file, block }, { edits, notes = [] }) => {
    if (notes.length === 0) return;
    const [result] = splitBlocks(
      applyEdits(block.text + (blockAfter(file.document, block)?.text ?? ''), edits),
    );
    planned.set(
      file,
      [{ result, message: notes.join(' ') }, ...(planned.get(file) ?? [])].slice(0, MAX_PLANS_KEPT),
    );
  };
}
