import { expect, it } from 'vitest';
import { lastResult } from '../../server/src/workspace/jobs/job';
import { review } from '../../server/src/workspace/jobs/review';
import { folderWith } from '../support/folder';
import { cleanTreebank, WRONG_HEAD, WRONG_RELATION } from '../support/mistakes';

it('brings back a queue without its deleted sentences, and ranks again once a tree is new', async () => {
  const folder = folderWith();
  const findingsIn = async (text: string, queueCache = 'readAndWrite') => {
    const source = { key: 'a', name: 'a', files: [{ path: 'a', blocks: text.split(/(?<=\n\n)/) }] };
    const cache = { folder, mayReuse: true, toleratesDeletions: true };
    const { findings } = await lastResult(
      review({ source, cache, queueCache }, { onProgress() {}, log() {} }),
    );
    return findings.filter(({ block }) => [WRONG_HEAD, WRONG_RELATION].includes(block));
  };
  const clean = cleanTreebank();
  const first = await findingsIn(WRONG_HEAD + WRONG_RELATION + clean);
  const relation = first.find(({ block }) => block === WRONG_RELATION)!;
  expect(relation.firstLine).toBeGreaterThan(0);

  expect(await findingsIn(WRONG_RELATION + clean)).toEqual([{ ...relation, firstLine: 0 }]);
  // A ranking counts the treebank as it is now, and so differs from the cached one.
  const [ranked] = await findingsIn(WRONG_RELATION + clean, 'write');
  expect(ranked.text.reasons).not.toEqual(relation.text.reasons);
  expect(await findingsIn(WRONG_HEAD + WRONG_RELATION + clean)).toEqual(first);
});
