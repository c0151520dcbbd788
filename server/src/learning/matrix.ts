/** Row after row. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float32Array;
}

export function selectRows({ columns, values }: Matrix, rows: readonly number[]): Matrix {
  const selected = new Float32Array(rows.length * columns);
  rows.forEach((row, index) =>
    selected.set(values.subarray(row * columns, (row + 1) * columns), index * columns),
  );
  return { rows: rows.length, columns, values: selected };
}
