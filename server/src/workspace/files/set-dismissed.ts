/**
 * Changes a dismissals file. Only the server imports this: the lock's library handles signals from the moment it is
 * loaded, which would make a command ignore Ctrl+C while it computes.
 */
import { lockSync } from 'proper-lockfile';
import { isSameDismissal, type Dismissal } from '../../review/dismissal';
import { checkWritable, withDiskErrors, retrying } from './disk';
import { readDismissals, writeDismissals } from './dismissals';
import { fileIdentity } from './file-identity';

/** A lock is held for milliseconds. One this old was left by a server that was killed. */
const STALE_LOCK_MS = 4000;

/** Reads the file again under a lock, since a colleague's commit or another window may have changed it. */
export function setDismissed(path: string, name: Dismissal, isDismissed: boolean): void {
  checkWritable(path);
  const lock = (): (() => void) => lockSync(fileIdentity(path), { realpath: false, stale: STALE_LOCK_MS });
  const unlock = withDiskErrors('write', path, () => retrying(['ELOCKED'], 2 * STALE_LOCK_MS, lock));
  try {
    const others = readDismissals(path).filter((other) => !isSameDismissal(other, name));
    writeDismissals(path, isDismissed ? [...others, name] : others);
  } finally {
    unlock();
  }
}
