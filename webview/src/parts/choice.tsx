import type { VNode } from 'preact';

interface ChoiceButtonsProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, name: string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** A row of buttons, of which one is down. */
export function ChoiceButtons<Value>({ label, options, value, onChange }: ChoiceButtonsProps<Value>): VNode {
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map(([option, name]) => (
        <button class="quiet" aria-pressed={option === value} onClick={() => onChange(option)}>
          {name}
        </button>
      ))}
    </div>
  );
}
