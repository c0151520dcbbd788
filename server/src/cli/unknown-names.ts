/** "Did you mean" for what a request or a rule file names and the treebank never has. */
import { nameOfPlace } from '../grew/errors';
import type { UnknownName } from '../grew/inventory';
import { warn } from './output';

const MAX_UNKNOWN_NAMES = 10;

export function warnOfUnknownNames(names: readonly UnknownName[], source: string): void {
  const firsts = names.filter(
    ({ message }, index) => names.findIndex((each) => each.message === message) === index,
  );
  for (const { place, message } of firsts.slice(0, MAX_UNKNOWN_NAMES))
    warn(`${nameOfPlace(place, source)}: ${message}`);
}
