/** What the client has told the page so far. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DEFAULT_PREFERENCES, type PageState } from '../../server/src/protocol/panel';
import { ask } from './client';

/** The sentence is undefined until the client has said whether there is one. */
export type KnownState = Omit<PageState, 'sentence'> & Partial<Pick<PageState, 'sentence'>>;

const AT_FIRST: KnownState = {
  cursorLine: 0,
  comparison: null,
  match: null,
  comparesAll: false,
  preferences: DEFAULT_PREFERENCES,
  trainings: [],
  suggestions: null,
  notice: null,
  reveal: null,
};

export function usePageState(): [
  state: KnownState,
  moveCursor: (line: number, takesFocus?: boolean) => void,
] {
  const [state, setState] = useState(AT_FIRST);
  // A move shows at once. The client's word of it comes later, and must not undo a newer one.
  const unconfirmed = useRef<number[]>([]);

  useLayoutEffect(() => {
    const receive = ({ data }: MessageEvent<Partial<PageState>>): void => {
      if (data.cursorLine !== undefined) {
        const index = unconfirmed.current.indexOf(data.cursorLine);
        unconfirmed.current = index < 0 ? [] : unconfirmed.current.slice(index + 1);
      }
      const cursorLine = unconfirmed.current.at(-1) ?? data.cursorLine;
      setState((before) => ({ ...before, ...data, cursorLine: cursorLine ?? before.cursorLine }));
    };
    addEventListener('message', receive);
    ask('ready', null);
    return () => removeEventListener('message', receive);
  }, []);

  const moveCursor = (line: number, takesFocus = false): void => {
    unconfirmed.current.push(line);
    setState((before) => ({ ...before, cursorLine: line }));
    ask('moveCursor', { line, takesFocus });
  };
  return [state, moveCursor];
}
