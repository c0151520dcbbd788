/** The quick pass over a treebank: each relation's distances, and what the checks across files need. */
import { basename } from 'node:path';
import { factsOf, type FileFacts } from '../../checks/facts';
import { readSentence } from '../../conllu/sentence';
import { countRelationDistances, type RelationDistances } from '../../review/relation-distances';
import { fileIdentity } from '../files/file-identity';
import { filesOf, readCorpus, readEach, type TreebankSource } from './corpus';
import type { Observer } from './job';

export interface Survey {
  /** Distinct trees. */
  readonly trees: number;
  readonly relationDistances: RelationDistances;
  /** By `fileIdentity`, for the files that are not open, if they share their sent_ids. */
  readonly closedFiles: ReadonlyMap<string, FileFacts>;
}

/** The distributions of distances are stable long before this many words, and the few larger treebanks are sampled. */
const MAX_WORDS = 500_000;

export function* survey(
  { source, sharesSentIds }: { readonly source: TreebankSource; readonly sharesSentIds: boolean },
  { log }: Observer,
): Generator<Survey> {
  const corpus = readCorpus(source, MAX_WORDS, log);
  const closedFiles = new Map<string, FileFacts>();
  const closed = source.files.filter((file) => sharesSentIds && !file.blocks);
  for (const { path, file } of filesOf({ ...source, files: closed }, () => undefined)) {
    const blocks = Array.from(file.blocks, (block) => factsOf(readSentence(block, file.dialect.columns)));
    closedFiles.set(fileIdentity(path), { name: basename(path), blocks });
  }
  yield {
    trees: corpus.size,
    relationDistances: countRelationDistances(readEach(corpus.trees)),
    closedFiles,
  };
}
