/** The sent_ids that `--fix` must not give out again. Each treebank is read once, however many files lack them. */
import { factsOf } from '../../checks/facts';
import { sentencesOf, type BlockSource } from '../../conllu/file';
import { attempt } from '../user-error';
import { streamTreebankFile } from './treebank-file';
import { treebankFilesOf, treebankOf } from './treebank-paths';

export class TreebankSentIds {
  readonly #byTreebankKey = new Map<string, Set<string>>();

  /** The sent_ids of this file's treebank, if its files share them. */
  of(path: string): ReadonlySet<string> {
    const { key, sharesSentIds } = treebankOf(path);
    const known = this.#byTreebankKey.get(key);
    if (known || !sharesSentIds) return known ?? new Set();
    const sentIds = new Set<string>();
    for (const each of treebankFilesOf(path, ignore))
      attempt(() => addSentIds(sentIds, streamTreebankFile(each, { allowsUndecodable: true })), ignore);
    this.#byTreebankKey.set(key, sentIds);
    return sentIds;
  }

  noteRewritten(path: string, file: BlockSource): void {
    const known = this.#byTreebankKey.get(treebankOf(path).key);
    if (known) addSentIds(known, file);
  }
}

/** A file that cannot be read is reported when it is checked, and keeps no other from being fixed. */
function ignore(): void {
  return undefined;
}

function addSentIds(sentIds: Set<string>, file: BlockSource): void {
  for (const { sentence } of sentencesOf(file)) {
    const { sentId } = factsOf(sentence);
    if (sentId !== undefined) sentIds.add(sentId);
  }
}
