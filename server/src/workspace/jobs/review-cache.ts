/** Keeps a review's queue, so that reopening a treebank costs no ranking as long as no tree is new or changed. */
import { countAll } from '../../learning/counts';
import { hashText } from '../../learning/hash';
import { readCached, writeCached } from '../files/cache';
import type { Corpus, Origin } from './corpus';
import { changesToRetrain, type TrainingInput } from './cross-fitting';
import type { Observer } from './job';
import type { PlacedFinding } from './review-queue';

interface CachedQueue {
  readonly findings: readonly PlacedFinding[];
  /** The `hashOf` each reviewed tree. */
  readonly reviewed: ReadonlySet<number>;
}

export function cacheQueue(
  findings: readonly PlacedFinding[],
  { trees }: Corpus,
  { source, cache }: TrainingInput,
  log: Observer['log'],
): void {
  const queue: CachedQueue = { findings, reviewed: new Set(trees.map(hashOf)) };
  if (cache) writeCached(cache.folder, keyOf(source), queue, log);
}

/** The findings on the sentences that are still there, at their present lines. Their counts are those of the review. */
export function cachedQueue(
  { trees }: Corpus,
  { source, cache }: TrainingInput,
  log: Observer['log'],
): PlacedFinding[] | undefined {
  const queue = cache?.mayReuse && (readCached(cache.folder, keyOf(source), log) as CachedQueue | undefined);
  if (!queue || queue.reviewed.size - trees.length >= changesToRetrain(trees.length)) return undefined;
  const present = new Map(trees.map((tree) => [hashOf(tree), tree]));
  if ([...present.keys()].some((hash) => !queue.reviewed.has(hash))) return undefined;
  const versions = countAll(trees.map(({ key }) => key));
  return queue.findings.flatMap((finding) => {
    const tree = present.get(hashOf(finding));
    const hasLostItsCopy = tree && finding.text.kind === 'duplicate' && versions.get(tree.key) === 1;
    return tree?.block !== finding.block || hasLostItsCopy ? [] : { ...finding, firstLine: tree.firstLine };
  });
}

function keyOf({ key, scheme }: TrainingInput['source']): string {
  return JSON.stringify([key, scheme, 'review queue']);
}

function hashOf({ path, block }: Pick<Origin, 'path' | 'block'>): number {
  return hashText(`${path}\n${block}`);
}
