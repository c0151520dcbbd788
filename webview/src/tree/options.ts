import type { CellValue } from '../../../server/src/protocol/panel';

/**
 * What a cell's box offers. The first, which Enter takes, is always what stands in the box. The treebank's values follow:
 * all of them until something is typed, and then those that begin with it before those that contain it.
 */
export function optionsFor(
  values: readonly CellValue[],
  current: string,
  typed: string | undefined,
): CellValue[] {
  const value = typed?.trim() ?? current;
  const detail = !value ? 'leave it empty' : typed === undefined ? 'as it is' : 'as typed';
  const wanted = typed === undefined ? '' : value.toLowerCase();
  const others = values.filter((known) => known.value !== value);
  const placeIn = (known: CellValue): number => known.value.toLowerCase().indexOf(wanted);
  return [
    values.find((known) => known.value === value) ?? { value, detail },
    ...others.filter((known) => placeIn(known) === 0),
    ...others.filter((known) => placeIn(known) > 0),
  ];
}
