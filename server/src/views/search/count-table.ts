/** The counts by one or two keys, as rows and columns. */
import type { Group } from '../../grew/keys';
import { MAX_TABLE_COLUMNS, MAX_TABLE_ROWS, type CountTable, type ValueCount } from '../../protocol/search';

export function countTableOf(keys: readonly string[], groups: readonly Group[]): CountTable {
  const allRows = totalsBy(0, groups);
  const allColumns = keys.length > 1 ? totalsBy(1, groups) : [];
  const columns = inShownOrder(allColumns.slice(0, MAX_TABLE_COLUMNS));
  const rows = inShownOrder(allRows.slice(0, MAX_TABLE_ROWS));
  const counts = new Map(groups.map(({ values, count }) => [values.join('\n'), count]));
  return {
    keys,
    columns,
    rows: rows.map((row) => ({
      ...row,
      cells: columns.map(({ value }) => counts.get(`${row.value}\n${value}`) ?? 0),
    })),
    rowsLeftOut: allRows.length - rows.length,
    columnsLeftOut: allColumns.length - columns.length,
  };
}

/** The commonest first. */
function totalsBy(key: number, groups: readonly Group[]): ValueCount[] {
  const totals = new Map<string, number>();
  for (const { values, count } of groups) totals.set(values[key], (totals.get(values[key]) ?? 0) + count);
  return Array.from(totals, ([value, count]) => ({ value, count })).sort((a, b) => b.count - a.count);
}

/** Numbers, such as distances, read best in their own order. */
function inShownOrder(totals: readonly ValueCount[]): readonly ValueCount[] {
  const areNumbers = totals.every(({ value }) => /^-?\d+$/.test(value));
  return areNumbers ? totals.toSorted((a, b) => Number(a.value) - Number(b.value)) : totals;
}
