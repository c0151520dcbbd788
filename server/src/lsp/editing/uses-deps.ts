import type { Document } from '../../workspace/open/document';

/** A file that has DEPS only further down than this many trees is uneven already, and the checks say so. */
const TREES_SAMPLED = 20;

/** Whether a new tree in this file needs DEPS, since the file's others have them. It reads only the root's HEAD and DEPS. */
export function usesDeps({ blocks, dialect }: Document): boolean {
  if (dialect.scheme !== 'ud' || dialect.columns.index.DEPS < 0) return false;
  let trees = 0;
  for (const { text } of blocks) {
    if (text.includes('\t0:root')) return true;
    if (text.includes('\t0\t') && ++trees === TREES_SAMPLED) break;
  }
  return false;
}
