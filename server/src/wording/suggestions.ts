import { distance } from 'fastest-levenshtein';
import { listOf } from './lists';

/** The known names that are nearest to a slip of the keyboard, or none if it is more than a slip. */
export function nearestNames(written: string, known: Iterable<string>): string[] {
  let best = written.length > 4 ? 2 : 1;
  let nearest: string[] = [];
  for (const name of known) {
    if (name === written || Math.abs(name.length - written.length) > best) continue;
    const edits = slipsBetween(written.toLowerCase(), name.toLowerCase());
    if (edits < best) [best, nearest] = [edits, []];
    if (edits === best) nearest.push(name);
  }
  return nearest.slice(0, 3);
}

/** A sentence to append to a message, if there is anything to suggest. */
export function didYouMean(names: readonly string[]): string {
  return names.length === 0 ? '' : ` Did you mean ${listOf(names, 'or')}?`;
}

/** The edit distance, except that two swapped neighbours are one slip. */
function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2) return edits;
  let at = 0;
  while (a[at] === b[at]) at++;
  return a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2) === b ? 1 : edits;
}
