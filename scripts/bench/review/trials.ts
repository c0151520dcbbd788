/** Every finding in an old release, with all the signals that were tried and what became of the arc. */
import { warn } from '../../../server/src/cli/output';
import { readSource } from '../../../server/src/cli/read-source';
import { readTrees } from '../../../server/src/cli/read-trees';
import { FOLD_COUNT, foldOf } from '../../../server/src/learning/folds';
import { DEFAULT_SEED } from '../../../server/src/learning/random';
import { hideOrder } from '../../../server/src/order/hide-order';
import { precedence } from '../../../server/src/order/precedence/precedence';
import { withArc } from '../../../server/src/tree/arc';
import type { EvidenceKind } from '../../../server/src/review/evidence';
import type { Finding } from '../../../server/src/review/findings';
import { SIGNALS } from '../../../server/src/review/signals';
import type { Tree } from '../../../server/src/tree/tree';
import {
  outsideFold,
  readCorpus,
  type Corpus,
  type CorpusTree,
} from '../../../server/src/workspace/jobs/corpus';
import { rankCorpus, REVIEWED_WORDS } from '../../../server/src/workspace/jobs/review';
import { loadOrderProbabilities } from '../precedence/probabilities';
import { judgeBy, type Verdict } from './corrections';

type Found = Finding<CorpusTree>;

export interface Trial extends Found {
  readonly verdict: Verdict | undefined;
  readonly signals: Readonly<Record<string, number>>;
}

/** In nats. One odd domain should not outweigh everything else. */
const MOST_ORDER_GAIN = 8;

export function runTrials(before: string, after: string, cacheFolder: string): Trial[] {
  const source = readSource([before]);
  const corpus = readCorpus(source, REVIEWED_WORDS, warn);
  const cache = { folder: cacheFolder, mayReuse: true };
  const judge = judgeBy(readTrees([after]));
  const measures: Record<string, (finding: Found) => number> = {
    ...Object.fromEntries(Object.entries(SIGNALS).map(([name, { measure }]) => [name, measure])),
    wordOrder: orderGain(corpus),
    sameWords: strengthOf('phrase', 'pair'),
    construction: strengthOf('construction'),
    nonProjective: strengthOf('nonProjective'),
    otherHead: ({ suggestion, annotated }) => suggestion.headScore - annotated.headScore,
  };
  return rankCorpus(corpus, { source, cache }, { onProgress: () => undefined, log: warn }).map((finding) => ({
    ...finding,
    verdict: judge(finding.place.read(), finding.suggestion),
    signals: Object.fromEntries(Object.entries(measures).map(([name, measure]) => [name, measure(finding)])),
  }));
}

/** How much likelier the attested order is under the suggested tree, to a cross-fitted linearizer. */
function orderGain({ trees }: Corpus): (finding: Found) => number {
  const models = Array.from({ length: FOLD_COUNT }, (_, fold) => {
    const others = outsideFold(trees, fold).map(({ read }) => hideOrder(read()));
    return loadOrderProbabilities(precedence.train(others, { seed: DEFAULT_SEED }));
  });
  return ({ place, suggestion }) => {
    const surprisalOf = (tree: Tree): number => models[foldOf(place.key)](tree).surprisal;
    const tree = place.read();
    const gain = surprisalOf(tree) - surprisalOf(withArc(tree, suggestion));
    return Math.max(-MOST_ORDER_GAIN, Math.min(gain, MOST_ORDER_GAIN));
  };
}

/** How much more usual the suggestion is than the annotation, by these patterns. */
function strengthOf(...kinds: EvidenceKind[]): (finding: Found) => number {
  return ({ evidence }) => kinds.reduce((sum, kind) => sum + (evidence.get(kind)?.strength ?? 0), 0);
}
