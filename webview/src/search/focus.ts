/** Moving the focus between the parts of the Search view. */
import type { Mistake } from '../../../server/src/protocol/search';
import { offsetsOf } from './draft';

export function focusRequest(): void {
  document.querySelector('textarea')?.focus();
}

export function focusTicks(): void {
  document.querySelector<HTMLElement>('.example input')?.focus();
}

export function focusMatches(): void {
  document.querySelector<HTMLElement>('.matches')?.focus();
}

export function selectMistake(mistake: Mistake): void {
  const box =
    mistake.key === undefined
      ? document.querySelector('textarea')
      : document.querySelectorAll<HTMLInputElement>('.key-box input').item(mistake.key);
  box?.focus();
  box?.setSelectionRange(...offsetsOf(box.value, mistake));
}
