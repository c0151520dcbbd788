import { expect, it } from 'vitest';
import { findTreebankChanges } from '../../server/src/workspace/jobs/treebank-changes';
import { block } from '../support/documents';

const blocks = ['s1', 's2'].map((sentId) => block('a/X/2/dep b/X/0/root', sentId));
const source = { key: 'a', name: 'a', scheme: undefined, files: [{ path: 'a', blocks }] };
const lemmaOfFirstWord = (text: string) => ({
  start: { line: 2, character: 4 },
  end: { line: 2, character: 5 },
  text,
});

it('lists the sentences that change, each with its first line, and none whose edits change nothing', () => {
  const { files } = findTreebankChanges(
    { source, options: {}, isOnDisk: false },
    { onProgress: () => undefined },
    () =>
      ({ sentence }) => [{ label: '', edits: [lemmaOfFirstWord(sentence.text === blocks[1] ? 'c' : 'a')] }],
  );
  expect(files).toMatchObject([
    {
      path: 'a',
      sentences: [{ firstLine: 5, text: blocks[1], changes: [{ edits: [lemmaOfFirstWord('c')] }] }],
    },
  ]);
});
