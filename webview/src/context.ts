/** What the parts of the page share. */
import { createContext, type Context } from 'preact';
import { useContext } from 'preact/hooks';
import type { ShownSentence, TextAction } from '../../server/src/protocol/panel';
import type { NodeKey } from '../../server/src/protocol/sentence-view';
import type { KnownState } from './page-state';

export interface SentenceScope extends KnownState {
  readonly sentence: ShownSentence;
  /** The word on the cursor's line. */
  readonly selected: NodeKey | undefined;
  readonly select: (word: NodeKey, takesFocus?: boolean) => void;
  readonly moveCursor: (line: number, takesFocus?: boolean) => void;
  readonly actOnText: (action: TextAction) => void;
}

export const SentenceContext = createContext<SentenceScope | undefined>(undefined);

/** The word under the mouse. It stands apart because it changes so often. */
export const PointedContext: Context<NodeKey | undefined> = createContext<NodeKey | undefined>(undefined);

export function useSentence(): SentenceScope {
  const scope = useContext(SentenceContext);
  if (!scope) throw new Error('This part of the page needs a sentence.');
  return scope;
}

/** The word that an element of any view stands for. */
export function wordAt(target: EventTarget | null): NodeKey | undefined {
  const word =
    target instanceof Element ? target.closest('[data-word]')?.getAttribute('data-word') : undefined;
  return word ? Number(word) : undefined;
}
