import { mergeLeftConflicts, type LeftConflictsMerge } from '../../compare/merge-left-conflicts';
import { mapVersions } from '../../compare/merge-values';
import type { Columns } from '../../conllu/columns';
import type { ConflictMergeParams } from '../../protocol/merge';
import { decodeTreebank } from '../files/treebank-file';

interface MergeConflictsInput extends Pick<ConflictMergeParams, 'versions'> {
  readonly text: string;
  readonly columns: Columns;
}

export function* mergeConflicts({
  text,
  versions,
  columns,
}: MergeConflictsInput): Generator<LeftConflictsMerge> {
  const texts = mapVersions(
    versions,
    (bytes, name) => decodeTreebank(Buffer.from(bytes, 'base64'), `git’s version “${name}”`).text,
  );
  yield mergeLeftConflicts(text, texts, columns);
}
