/** Every finding in a treebank, with what became of its cell in a corrected version. */
import { warn } from '../../../server/src/cli/output';
import type { Finding } from '../../../server/src/review/findings';
import type { Tree } from '../../../server/src/tree/tree';
import { readCorpus, type CorpusTree, type TreebankSource } from '../../../server/src/workspace/jobs/corpus';
import { lastResult } from '../../../server/src/workspace/jobs/job';
import { judgeCorpus, rankCorpus, REVIEWED_WORDS } from '../../../server/src/workspace/jobs/review';
import { judgeBy, type Judged, type Verdict } from './corrections';
import { plainFindings } from './plain-models';

export interface Outcome extends Judged {
  readonly verdict: Verdict | undefined;
}

export type Trial = Finding<CorpusTree> & Outcome;

export interface TreebankTrials {
  readonly name: string;
  /** Both are ranked. */
  readonly trials: readonly Trial[];
  readonly plain: readonly Outcome[];
}

export async function runTrials(
  source: TreebankSource,
  corrected: Iterable<Tree>,
  cacheFolder: string,
): Promise<TreebankTrials> {
  const corpus = readCorpus(source, REVIEWED_WORDS, warn);
  const input = { source, cache: { folder: cacheFolder, mayReuse: true } };
  const folds = await lastResult(judgeCorpus(corpus, input, { onProgress: () => undefined, log: warn }));
  const judge = judgeBy(corrected);
  return {
    name: source.name.replace(/^UD_/, ''),
    trials: rankCorpus(corpus, folds).map((finding) => ({
      ...finding,
      verdict: judge(finding.place.read(), finding),
    })),
    plain: plainFindings(corpus, folds).map(({ tree, ...finding }) => ({
      ...finding,
      verdict: judge(tree, finding),
    })),
  };
}
