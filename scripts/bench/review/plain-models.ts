/** What the review is compared with: for each kind, one model or count, and no ranking of signals. */
import { addCount, commonestFirst } from '../../../server/src/learning/counts';
import { foldOf } from '../../../server/src/learning/folds';
import { entryOf } from '../../../server/src/review/evidence/trait-counts';
import { loadAttachmentModel } from '../../../server/src/review/models/attachment-model';
import { loadCellModel } from '../../../server/src/review/models/cell-model';
import { RatedTree } from '../../../server/src/review/models/rated-tree';
import { changesTo, type NewValues } from '../../../server/src/review/suspicion';
import { formOf } from '../../../server/src/review/words';
import { wordIds, type Tree, type Word } from '../../../server/src/tree/tree';
import type { Corpus } from '../../../server/src/workspace/jobs/corpus';
import type { JudgedFolds } from '../../../server/src/workspace/jobs/review';
import type { Judged } from './corrections';

export interface PlainFinding extends Judged {
  readonly tree: Tree;
  /** The log-odds of the suggestion against the annotation. */
  readonly score: number;
}

/** The highest score first. */
export function plainFindings(corpus: Corpus, { folds }: JudgedFolds): PlainFinding[] {
  const models = folds.map(({ model }) => ({
    attachment: loadAttachmentModel(model.attachment),
    cells: loadCellModel(model.cells),
  }));
  const trees = corpus.trees.map(({ read }) => read());
  const words = trees.flatMap((tree) => tree.words);
  const oddLemma = minorityOf(
    words,
    (word) => [formOf(word), word.upos, word.feats],
    ({ lemma }) => lemma,
  );
  const oddFeats = minorityOf(
    words,
    (word) => [formOf(word), word.lemma, word.upos, word.xpos],
    ({ feats }) => feats,
  );

  const findings = trees.flatMap((tree, index) => {
    const rated = new RatedTree(models[foldOf(corpus.trees[index].key)], tree);
    return wordIds(tree.heads).flatMap((word) => {
      const cells = tree.words[word - 1];
      const finding = (
        kind: Judged['kind'],
        column: keyof NewValues,
        [value, score]: Rival,
      ): PlainFinding[] =>
        score > 0 ? [{ kind, word, tree, score, changes: changesTo(tree, word, { [column]: value }) }] : [];
      return [
        ...(rated.hasRatedArc(word)
          ? finding('arc', 'HEAD', rivalOf(rated.arcs(word).heads(), tree.heads[word]))
          : []),
        ...finding('upos', 'UPOS', rivalOf(rated.tags(word, 'tree'), cells.upos)),
        ...finding('lemma', 'LEMMA', oddLemma(cells)),
        ...finding('feats', 'FEATS', oddFeats(cells)),
      ];
    });
  });
  return findings.sort((a, b) => b.score - a.score);
}

type Rival = readonly [value: string | number, logOdds: number];

function rivalOf<Value extends string | number>(
  logProbabilities: ReadonlyMap<Value, number>,
  own: Value,
): Rival {
  const [value, best] = commonestFirst(logProbabilities).at(0) ?? [own, 0];
  return [value, best - (logProbabilities.get(own) ?? best)];
}

/** The commonest value among the words that agree in all else. */
function minorityOf(
  words: readonly Word[],
  keyOf: (word: Word) => readonly string[],
  valueOf: (word: Word) => string,
): (word: Word) => Rival {
  const groups = new Map<string, Map<string, number>>();
  const groupOf = (word: Word): Map<string, number> =>
    entryOf(groups, keyOf(word).join('\t'), () => new Map<string, number>());
  for (const word of words) addCount(groupOf(word), valueOf(word));
  return (word) => {
    const [[value, count]] = commonestFirst(groupOf(word));
    return [value, Math.log(count / (groupOf(word).get(valueOf(word)) ?? 1))];
  };
}
