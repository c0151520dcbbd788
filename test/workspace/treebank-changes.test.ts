import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyEdits } from '../../server/src/edits/text-edit';
import { findTreebankChanges } from '../../server/src/workspace/jobs/treebank-changes';
import { block } from '../support/documents';

const position = fc.record({ line: fc.nat(5), character: fc.nat(30) });
const byPosition = (a, b) => a.line - b.line || a.character - b.character;

it('turns any edits of a sentence into one replacement with the same result, counted from the top of the file', () => {
  const texts = fc.array(fc.constantFrom('', 'a', '\t', '|', '\n', '𐌰', '2\tb\n'), {
    minLength: 2,
    maxLength: 2,
  });
  const positions = fc.array(position, { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom('\n', '\r\n'), positions, texts, (lineEnd, unsorted, [first, second]) => {
      const withLineEnds = (text: string) => text.replaceAll('\n', lineEnd);
      const blocks = ['s1', 's2'].map((sentId) =>
        withLineEnds(block('a/X/2/dep a/X/0/root/A=B|C=D', sentId)),
      );
      const [a, b, c, d] = unsorted.toSorted(byPosition);
      const edits = [
        { start: a, end: b, text: withLineEnds(first) },
        { start: c, end: d, text: withLineEnds(second) },
      ];
      const source = { key: 'a', name: 'a', scheme: undefined, files: [{ path: 'a', blocks }] };
      const { files } = findTreebankChanges(
        { source, options: {}, isOnDisk: false },
        { onProgress: () => undefined },
        () =>
          ({ text }) =>
            text === blocks[1] ? [{ label: '', edits }] : [],
      );
      const replacements = (files.at(0)?.sentences[0].changes ?? []).map(({ range, newText }) => ({
        ...range,
        text: newText,
      }));
      expect(replacements.length).toBeLessThan(2);
      expect(applyEdits(blocks.join(''), replacements)).toBe(blocks[0] + applyEdits(blocks[1], edits));
    }),
  );
});
