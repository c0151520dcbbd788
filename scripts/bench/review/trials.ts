/** Every finding in a treebank, with what became of its cell in a corrected version. */
import { join } from 'node:path';
import { warn } from '../../../server/src/cli/output';
import { readSource } from '../../../server/src/cli/read-source';
import { readTrees } from '../../../server/src/cli/read-trees';
import { groupKeyOf, patternOf } from '../../../server/src/review/finding-pattern';
import type { Finding } from '../../../server/src/review/findings';
import { readCorpus } from '../../../server/src/workspace/jobs/corpus';
import { lastResult } from '../../../server/src/workspace/jobs/job';
import { judgeCorpus, rankCorpus, REVIEWED_WORDS } from '../../../server/src/workspace/jobs/review';
import { ROOT } from '../../project';
import { cached, digestOf } from './cache';
import { judgeBy, type Judged, type Verdict } from './corrections';
import { plainFindings } from './plain-models';

export interface Outcome extends Judged {
  readonly verdict: Verdict | undefined;
}

/** Its place is the hash of its sentence. */
export type Trial = Finding<number> & Outcome & { readonly groupKey: string };

export interface Trials {
  readonly words: number;
  /** Both are ranked. */
  readonly trials: readonly Trial[];
  readonly plain: readonly Outcome[];
}

/** The folders of two versions of a treebank. */
export interface Versions {
  readonly before: string;
  readonly after: string;
}

/** The models need no new training for a change to the ranking, and the trials no new run for a change of weights. */
const MODEL_CODE = digestOf(
  join(ROOT, 'server/src/review'),
  /^(models|kinds.(arcs|tags|features)|error-detector|words)/,
);
const TRIAL_CODE = digestOf(join(ROOT, 'server/src/review'), /^(?!signals|findings|one-per-mistake)/);

/** With `maxWords`, a random sample is reviewed as if it were the whole treebank. */
export function runTrials(
  { before, after }: Versions,
  folder: string,
  maxWords = REVIEWED_WORDS,
): Promise<Trials> {
  const key = [digestOf(before), maxWords];
  return cached(
    folder,
    [
      ...key,
      digestOf(after),
      TRIAL_CODE,
      digestOf(join(ROOT, 'scripts/bench/review'), /^(trials|corr|plain)/),
    ],
    async () => {
      const source = { ...readSource([before]), key: [...key, MODEL_CODE].join() };
      const corpus = readCorpus(source, maxWords, warn);
      const input = { source, cache: { folder, mayReuse: true } };
      const folds = await lastResult(judgeCorpus(corpus, input, { onProgress: () => undefined, log: warn }));
      const judge = judgeBy(readTrees([after]));
      return {
        words: corpus.trees.reduce((sum, { words }) => sum + words, 0),
        trials: rankCorpus(corpus, folds).map(({ place, twin, ...finding }) => ({
          ...finding,
          place: place.content,
          twin: twin?.content,
          groupKey: groupKeyOf(patternOf(place.read(), finding)),
          verdict: judge(place.read(), finding),
        })),
        plain: plainFindings(corpus, folds).map(({ tree, ...finding }) => ({
          ...finding,
          verdict: judge(tree, finding),
        })),
      };
    },
  );
}
