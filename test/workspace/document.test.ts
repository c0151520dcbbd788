import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { splitLines } from '../../server/src/conllu/blocks';
import { editsBetween } from '../../server/src/edits/difference';
import { applyEdits } from '../../server/src/edits/text-edit';
import { sentenceKey } from '../../server/src/learning/folds';
import { Document } from '../../server/src/workspace/open/document';
import { toyBlocks } from '../support/toy-language';
import { anyTyping, placeTyping } from '../support/typing';

const open = (text: string) => new Document('untitled:test', undefined, 1, text);
const at = (line: number, character: number, length = 0) => ({
  start: { line, character },
  end: { line, character: character + length },
});
const stateOf = (document: Document) => ({
  dialect: document.dialect,
  blocks: document.blocks.map((block) => ({ firstLine: block.firstLine, sentence: document.read(block) })),
});

describe('an open document', () => {
  it.each(['\n', '\r\n'])('is, after any edits, what reading it afresh gives (%j)', (lineEnd) => {
    fc.assert(
      fc.property(fc.array(anyTyping, { maxLength: 12 }), (typings) => {
        let text = toyBlocks(5).join('').replaceAll('\n', lineEnd);
        const document = open(text);
        const known = new Set(document.blocks);
        for (const typing of typings) {
          const { range, newText } = placeTyping(text, typing);
          text = applyEdits(text, [{ ...range, text: newText }]);
          const { removed, added } = document.apply({ range, text: newText });
          for (const block of removed) known.delete(block);
          for (const block of added) known.add(block);
        }
        expect(stateOf(document)).toEqual(stateOf(open(text)));
        expect(known.size).toBe(document.blocks.length);
        expect(document.blocks.every((block) => known.has(block))).toBe(true);
      }),
      { numRuns: 400 },
    );
  });

  it('reads again only the sentence that was edited', () => {
    const document = open(toyBlocks(5).join(''));
    const before = [...document.blocks];
    const { removed, added } = document.apply({ range: at(before[2].firstLine, 0), text: '# note\n' });
    expect(removed).toEqual([before[2]]);
    expect(added).toEqual([document.blocks[2]]);
    expect(document.blocks.map((block, index) => block === before[index])).toEqual([
      true,
      true,
      false,
      true,
      true,
    ]);
  });

  it('remembers what a sentence was when a training saw it, so that it keeps its fold', () => {
    const document = open(toyBlocks(1).join(''));
    const keyNow = () => sentenceKey(document.read(document.blocks[0]).words);
    const learned = keyNow();
    for (const letter of 'abcdefghijkl') document.apply({ range: at(2, 2), text: letter });
    expect(keyNow()).not.toBe(learned);
    expect(document.blocks[0].formerKeys).toEqual([learned]);
  });
});

describe('the edits between two texts', () => {
  const anyText = fc.array(fc.constantFrom('a', 'b', '\n', '\n\n')).map((parts) => parts.join(''));

  it('turn the one into the other', () => {
    fc.assert(
      fc.property(
        anyText,
        anyText,
        (before, after) => applyEdits(before, editsBetween(before, after)) === after,
      ),
    );
  });

  it('leave the lines that did not change', () => {
    const edits = editsBetween('a\nb\nc\n', 'a\nB\nc\n');
    expect(edits.map(({ start, text }) => [start.line, splitLines(text)])).toEqual([[1, ['B']]]);
  });
});
