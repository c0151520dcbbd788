/** What the client has told the page so far. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  DEFAULT_PREFERENCES,
  type NumberedAction,
  type PageState,
  type TextAction,
} from '../../server/src/protocol/panel';
import { ask } from './client';

export interface KnownState extends Omit<PageState, 'sentence' | 'lastDone'> {
  /** Undefined until the client has said whether there is one. */
  readonly sentence?: PageState['sentence'];
  /** What the page has asked for, and the sentence does not show yet. */
  readonly pending: readonly NumberedAction[];
}

const AT_FIRST: KnownState = {
  pending: [],
  cursorLine: 0,
  secondTree: null,
  markedId: null,
  match: null,
  comparesAll: false,
  preferences: DEFAULT_PREFERENCES,
  trainings: [],
  citation: null,
  suggestions: null,
  notice: null,
  reveal: null,
};

export function usePageState(): [state: KnownState, actOnText: (action: TextAction) => void] {
  const [state, setState] = useState(AT_FIRST);
  const latestSerial = useRef(Date.now());

  useLayoutEffect(() => {
    const receive = ({ data }: MessageEvent<Partial<PageState>>): void =>
      setState((before) => ({
        ...before,
        ...data,
        pending: before.pending.filter(({ serial }) => serial > (data.lastDone ?? 0)),
      }));
    addEventListener('message', receive);
    ask('ready', null);
    return () => removeEventListener('message', receive);
  }, []);

  const actOnText = (action: TextAction): void => {
    const numbered = { ...action, serial: ++latestSerial.current };
    setState((before) => ({ ...before, pending: [...before.pending, numbered] }));
    ask('actOnText', numbered);
  };
  // A move shows at once, and no older word of the client's takes it back.
  const move = state.pending.findLast((action) => action.kind === 'moveCursor');
  return [{ ...state, cursorLine: move?.line ?? state.cursorLine }, actOnText];
}
