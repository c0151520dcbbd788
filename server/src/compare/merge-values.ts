/** Three-way merges of one value, and of a list whose items have names, such as FEATS or a sentence's comments. */

export interface Versions<Value> {
  readonly base: Value;
  readonly ours: Value;
  readonly theirs: Value;
}

export type Party = 'ours' | 'theirs';

/** Decides where both sides changed one thing differently. `name` is that of an item of a list. */
export type OnConflict = (values: Versions<string | undefined>, name?: string) => Party;

export const PARTIES: readonly Party[] = ['ours', 'theirs'];

export function mapVersions<From, To>(
  { base, ours, theirs }: Versions<From>,
  change: (value: From, version: keyof Versions<From>) => To,
): Versions<To> {
  return { base: change(base, 'base'), ours: change(ours, 'ours'), theirs: change(theirs, 'theirs') };
}

/** The side whose value a merge takes, or nothing if both changed it differently. */
export function winnerOf<Value>({ base, ours, theirs }: Versions<Value>): Party | undefined {
  return theirs === base || theirs === ours ? 'ours' : ours === base ? 'theirs' : undefined;
}

/** Items with one name are merged as one value. Our order is kept, unless only they have changed the order. */
export function mergeLists(
  lists: Versions<readonly string[]>,
  nameOf: (item: string) => string,
  onConflict: OnConflict,
): string[] {
  const winner = winnerOf(mapVersions(lists, (items) => items.join('\n')));
  if (winner) return [...lists[winner]];
  const groups = mapVersions(lists, (items) => {
    const byName = new Map<string, string[]>();
    for (const item of items) byName.set(nameOf(item), [...(byName.get(nameOf(item)) ?? []), item]);
    return byName;
  });
  const isShared = (name: string): boolean =>
    groups.base.has(name) && groups.ours.has(name) && groups.theirs.has(name);
  const leader =
    winnerOf(mapVersions(groups, (byName) => [...byName.keys()].filter(isShared).join('\n'))) ?? 'ours';
  const names = [...groups[leader].keys()];
  let at = 0;
  for (const name of groups[otherParty(leader)].keys()) {
    if (!names.includes(name)) {
      // Of two new items in one place the alphabet decides, so that it does not matter whose is whose.
      while (at < names.length && !groups[otherParty(leader)].has(names[at]) && names[at] < name) at++;
      names.splice(at, 0, name);
    }
    at = names.indexOf(name) + 1;
  }
  return names.flatMap((name) => {
    const values = mapVersions(groups, (byName) => byName.get(name)?.join('\n'));
    return groups[winnerOf(values) ?? onConflict(values, name)].get(name) ?? [];
  });
}

export function otherParty(party: Party): Party {
  return party === 'ours' ? 'theirs' : 'ours';
}
