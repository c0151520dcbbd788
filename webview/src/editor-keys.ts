/** Undo, redo and save, which the editor would apply to the page and not to the treebank. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TextAction } from '../../server/src/protocol/panel';
import { keyOf } from './parts/word-keys';

export function useEditorKeys(actOnText: (action: TextAction) => void): void {
  const focused = useRef<Element | null>(null);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onKeyDown = (event: KeyboardEvent): void => {
      const kind = actionOfKey(event);
      if (!kind) return;
      event.preventDefault();
      event.stopPropagation();
      actOnText({ kind });
    };
    // An undo takes the focus away for a moment, and the browser forgets which element had it.
    const restoreFocus = (): void => {
      if (document.activeElement === document.body && focused.current instanceof HTMLElement)
        focused.current.focus({ preventScroll: true });
    };
    document.addEventListener('keydown', onKeyDown, { signal });
    addEventListener('focusin', () => (focused.current = document.activeElement), { signal });
    addEventListener('focus', restoreFocus, { signal });
    return () => listening.abort();
  }, []);
}

export function actionOfKey(event: KeyboardEvent): 'undo' | 'redo' | 'save' | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const key = keyOf(event).toLowerCase();
  if (key === 's') return event.shiftKey ? undefined : 'save';
  // A cell's box undoes its own typing.
  if (event.target instanceof HTMLInputElement && event.target.type === 'text') return undefined;
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}
