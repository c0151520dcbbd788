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

/** With two decimals, or as many as show that it is not 1: only equal orders have ρ 1.00. */
export function correlation(value: number): string {
  const shortfall = 1 - Math.abs(value);
  return decimal(value, shortfall > 0 && shortfall < 0.005 ? Math.ceil(-Math.log10(shortfall)) : 2);
}

export function percent(fraction: number, digits = 0): string {
  return `${decimal(100 * fraction, digits)}%`;
}

/** Only all is 100% and only none is 0%, since the exception may be the word that the reader is looking at. */
export function percentOf(share: number): string {
  if (share > 0.99 && share < 1) return 'over 99%';
  if (share > 0 && share < 0.01) return 'under 1%';
  return `${Math.round(share * 100)}%`;
}

export function sideOf(signedDistance: number): 'before' | 'after' {
  return signedDistance < 0 ? 'before' : 'after';
}
