import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon } from './icon';

/** A button that drops a sheet. Escape closes it, and so does going elsewhere. */
export function Menu(props: { label: string; closesOnClick?: boolean; children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    button.current?.focus();
    setOpen(false);
  };
  return (
    <div
      class="menu"
      onKeyDown={({ key }) => key === 'Escape' && close()}
      onFocusOut={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget as Node | null)) setOpen(false);
      }}
    >
      <button ref={button} class="quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {props.label}
        <Icon name="down" />
      </button>
      {isOpen && (
        <div class="sheet" tabIndex={-1} onClick={props.closesOnClick ? close : undefined}>
          {props.children}
        </div>
      )}
    </div>
  );
}
