/** An edit in the diagram, step by step. Each step leads to another, or to the edit to be made. */
import type { DiagramEdit, PanelEnhancedArc } from '../../../server/src/protocol/panel';
import {
  ROOT_KEY,
  type NodeKey,
  type TreeView,
  type ViewColumn,
} from '../../../server/src/protocol/sentence-view';

/** A word's basic arc, one of its enhanced arcs, or an enhanced arc that it is about to get. */
export interface Subject {
  readonly word: NodeKey;
  readonly enhanced?: PanelEnhancedArc | 'new';
}

export interface Moving extends Subject {
  readonly kind: 'moving';
  /** The head that it would get now. */
  readonly head?: NodeKey;
}

export interface Typing extends Subject {
  readonly kind: 'typing';
  readonly column: ViewColumn;
  /** A new head, which waits for its relation. */
  readonly head?: NodeKey;
}

export type Gesture = Moving | Typing;

/** Nothing means that the gesture ends with no edit. */
export type GestureOutcome = Gesture | DiagramEdit | undefined;

export function shownCellOf(view: TreeView, word: NodeKey, column: ViewColumn): string {
  return view.nodes.find(({ key }) => key === word)?.cells[column] ?? '';
}

/** An empty node has no basic arc, so a new arc of one is enhanced. */
export function startMoving(view: TreeView, { word, enhanced }: Subject): Moving {
  const isEmptyNode = view.nodes.some((node) => node.key === word && node.isEmptyNode);
  return { kind: 'moving', word, enhanced: enhanced ?? (isEmptyNode ? 'new' : undefined) };
}

export function startRelabelling(subject: Subject): Typing {
  return { ...subject, kind: 'typing', column: subject.enhanced ? 'DEPS' : 'DEPREL' };
}

export function headOf(view: TreeView, { word, enhanced }: Subject): NodeKey | undefined {
  if (enhanced === 'new') return undefined;
  return (enhanced ?? view.arcs.find((arc) => arc.dependent === word))?.head;
}

/** An arc with no relation yet asks for one. */
export function drop(view: TreeView, moving: Moving): GestureOutcome {
  const { word, head, enhanced } = moving;
  const former = headOf(view, moving);
  if (head === undefined || head === word || head === former) return undefined;
  if (enhanced === 'new') return { kind: 'typing', word, enhanced, head, column: 'DEPS' };
  if (enhanced) return { kind: 'enhanced', word, remove: enhanced, add: { ...enhanced, head } };
  const needsRelation = head !== ROOT_KEY && shownCellOf(view, word, 'DEPREL') === '_';
  return needsRelation ? { kind: 'typing', word, head, column: 'DEPREL' } : { kind: 'attach', word, head };
}

export function valueOf(view: TreeView, { word, column, enhanced }: Typing): string {
  if (enhanced) return enhanced === 'new' ? '' : enhanced.relation;
  return shownCellOf(view, word, column).replace(/^_$/, '');
}

/** An enhanced arc that is left with no relation is removed. */
export function enter(typing: Typing, value: string): GestureOutcome {
  const { word, column, enhanced, head } = typing;
  if (enhanced === 'new') {
    return head === undefined || !value
      ? undefined
      : { kind: 'enhanced', word, add: { head, relation: value } };
  }
  if (enhanced)
    return {
      kind: 'enhanced',
      word,
      remove: enhanced,
      add: value ? { ...enhanced, relation: value } : undefined,
    };
  if (head !== undefined) return { kind: 'attach', word, head, deprel: value || undefined };
  return { kind: 'cell', word, column, value: value || '_' };
}
