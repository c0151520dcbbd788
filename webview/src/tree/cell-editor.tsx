/** A box for one cell, with the treebank's own values to choose from. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { DrawingSource } from '../../../server/src/protocol/panel';
import { ask } from '../client';
import { useSentence } from '../context';
import { valueOf, type Typing } from './gestures';
import { optionsFor } from './options';

/** In pixels. */
const WIDTH = 300;
const TALLEST = 250;

interface CellEditorProps {
  readonly typing: Typing;
  readonly source: DrawingSource;
  readonly near: Element | undefined;
  /** With no value if it was given up. */
  readonly onEnd: (value: string | undefined, keepsFocus: boolean) => void;
}

export function CellEditor({ typing, source, near, onEnd }: CellEditorProps): VNode {
  const { sentence, suggestions } = useSentence();
  const { word, column, head } = typing;
  const current = valueOf(sentence.view, typing);
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const [moves, setMoves] = useState(0);
  const [input, list] = [useRef<HTMLInputElement>(null), useRef<HTMLUListElement>(null)];
  const hasEnded = useRef(false);
  const [earlier] = useState(suggestions);
  useLayoutEffect(() => {
    ask('suggest', { ...source, word, column, head });
    input.current?.focus();
    input.current?.select();
  }, []);

  const options = optionsFor(suggestions === earlier ? [] : (suggestions?.values ?? []), current, typed);
  const active = ((moves % options.length) + options.length) % options.length;
  useLayoutEffect(() => list.current?.children.item(active)?.scrollIntoView({ block: 'nearest' }), [active]);

  const end = (value: string | undefined, keepsFocus = true): void => {
    if (hasEnded.current) return;
    hasEnded.current = true;
    onEnd(value, keepsFocus);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === 'Enter' || event.key === 'Tab') end(options.at(active)?.value ?? '');
    else if (event.key === 'Escape') end(undefined);
    else if (event.key === 'ArrowDown') setMoves(moves + 1);
    else if (event.key === 'ArrowUp') setMoves(moves - 1);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <div class="sheet cell-editor" style={placeBy(near)}>
      <input
        ref={input}
        type="text"
        role="combobox"
        dir="auto"
        spellcheck={false}
        aria-label={column}
        aria-expanded
        aria-controls="cell-options"
        aria-activedescendant={`cell-option-${active}`}
        placeholder={column}
        value={typed ?? current}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          setMoves(0);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => end(undefined, false)}
      />
      <ul ref={list} id="cell-options" role="listbox" onMouseDown={(event) => event.preventDefault()}>
        {options.map(({ value, detail }, index) => (
          <li
            id={`cell-option-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => end(value)}
          >
            <bdi>{value}</bdi>
            <span class="aside">{detail}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Under the element, and wholly in the window. */
function placeBy(element: Element | undefined): Record<string, string> {
  const { left = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
  const { clientHeight } = document.documentElement;
  // The body's, which leaves out the gutter that is kept for a scroll bar.
  const { clientWidth } = document.body;
  return {
    left: `${Math.max(4, Math.min(left - 8, clientWidth - WIDTH - 4))}px`,
    top: `${Math.max(4, Math.min(bottom + 4, clientHeight - TALLEST))}px`,
    width: `${WIDTH}px`,
    maxHeight: `${TALLEST}px`,
  };
}
