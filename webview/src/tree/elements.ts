/** Between the elements of a drawn tree and what they stand for. */
import type { ViewColumn } from '../../../server/src/protocol/sentence-view';
import { wordAt } from '../context';
import type { Subject } from './gestures';

/** Ends a selector. */
export const IN_OWN_TREE = ':not(.second-tree *)';

export interface Hit extends Subject {
  readonly isOfSecondTree: boolean;
  readonly column: string | undefined;
}

export function subjectAt(target: EventTarget | null | undefined): Hit | undefined {
  const word = target ? wordAt(target) : undefined;
  if (word === undefined || !(target instanceof Element)) return undefined;
  const { arc, head, label = '' } = target.closest<SVGElement>('.arc')?.dataset ?? {};
  return {
    word,
    enhanced: arc === 'enhanced' ? { head: Number(head), relation: label } : undefined,
    isOfSecondTree: target.closest('.second-tree') !== null,
    column: target.closest<SVGElement>('[data-column]')?.dataset.column,
  };
}

/** Where a cell is drawn, or its word if the cell is not. */
export function elementOf(
  diagram: Element | null,
  { word, enhanced }: Subject,
  column: ViewColumn,
): Element | undefined {
  const find = (selector: string): Element | undefined =>
    diagram?.querySelector(`${selector}${IN_OWN_TREE}`) ?? undefined;
  const own = `[data-word="${word}"]`;
  const cell =
    typeof enhanced === 'object'
      ? `[data-arc="enhanced"]${own}[data-head="${enhanced.head}"][data-label="${CSS.escape(enhanced.relation)}"] .label`
      : `:is(.word, [data-arc="basic"])${own} [data-column="${CSS.escape(column)}"]`;
  return find(cell) ?? find(`.word${own}`);
}
