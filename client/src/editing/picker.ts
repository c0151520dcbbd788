import * as vscode from 'vscode';
import type { Choice, Choices } from '../../../server/src/protocol/editing';
import { withoutIcons } from '../plain';

interface PickerOptions {
  readonly placeholder: string;
  /** Whether a value that is not listed may be typed. */
  readonly isOpen?: boolean;
}

/**
 * Opens before its choices have arrived, so that no key typed meanwhile goes into the file. A value typed in full
 * is the one taken: `1` is word 1, though word 12 matches too.
 */
export async function pick(
  coming: Promise<Choices | undefined>,
  { placeholder, isOpen }: PickerOptions,
): Promise<Choice | undefined> {
  const picker = vscode.window.createQuickPick<Choice>();
  const ended = new Promise<boolean>((resolve) => {
    picker.onDidAccept(() => resolve(true));
    picker.onDidHide(() => resolve(false));
  });
  Object.assign(picker, { placeholder, busy: true }).show();
  try {
    const listed = await coming;
    if (!listed) return undefined;
    const choices = listed.choices.map((choice) => ({ ...choice, label: withoutIcons(choice.label) }));
    const matching = (): Choice[] => choicesFor(picker.value.trim(), choices, isOpen);
    // The picker's own filter would sort by spelling, and the likeliest must stay first.
    const list = (): unknown =>
      (picker.items = matching().map((choice) => ({ ...choice, alwaysShow: true })));
    Object.assign(picker, { title: listed.title, busy: false });
    picker.onDidChangeValue(list);
    list();
    if (!(await ended)) return undefined;
    // Enter may come before the list has caught up with the typing.
    const active = picker.activeItems.at(0);
    return active && picker.items.includes(active) ? active : matching().at(0);
  } finally {
    picker.dispose();
  }
}

function choicesFor(typed: string, choices: readonly Choice[], isOpen = false): Choice[] {
  const wanted = typed.toLowerCase();
  const fit = ({ value, label }: Choice): number => {
    const text = label.toLowerCase();
    if (value === typed) return 3;
    return text.split(/[ \u2068]/).some((word) => word.startsWith(wanted))
      ? 2
      : Number(text.includes(wanted));
  };
  const found = choices.filter(fit).sort((a, b) => fit(b) - fit(a));
  const isNew = isOpen && typed !== '' && found.at(0)?.value !== typed;
  return isNew ? [...found, { value: typed, label: withoutIcons(typed), description: 'as typed' }] : found;
}
