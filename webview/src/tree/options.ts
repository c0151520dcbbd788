import type { CellValue } from '../../../server/src/protocol/panel';

/**
 * What a cell's box offers. Enter takes the first: the cell's own value until something is typed, and then the
 * likeliest completion. What was typed can always be had as it is.
 */
export function optionsFor(
  values: readonly CellValue[],
  current: string,
  typed: string | undefined,
): CellValue[] {
  const entry = (value: string, detail: string): CellValue =>
    values.find((known) => known.value === value) ?? { value, detail };
  const except = (value: string): CellValue[] => values.filter((known) => known.value !== value);
  if (typed === undefined) return current ? [entry(current, 'as it is'), ...except(current)] : [...values];
  const wanted = typed.trim();
  if (!wanted) return [{ value: '', detail: 'leave it empty' }, ...values];

  const found = except(wanted).map((known) => ({
    known,
    at: known.value.toLowerCase().indexOf(wanted.toLowerCase()),
  }));
  const matches = [...found.filter(({ at }) => at === 0), ...found.filter(({ at }) => at > 0)].map(
    ({ known }) => known,
  );
  const literal = entry(wanted, 'as typed');
  return values.includes(literal) ? [literal, ...matches] : [...matches, literal];
}
