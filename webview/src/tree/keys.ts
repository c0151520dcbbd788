/** Editing the diagram by keyboard. docs/panel.md has the table. */
import { ROOT_KEY, type TreeView, type ViewColumn } from '../../../server/src/protocol/sentence-view';
import { stepFrom } from '../parts/word-keys';
import {
  drop,
  headOf,
  startMoving,
  startRelabelling,
  type Moving,
  type GestureOutcome,
  type Subject,
} from './gestures';

const COLUMN_KEYS = new Map<string, ViewColumn>([
  ['t', 'UPOS'],
  ['x', 'XPOS'],
  ['l', 'LEMMA'],
  ['f', 'FEATS'],
  ['m', 'MISC'],
]);

/** Nothing if the key starts no edit. */
export function stepForKey(view: TreeView, subject: Subject, key: string): GestureOutcome {
  const { word, enhanced } = subject;
  const column = COLUMN_KEYS.get(key);
  if (column) return { kind: 'typing', word, column };
  switch (key) {
    case 'h':
      return { ...startMoving(view, subject), head: headOf(view, subject) || word };
    case '0':
      return drop(view, { ...startMoving(view, subject), head: ROOT_KEY });
    case 'r':
      return startRelabelling(subject);
    case 'e':
      return { kind: 'moving', word, enhanced: 'new', head: word };
    case 'delete':
    case 'backspace':
      return typeof enhanced === 'object' ? { kind: 'enhanced', word, remove: enhanced } : undefined;
    default:
      return undefined;
  }
}

export function stepWhileMoving(view: TreeView, moving: Moving, key: string): GestureOutcome {
  if (key === 'Escape' || key === 'Tab') return undefined;
  if (key === 'Enter') return drop(view, moving);
  if (key === '0') return drop(view, { ...moving, head: ROOT_KEY });
  return { ...moving, head: stepFrom(view, moving.head, key) ?? moving.head };
}
