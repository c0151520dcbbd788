/** Row after row. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float32Array;
}

export function zeroMatrix(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float32Array(rows * columns) };
}

export function selectRows({ columns, values }: Matrix, rows: readonly number[]): Matrix {
  const selected = zeroMatrix(rows.length, columns);
  rows.forEach((row, index) =>
    selected.values.set(values.subarray(row * columns, (row + 1) * columns), index * columns),
  );
  return selected;
}
