/** "Group by": a box for each key, with the keys that fit the request to choose from. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { KeySuggestion, Mistake } from '../../../server/src/protocol/search';

interface KeyBoxesProps {
  readonly keys: readonly string[];
  readonly suggestions: readonly KeySuggestion[];
  readonly mistakes: readonly Mistake[];
  readonly onChange: (index: number, key: string) => void;
}

export function KeyBoxes({ keys, suggestions, mistakes, onChange }: KeyBoxesProps): VNode {
  const labels = keys.some((key) => key !== '') ? ['Group by', 'and by'] : ['Group by'];
  return (
    <div class="key-boxes">
      {labels.map((label, index) => (
        <KeyBox
          label={label}
          text={keys.at(index) ?? ''}
          suggestions={suggestions}
          isWrong={mistakes.some(({ key }) => key === index)}
          onChange={(key) => onChange(index, key)}
        />
      ))}
    </div>
  );
}

interface KeyBoxProps {
  readonly label: string;
  readonly text: string;
  readonly suggestions: readonly KeySuggestion[];
  readonly isWrong: boolean;
  readonly onChange: (key: string) => void;
}

const NO_KEY: KeySuggestion = { key: '', meaning: 'no grouping' };

function KeyBox({ label, text, suggestions, isWrong, onChange }: KeyBoxProps): VNode {
  /** What the open list is narrowed by. */
  const [filter, setFilter] = useState<string | undefined>(undefined);
  const [active, setActive] = useState(-1);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => list.current?.children.item(active)?.scrollIntoView({ block: 'nearest' }), [active]);

  const fits = ({ key, meaning }: KeySuggestion): boolean =>
    filter !== undefined &&
    key !== filter &&
    `${key} ${meaning}`.toLowerCase().includes(filter.toLowerCase());
  const options = [...(filter === '' && text !== '' ? [NO_KEY] : []), ...suggestions.filter(fits)];
  const open = (narrowedBy: string | undefined): void => {
    setFilter(narrowedBy);
    setActive(-1);
  };
  const accept = (key: string): void => {
    open(undefined);
    onChange(key);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'ArrowDown' && filter === undefined) open('');
    else if (event.key === 'ArrowDown') setActive(Math.min(active + 1, options.length - 1));
    else if (event.key === 'ArrowUp') setActive(Math.max(active - 1, 0));
    else if (event.key === 'Enter')
      accept(active >= 0 && active < options.length ? options[active].key : text);
    else if (event.key === 'Escape') open(undefined);
    else return;
    event.preventDefault();
  };
  const id = label.replace(' ', '-');
  return (
    <div class="key-box">
      <input
        type="text"
        role="combobox"
        spellcheck={false}
        aria-label={label}
        aria-invalid={isWrong}
        aria-expanded={options.length > 0}
        aria-controls={id}
        aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}
        placeholder={`${label}…`}
        value={text}
        onClick={() => open(filter === undefined ? '' : undefined)}
        onBlur={() => open(undefined)}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          open(currentTarget.value);
          onChange(currentTarget.value);
        }}
      />
      {options.length > 0 && (
        <ul
          ref={list}
          id={id}
          class="sheet"
          role="listbox"
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
        >
          {options.map(({ key, meaning }, index) => (
            <li
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === active}
              onClick={() => accept(key)}
            >
              <span>{key || '—'}</span>
              <span class="aside">{meaning}</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
