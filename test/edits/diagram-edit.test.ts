import { describe, expect, it } from 'vitest';
import { readSentence } from '../../server/src/conllu/sentence';
import { isRefusal } from '../../server/src/edits/result';
import { applyEdits } from '../../server/src/edits/text-edit';
import type { DiagramEdit } from '../../server/src/protocol/panel';
import { editFromDiagram } from '../../server/src/edits/diagram-edit';
import { drop, enter, startMoving, startRelabelling, type Typing } from '../../webview/src/tree/gestures';
import { block } from '../support/documents';
import { GAPPED, UD, viewOf } from '../support/views';

function edited(text: string, edit: unknown) {
  const result = editFromDiagram(readSentence(text, UD.columns), edit as DiagramEdit, UD);
  return isRefusal(result) ? result.refusal : applyEdits(text, result.edits);
}

describe('a gesture in the diagram', () => {
  const view = viewOf(GAPPED);
  const EMPTY_NODE = 7;
  const milk = { word: 6, enhanced: { head: EMPTY_NODE, relation: 'obj' } };

  it('moves an enhanced arc, and leaves the tree', () => {
    const edit = drop(view, { ...startMoving(view, milk), head: 2 });
    expect(edited(GAPPED, edit)).toBe(GAPPED.replace('5.1:obj', '2:obj'));
  });

  it('relabels an enhanced arc, or with no label removes it', () => {
    const relabel = (value: string) => edited(GAPPED, enter(startRelabelling(milk), value));
    expect(relabel('obl')).toBe(GAPPED.replace('5.1:obj', '5.1:obl'));
    const spare = GAPPED.replace('5.1:obj', '2:obj|5.1:obj');
    expect(edited(spare, enter(startRelabelling(milk), ''))).toBe(GAPPED.replace('5.1:obj', '2:obj'));
  });

  it('gives a dragged empty node a further enhanced arc, once it has a relation', () => {
    const typing = drop(view, { ...startMoving(view, { word: EMPTY_NODE }), head: 3 }) as Typing;
    expect(edited(GAPPED, enter(typing, 'acl'))).toBe(GAPPED.replace('2:conj', '2:conj|3:acl'));
  });

  it('asks for the relation of a word that has none, and makes one edit of both', () => {
    const text = block('a/DET/_/_ b/NOUN/0/root');
    const typing = drop(viewOf(text), { kind: 'moving', word: 1, head: 2 }) as Typing;
    expect(edited(text, enter(typing, 'det'))).toBe(block('a/DET/2/det b/NOUN/0/root'));
  });

  it('is no edit if it ends where it began', () => {
    expect(drop(view, { kind: 'moving', word: 1, head: 2 })).toBeUndefined();
    expect(edited(GAPPED, enter({ kind: 'typing', word: 1, column: 'UPOS' }, 'PROPN'))).toBe(GAPPED);
    expect(edited(GAPPED, enter(startRelabelling(milk), 'obj'))).toBe(GAPPED);
  });

  it.each([
    ['Gloss=eat|SpaceAfter=No', 'ate', 'Gloss=ate|SpaceAfter=No'],
    ['Gloss=eat|SpaceAfter=No', '', 'SpaceAfter=No'],
    ['SpaceAfter=No', 'eat', 'Gloss=eat|SpaceAfter=No'],
    ['Gloss=eat', '', '_'],
  ])('changes one key of %s to %j, and keeps the others', (before, value, after) => {
    const withMisc = (misc: string) => `1\tlekk\t_\t_\t_\t_\t0\troot\t_\t${misc}\n\n`;
    const edit = enter({ kind: 'typing', word: 1, column: 'MISC:Gloss' }, value);
    expect(edited(withMisc(before), edit)).toBe(withMisc(after));
  });
});
