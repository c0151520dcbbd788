/** How figures are written for people, the same on every machine and in every part of the product. */

export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 tree", "2,310 trees". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** With a true minus sign, and never "−0.00". */
export function decimal(value: number, digits: number): string {
  const text = Math.abs(value).toFixed(digits);
  return value < 0 && Number(text) > 0 ? `−${text}` : text;
}

export function percent(fraction: number, digits = 0): string {
  return `${decimal(100 * fraction, digits)}%`;
}
