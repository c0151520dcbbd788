/** The least value that this share of the values do not pass. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}
