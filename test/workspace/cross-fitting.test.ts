import { describe, expect, it } from 'vitest';
import { readCorpus } from '../../server/src/workspace/jobs/corpus';
import { runCrossFitting } from '../../server/src/workspace/jobs/cross-fitting';
import { lastResult } from '../../server/src/workspace/jobs/job';
import { review } from '../../server/src/workspace/jobs/review';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';

const observer = { onProgress: () => undefined, log: () => undefined };
const sentenceOf = (noun: string, deprel = 'nsubj') =>
  block(`${noun}/NOUN/2/${deprel} tavu/VERB/0/root`, noun);
const BLOCKS = Array.from({ length: 60 }, (_, index) => sentenceOf(`n${index}`));
const sourceOf = (blocks: string[]) => ({
  key: 'a',
  name: 'a',
  scheme: undefined,
  files: [{ path: 'a', blocks }],
});

/** Its models are the nouns that they learned from, and judge whether they know a tree's. */
function runner(toleratesDeletions = true) {
  const cache = { folder: folderWith(), mayReuse: true, toleratesDeletions };
  return async (blocks: string[], failsAtTraining = Infinity) => {
    const work = { trained: 0, judged: 0 };
    const final = {
      name: 'nouns',
      maxWords: Infinity,
      train: (trees) => {
        if (++work.trained === failsAtTraining) throw new Error('interrupted');
        return Array.from(trees, ({ words }) => words[0].form);
      },
      judgeWith: (nouns) => (tree) => (work.judged++, nouns.includes(tree.words[0].form)),
    };
    const source = sourceOf(blocks);
    const corpus = readCorpus(source, Infinity, observer.log);
    const { folds } = await lastResult(
      runCrossFitting(corpus, { final, foldCount: 3 }, { source, cache }, observer),
    );
    return { ...work, folds };
  };
}

describe('cross-fitting', () => {
  it('judges each tree once, by a model that learned from the other folds', async () => {
    const { folds, trained, judged } = await runner()(BLOCKS);
    expect([trained, judged]).toEqual([3, 60]);
    expect(folds.flatMap(({ judgments }) => [...judgments.values()])).toEqual(Array(60).fill(false));
    expect(folds.map(({ model, judgments }) => model.length + judgments.size)).toEqual([60, 60, 60]);
  });

  it('goes on from the folds that were finished, to the same result', async () => {
    const run = runner();
    await expect(run(BLOCKS, 3)).rejects.toThrow('interrupted');
    const { trained, folds } = await run(BLOCKS);
    expect(trained).toBe(1);
    expect(folds).toEqual((await runner()(BLOCKS)).folds);
  });

  it.each([
    ['a deleted sentence', BLOCKS.slice(1), 0, 0],
    ['a corrected arc', BLOCKS.with(0, sentenceOf('n0', 'obj')), 0, 1],
    ['a new sentence', [...BLOCKS, sentenceOf('new')], 0, 1],
    ['ten deleted sentences', BLOCKS.slice(10), 3, 50],
    ['a reworded sentence', BLOCKS.with(0, sentenceOf('other')), 3, 60],
    [
      'a reworded sentence that is no tree yet',
      BLOCKS.with(0, block('other/NOUN/_/_ tavu/VERB/0/root')),
      3,
      59,
    ],
  ])('after %s, trains and judges only what it must', async (_, blocks, trained, judged) => {
    const run = runner();
    await run(BLOCKS);
    expect(await run(blocks)).toMatchObject({ trained, judged });
  });

  it('trains again after a deletion for a command', async () => {
    const run = runner(false);
    await run(BLOCKS);
    expect(await run(BLOCKS.slice(1))).toMatchObject({ trained: 3 });
  });
});

it('the review of a large treebank is postponed, unless its models are in the cache', async () => {
  const input = { source: sourceOf(BLOCKS), cache: { folder: folderWith(), mayReuse: true } };
  const unasked = () => lastResult(review({ ...input, maxWordsToTrain: 100 }, observer));
  expect(await unasked()).toMatchObject({ isPostponed: true });
  const asked = await lastResult(review(input, observer));
  expect(asked.isPostponed).toBeUndefined();
  expect(await unasked()).toEqual(asked);
});
