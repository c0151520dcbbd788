/** The counts by one or two keys. Choosing a count lists its matches. The arrow keys move between the counts. */
import type { VNode } from 'preact';
import type { CountTable, SearchQuery } from '../../../server/src/protocol/search';
import { counted, grouped, percent } from '../../../server/src/wording/figures';

type Only = SearchQuery['only'];

interface CountTableProps {
  readonly table: CountTable;
  readonly total: number;
  readonly only: Only;
  readonly onChoose: (only: Only) => void;
}

/** Grew's own names for these are meant for scripts. */
const SPECIAL_VALUES = new Map([
  ['__undefined__', '(none)'],
  ['__none__', '(no arc)'],
  ['__multi__', '(several arcs)'],
]);

export function shownValue(value: string): string {
  return SPECIAL_VALUES.get(value) ?? value;
}

export function CountTableView({ table, total, only, onChoose }: CountTableProps): VNode {
  const { keys, columns, rows, rowsLeftOut, columnsLeftOut } = table;
  const largest = Math.max(...rows.flatMap(({ count, cells }) => (columns.length > 0 ? cells : count)));
  const isChosen = (values: Only): boolean => JSON.stringify(values) === JSON.stringify(only);
  const button = (values: Only, count: number, content: VNode | string, isFirst = false): VNode => (
    <button
      tabIndex={isFirst ? 0 : -1}
      aria-pressed={isChosen(values)}
      title={`${(values ?? []).flatMap((value) => (value === null ? [] : shownValue(value))).join(', ')}: ${grouped(count)}, ${percent(count / total, 1)}`}
      onClick={() => onChoose(isChosen(values) ? undefined : values)}
    >
      {content}
    </button>
  );
  const leftOut = [
    ...(rowsLeftOut > 0 ? [counted(rowsLeftOut, 'rarer row')] : []),
    ...(columnsLeftOut > 0 ? [counted(columnsLeftOut, 'rarer column')] : []),
  ];
  return (
    <div class="counts">
      <table aria-label={`Counts by ${keys.join(' and ')}`} onKeyDown={moveBetweenCounts}>
        {columns.length > 0 && (
          <thead>
            <tr>
              <td />
              <td class="total">all</td>
              {columns.map(({ value, count }) => (
                <th scope="col">{button([null, value], count, <bdi>{shownValue(value)}</bdi>)}</th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(({ value, count, cells }, row) =>
            columns.length === 0 ? (
              <tr>
                <td class="bar" style={{ '--share': count / largest }}>
                  {button(
                    [value],
                    count,
                    <>
                      <bdi>{shownValue(value)}</bdi>
                      <span>{grouped(count)}</span>
                      <span class="aside">{percent(count / total, 1)}</span>
                    </>,
                    row === 0,
                  )}
                </td>
              </tr>
            ) : (
              <tr>
                <th scope="row">{button([value, null], count, <bdi>{shownValue(value)}</bdi>, row === 0)}</th>
                <td class="total">{grouped(count)}</td>
                {cells.map((cell, column) => (
                  <td style={{ '--share': Math.sqrt(cell / largest) }}>
                    {cell > 0 && button([value, columns[column].value], cell, grouped(cell))}
                  </td>
                ))}
              </tr>
            ),
          )}
        </tbody>
      </table>
      {leftOut.length > 0 && <p class="aside">The export also has {leftOut.join(' and ')}.</p>}
    </div>
  );
}

const STEPS = new Map([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
]);

/** Empty cells are passed over. */
function moveBetweenCounts(event: KeyboardEvent): void {
  const step = STEPS.get(event.key);
  const cell = (event.target as Element).closest<HTMLTableCellElement>('td, th');
  const rows = cell?.closest('table')?.rows;
  if (!step || !cell || !rows) return;
  event.preventDefault();
  let [row, column] = [(cell.parentElement as HTMLTableRowElement).rowIndex, cell.cellIndex];
  for (;;) {
    const next = rows.item((row += step[0]))?.cells.item((column += step[1]));
    const button = next?.querySelector('button');
    if (!next || button) return button?.focus();
  }
}
