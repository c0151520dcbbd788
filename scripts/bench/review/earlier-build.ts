/** The arcs that another build of Stemma finds, to compare with. */
import { dirname } from 'node:path';
import { warn } from '../../../server/src/cli/output';
import { readSource } from '../../../server/src/cli/read-source';
import { readTrees } from '../../../server/src/cli/read-trees';
import { metadata } from '../../../server/src/conllu/sentence';
import { changesTo } from '../../../server/src/review/suspicion';
import { readCorpus, sentenceAt } from '../../../server/src/workspace/jobs/corpus';
import { runCommand } from '../run-command';
import { cached, digestOf } from './cache';
import { judgeBy } from './corrections';
import type { Outcome, Versions } from './trials';

interface Line {
  readonly sentId: string;
  readonly word: number;
  readonly head: number;
  readonly deprel: string;
}

export async function earlierFindings(
  stemma: string,
  { before, after }: Versions,
  cacheFolder: string,
): Promise<Outcome[]> {
  const output = await cached(
    cacheFolder,
    [digestOf(dirname(stemma), /\.js$/), digestOf(before)],
    () => runCommand(stemma, ['review', before, '--top', '1000', '--format', 'json']).stdout,
  );
  const { trees } = readCorpus(readSource([before]), Infinity, warn);
  const bySentId = new Map(trees.map((tree) => [metadata(sentenceAt(tree), 'sent_id'), tree]));
  const judge = judgeBy(readTrees([after]));
  return output
    .trim()
    .split('\n')
    .flatMap((line) => {
      const { sentId, word, head, deprel } = JSON.parse(line) as Line;
      const tree = bySentId.get(sentId)?.read();
      if (!tree) return [];
      const changes = changesTo(tree, word, { HEAD: head, DEPREL: deprel });
      const finding = { kind: 'arc' as const, word, changes };
      return { ...finding, verdict: judge(tree, finding) };
    });
}
