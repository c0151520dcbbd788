const MAX_LISTED_ITEMS = 8;

/** `a, b and c`. A long list ends in a count. */
export function listOf<Item>(
  items: readonly Item[],
  conjunction: 'and' | 'or',
  name: (item: Item) => string = String,
  limit = MAX_LISTED_ITEMS,
): string {
  const names = items.slice(0, limit).map((item) => name(item));
  if (items.length > names.length) names.push(`${items.length - names.length} more`);
  const last = names.pop() ?? '';
  return names.length === 0 ? last : `${names.join(', ')} ${conjunction} ${last}`;
}
