/** A box for one cell, with the treebank's own values to choose from. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { DrawingSource } from '../../../server/src/protocol/panel';
import { ask } from '../client';
import { useSentence } from '../context';
import { actionOfKey } from '../editor-keys';
import type { Typing } from './gestures';
import { optionsFor } from './options';

/** In pixels. */
const WIDTH = 300;
const TALLEST = 250;

interface CellEditorProps {
  readonly typing: Typing;
  readonly source: DrawingSource;
  readonly current: string;
  readonly outlastsBlur: boolean;
  readonly near: Element | undefined;
  /** With no value if it was given up, or left as it was. */
  readonly onEnd: (value: string | undefined, keepsFocus: boolean) => void;
}

export function CellEditor({ typing, source, current, outlastsBlur, near, onEnd }: CellEditorProps): VNode {
  const { suggestions } = useSentence();
  const { word, column, head } = typing;
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const [picked, pick] = useState<string | undefined>(undefined);
  const [input, list] = [useRef<HTMLInputElement>(null), useRef<HTMLUListElement>(null)];
  const hasEnded = useRef(false);
  useLayoutEffect(() => {
    ask('suggest', { ...source, word, column, head });
    input.current?.focus();
  }, []);
  useLayoutEffect(() => {
    if (typed === undefined) input.current?.select();
  }, [current]);

  const cell = suggestions?.cell;
  const isOfThisCell =
    cell?.wordsKey === source.wordsKey && cell.word === word && cell.column === column && cell.head === head;
  const options = optionsFor(isOfThisCell ? (suggestions?.values ?? []) : [], current, typed);
  const active = Math.max(
    0,
    options.findIndex(({ value }) => value === picked),
  );
  useLayoutEffect(() => list.current?.children.item(active)?.scrollIntoView({ block: 'nearest' }), [active]);

  const end = (value: string | undefined, keepsFocus = true): void => {
    if (hasEnded.current) return;
    hasEnded.current = true;
    onEnd(value, keepsFocus);
  };
  const accept = (index: number): void => {
    const isUntouched = index === 0 && typed === undefined && head === undefined;
    end(isUntouched ? undefined : options.at(index)?.value);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    // The page goes on to save the file, which should hold what is in the box.
    if (actionOfKey(event) === 'save') return accept(active);
    if (event.key === 'Enter' || event.key === 'Tab') accept(active);
    else if (event.key === 'Escape') end(undefined);
    else if (event.key === 'ArrowDown') pick(options[(active + 1) % options.length].value);
    else if (event.key === 'ArrowUp') pick(options.at(active - 1)?.value);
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
          pick(undefined);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => (!outlastsBlur || document.hasFocus()) && end(undefined, false)}
      />
      <ul ref={list} id="cell-options" role="listbox" onMouseDown={(event) => event.preventDefault()}>
        {options.map(({ value, detail }, index) => (
          <li
            id={`cell-option-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => accept(index)}
          >
            <bdi>{value}</bdi>
            <span class="aside">{detail}</span>
            {index === active + 1 && <kbd>↓</kbd>}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Wholly in the window, and never over the element, where a double click would pick an option. */
function placeBy(element: Element | undefined): Record<string, string> {
  const { left = 0, top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
  const { clientHeight } = document.documentElement;
  // The body's, which leaves out the gutter that is kept for a scroll bar.
  const { clientWidth } = document.body;
  const [above, below] = [top - 8, clientHeight - bottom - 8];
  const isBelow = below >= Math.min(TALLEST, above);
  return {
    left: `${Math.max(4, Math.min(left - 8, clientWidth - WIDTH - 4))}px`,
    ...(isBelow
      ? { top: `${Math.max(4, bottom + 4)}px` }
      : { bottom: `${Math.max(4, clientHeight - top + 4)}px` }),
    width: `${WIDTH}px`,
    maxHeight: `${Math.min(TALLEST, isBelow ? below : above)}px`,
  };
}
