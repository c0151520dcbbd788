import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compareBlocks } from '../../server/src/compare/compare-files';
import { sidesOfConflict } from '../../server/src/compare/conflict-sides';
import { takeOverDifferences } from '../../server/src/compare/take-over';
import { readFile } from '../../server/src/conllu/file';
import { readSentence } from '../../server/src/conllu/sentence';
import type { Change } from '../../server/src/edits/result';
import { textOfSecondTree } from '../../server/src/edits/second-tree';
import { applyEdits } from '../../server/src/edits/text-edit';
import { treeOf } from '../../server/src/tree/graph';
import { block } from '../support/documents';
import { anyHeads } from '../support/arbitraries';

const arcsOf = (heads: number[]) =>
  heads.slice(1).map((head, index) => ({ word: index + 1, head, deprel: head === 0 ? 'root' : 'dep' }));
const textOf = (heads: number[]) =>
  block(
    arcsOf(heads)
      .map(({ head, deprel }) => `w/X/${head}/${deprel}`)
      .join(' '),
  );
const twoTrees = fc.tuple(anyHeads(6), anyHeads(6)).filter(([a, b]) => a.length === b.length);
const { dialect } = readFile(textOf([-1, 0]));
const read = (text: string) => readSentence(text, dialect.columns);

describe('taking over', () => {
  it('writes out any second tree', () => {
    fc.assert(
      fc.property(twoTrees, ([own, other]) => {
        const secondTree = { caption: '', arcs: arcsOf(other) };
        expect(textOfSecondTree(read(textOf(own)), secondTree, dialect)).toBe(textOf(other));
      }),
    );
  });

  it.each(['old', 'new'] as const)('one arc into the %s side keeps it a tree', (side) => {
    fc.assert(
      fc.property(twoTrees, fc.nat(), ([own, other], pick) => {
        const [old, current] = (side === 'old' ? [own, other] : [other, own]).map(textOf);
        const change = compareBlocks(old, current, dialect.columns);
        const arcs = change.differences.filter((each) => each.kind === 'cell');
        fc.pre(arcs.length > 0);
        const arc = arcs[pick % arcs.length];
        const { edits } = takeOverDifferences(change, [arc], side) as Change;
        const tree = treeOf(read(applyEdits(textOf(own), edits)), 'ud');
        expect(tree?.heads[Number(arc.word)]).toBe(other[Number(arc.word)]);
      }),
    );
  });

  it('brings along no arc that is not needed', () => {
    const change = compareBlocks(textOf([-1, 0, 1, 2, 1]), textOf([-1, 0, 3, 1, 3]), dialect.columns);
    const { edits, notes } = takeOverDifferences(change, [change.differences[0]], 'old') as Change;
    expect(applyEdits(change.old.blocks[0], edits)).toBe(textOf([-1, 0, 3, 1, 1]));
    expect(notes).toEqual(['1 more arc came along, to keep the sentence a tree.']);
  });
});

it('reads both sides of a conflict, without its base, and nothing of markers out of order', () => {
  expect(sidesOfConflict('a\r\n<<<<<<< x\r\nb\r\n||||||| y\r\nc\r\n=======\r\nd\r\n>>>>>>> z\r\ne')).toEqual({
    ours: { text: 'a\r\nb\r\ne', lines: [0, 2, 8] },
    theirs: { text: 'a\r\nd\r\ne', lines: [0, 6, 8] },
  });
  for (const text of ['a\n', '<<<<<<< x\na\n', '<<<<<<< x\na\n>>>>>>> z\n', '=======\n>>>>>>> z\n'])
    expect(sidesOfConflict(text)).toBeUndefined();
});
