import type { ComparedFile } from '../../compare/align-sentences';
import { compareFiles, type FileComparison } from '../../compare/compare-files';
import type { Side } from '../../protocol/sentence-view';

export function* compare(files: Readonly<Record<Side, ComparedFile>>): Generator<FileComparison> {
  yield compareFiles(files.old, files.new);
}
