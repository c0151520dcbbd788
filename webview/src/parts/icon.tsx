import type { VNode } from 'preact';

/** Strokes on a grid of 16. */
const PATHS = {
  left: 'M10 3.5L5.5 8l4.5 4.5',
  right: 'M6 3.5L10.5 8L6 12.5',
  down: 'M3.5 6L8 10.5L12.5 6',
  close: 'M4 4l8 8M12 4l-8 8',
  plus: 'M3 8h10M8 3v10',
  minus: 'M3 8h10',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
} as const;

type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** With nothing to do, it is disabled. */
export function IconButton(props: { icon: IconName; label: string; onClick?: () => void }): VNode {
  const { icon, label, onClick } = props;
  return (
    <button class="quiet square" title={label} aria-label={label} disabled={!onClick} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
