import { distance } from 'fastest-levenshtein';
import { listOf } from './lists';

/** The known names that are nearest to a slip of the keyboard, or none if it is more than a slip. */
export function nearestNames(written: string, known: Iterable<string>): string[] {
  let best = written.length > 4 ? 2 : 1;
  let nearest: string[] = [];
  for (const name of known) {
    if (name === written || Math.abs(name.length - written.length) > best) continue;
    const edits = distance(written.toLowerCase(), name.toLowerCase());
    if (edits < best) [best, nearest] = [edits, []];
    if (edits === best) nearest.push(name);
  }
  return nearest.slice(0, 3);
}

/** A sentence to append to a message, if there is anything to suggest. */
export function didYouMean(names: readonly string[]): string {
  return names.length === 0 ? '' : ` Did you mean ${listOf(names, 'or')}?`;
}
