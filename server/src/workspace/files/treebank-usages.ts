/** What `--fix` must know of a file's treebank, such as the sent_ids that are taken. Each treebank is read once. */
import { factsOf, type BlockFacts } from '../../checks/facts';
import { treebankUsageOf, type TreebankUsage } from '../../checks/fix';
import { sentencesOf, type BlockSource } from '../../conllu/file';
import { attempt } from '../user-error';
import { streamTreebankFile } from './treebank-file';
import { treebankFilesOf, treebankOf } from './treebank-paths';

export class TreebankUsages {
  readonly #byTreebankKey = new Map<string, TreebankUsage>();

  /** Empty unless the treebank's files share their sent_ids. */
  of(path: string): TreebankUsage {
    const { key, sharesSentIds } = treebankOf(path);
    const known = this.#byTreebankKey.get(key);
    if (known) return known;
    const usage = treebankUsageOf([]);
    if (!sharesSentIds) return usage;
    const read = (each: string): BlockSource => streamTreebankFile(each, { allowsUndecodable: true });
    for (const each of treebankFilesOf(path, ignore))
      attempt(() => treebankUsageOf(factsIn(read(each)), usage), ignore);
    this.#byTreebankKey.set(key, usage);
    return usage;
  }

  /** Only its new sent_ids are noted, so that every file's DEPS are evened in the same way. */
  noteRewritten(path: string, file: BlockSource): void {
    const known = this.#byTreebankKey.get(treebankOf(path).key);
    if (known) for (const sentId of treebankUsageOf(factsIn(file)).sentIds) known.sentIds.add(sentId);
  }
}

/** A file that cannot be read is reported when it is checked, and keeps no other from being fixed. */
function ignore(): void {
  return undefined;
}

function* factsIn(file: BlockSource): Generator<BlockFacts> {
  for (const { sentence } of sentencesOf(file)) yield factsOf(sentence);
}
