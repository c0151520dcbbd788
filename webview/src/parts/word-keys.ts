/** The keys that move between words and sentences, in any view. */
import { ROOT_KEY, type NodeKey, type TreeView } from '../../../server/src/protocol/sentence-view';
import type { SentenceScope } from '../context';

/** The word to which a key leads. Left and right are as on the screen. */
export function stepFrom(view: TreeView, from: NodeKey | undefined, key: string): NodeKey | undefined {
  const { nodes, arcs, isRightToLeft } = view;
  const index = nodes.findIndex((node) => node.key === from);
  const at = (place: number): NodeKey | undefined =>
    nodes.at(Math.max(0, Math.min(place, nodes.length - 1)))?.key;
  const rightwards = isRightToLeft ? -1 : 1;
  switch (key) {
    case 'ArrowRight':
      return at(index < 0 ? 0 : index + rightwards);
    case 'ArrowLeft':
      return at(index < 0 ? 0 : index - rightwards);
    case 'Home':
      return at(0);
    case 'End':
      return at(Infinity);
    case 'ArrowUp':
      return arcs.find((arc) => arc.dependent === from && arc.head !== ROOT_KEY)?.head ?? from;
    default:
      return undefined;
  }
}

/** Whether the key was one of them. */
export function navigate({ sentence, selected, select, moveCursor }: SentenceScope, key: string): boolean {
  const word = key === 'Enter' ? selected : stepFrom(sentence.view, selected, key);
  const line = key === 'PageUp' ? sentence.previousLine : key === 'PageDown' ? sentence.nextLine : undefined;
  if (word !== undefined) select(word, key === 'Enter');
  if (line !== undefined) moveCursor(line);
  return (word ?? line) !== undefined;
}

/** On a Greek or a Hebrew keyboard, a letter counts as the Latin one in its place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  return /^[^ -~]$/u.test(key) && code.startsWith('Key') ? code.slice('Key'.length).toLowerCase() : key;
}

/** A key that the page has used goes no further. Those with Ctrl, Alt or Cmd are the editor's. */
export function onPlainKey(use: (key: string) => boolean): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || !use(keyOf(event))) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
