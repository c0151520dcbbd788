import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countLineEnds, splitBlocks, splitLines } from '../../server/src/conllu/blocks';
import { readFile, sentencesOf } from '../../server/src/conllu/file';
import { treesOf } from '../../server/src/tree/graph';
import { Document } from '../../server/src/workspace/open/document';
import { anyHeads } from '../support/arbitraries';
import { block, fixture } from '../support/documents';
import { codesOf, fixAll, GAPPED, OWLS, problemsOf } from './support';

const SAMPLES = [
  OWLS,
  GAPPED,
  ...['conllu-plus', 'conll-x', 'non-projective', 'hash-form-odd-comments'].map((name) =>
    fixture(`field/${name}.conllu`),
  ),
];
const PIECES = [
  ...[
    '',
    '\t',
    '\t\t',
    '\n',
    '\n\n',
    ' ',
    '  ',
    '\u00A0',
    '\uFEFF',
    '\u0301',
    '\u2028',
    '\u0085',
    '𝔸',
    '"',
    '","',
    '#',
    '_',
    '|',
    '=',
    ':',
    ',',
    '-',
    '.',
  ],
  ...[
    '0',
    '1',
    '2',
    '9',
    '1-2',
    '1.1',
    '99999999999999999999',
    'a',
    'A',
    'B=A|A=B',
    'SpaceAfter=No',
    'SpaceAfter=Yes',
    '0:root',
    '__proto__',
  ],
  ...[
    'punct',
    'goeswith',
    'fixed',
    'PUNCT',
    '\n# text = ',
    '\n# sent_id = ',
    '\n# newdoc\n',
    '\n<<<<<<< a\n',
    '\n=======\n',
    '\n>>>>>>> b\n',
    'ID\tFORM\n',
  ],
];

const anySlip = fc.record({
  kind: fc.constantFrom('type', 'type', 'cell', 'cell', 'drop', 'copy', 'swap'),
  at: fc.noBias(fc.nat()),
  piece: fc.noBias(fc.constantFrom(...PIECES)),
  length: fc.nat(2),
});

function slip(text: string, { kind, at, piece, length }) {
  if (kind === 'type')
    return Array.from(text)
      .toSpliced(at % (text.length + 1), length, piece)
      .join('');
  if (kind === 'cell') {
    const parts = text.split(/([\t\n])/);
    return parts.with(2 * (at % Math.ceil(parts.length / 2)), piece).join('');
  }
  const lines = text.split('\n');
  const line = at % lines.length;
  const replacement = {
    drop: [],
    copy: [lines[line], lines[line]],
    swap: lines.slice(line, line + 2).reverse(),
  }[kind];
  return lines.toSpliced(line, kind === 'swap' ? 2 : 1, ...replacement).join('\n');
}

const anyDamaged = fc
  .tuple(
    fc.array(fc.constantFrom(...SAMPLES), { minLength: 1, maxLength: 2 }),
    fc.array(anySlip, { minLength: 1, maxLength: 4 }),
    fc.constantFrom('\n', '\n', '\r\n'),
  )
  .map(([samples, slips, lineEnd]) =>
    slips
      .reduce(slip, samples.join(''))
      .replace(/^\uFEFF+/, '')
      .replaceAll('\n', lineEnd),
  );
const anyText = fc.oneof(
  { weight: 3, arbitrary: anyDamaged },
  fc.string({ unit: fc.constantFrom(...PIECES, '\r', '\r\n'), maxLength: 40, size: 'max' }),
  fc.string({ unit: 'grapheme' }),
);
const numRuns = Number(process.env.STEMMA_TEST_RUNS ?? 1000);

describe('any text', () => {
  it('is cut into blocks that give it back, and each line is accounted for', () => {
    const property = fc.property(anyText, (text) => {
      const file = readFile(text);
      expect((file.hasByteOrderMark ? '\uFEFF' : '') + file.blocks.join('')).toBe(text);
      for (const { sentence } of sentencesOf(file)) {
        expect(sentence.lineEnds).toBe(countLineEnds(sentence.text));
        if (sentence.artifacts) continue;
        const { comments, rows, strays, blanks } = sentence;
        const lines = [...comments, ...rows, ...strays, ...blanks].sort((a, b) => a.line - b.line);
        expect(lines.map((line) => line.text)).toEqual(
          splitLines(sentence.text.replace(/(\r\n|\n|\r)$/, '')),
        );
      }
    });
    fc.assert(property, { numRuns });
  });

  it('is cut alike after an edit and afresh', () => {
    const property = fc.property(
      anyDamaged,
      anyDamaged,
      fc.nat(40),
      fc.nat(3),
      fc.constantFrom(...PIECES),
      (a, b, line, lines, text) => {
        const document = new Document('a', undefined, 1, a + b);
        document.apply({
          range: { start: { line, character: 0 }, end: { line: line + lines, character: 0 } },
          text,
        });
        const blocks = document.blocks.map((one) => one.text);
        expect(blocks).toEqual(splitBlocks(blocks.join('')));
      },
    );
    fc.assert(property, { numRuns });
  });

  it('is checked under every scheme, with each problem on a line of the file', () => {
    const property = fc.property(
      anyText,
      fc.constantFrom(undefined, 'ud', 'sud', 'other'),
      (text, scheme) => {
        for (const { span, message } of problemsOf(text, { scheme })) {
          expect(span.start >= 0 && span.start <= span.end).toBe(true);
          expect(message).not.toMatch(/undefined|NaN|[\t\r\n]/);
        }
      },
    );
    fc.assert(property, { numRuns });
  });

  it('has an error or a warning for each sentence that is no tree', () => {
    const property = fc.property(anyDamaged, (text) => {
      const file = readFile(text);
      const sentences = [...sentencesOf(file)].filter(({ sentence }) => sentence.words.length > 0);
      if ([...treesOf(file)].length < sentences.length && file.dialect.columns.index.HEAD >= 0)
        expect(codesOf(text)).not.toEqual([]);
    });
    fc.assert(property, { numRuns });
  });
});

describe('the certain fixes', () => {
  it('leave none of their problems, and change nothing the second time', () => {
    const property = fc.property(anyDamaged, (text) => {
      const settings = { scheme: readFile(text).dialect.scheme };
      const fixed = fixAll(text, settings);
      fc.pre(String(readFile(fixed).dialect.columns.names) === String(readFile(text).dialect.columns.names));
      expect(
        problemsOf(fixed, settings)
          .filter(({ fixes }) => fixes?.[0]?.isCertain)
          .map(({ code }) => code),
      ).toEqual([]);
      expect(fixAll(fixed, settings)).toBe(fixed);
    });
    fc.assert(property, { numRuns });
  });

  it('keep every tree, with its words and relations', () => {
    const squeezed = (cell: string) => cell.replace(/[\s\x85_]/g, '').normalize();
    const treesIn = (text: string) =>
      [...treesOf(readFile(text, 'other'))].map(({ heads, words }) =>
        JSON.stringify([heads, words.map(({ form, deprel }) => [form, deprel].map(squeezed))]),
      );
    const property = fc.property(anyDamaged, (text) => {
      expect(treesIn(fixAll(text))).toEqual(expect.arrayContaining(treesIn(text)));
    });
    fc.assert(property, { numRuns });
  });
});

it('a new head for punctuation mends its arc and keeps the tree', () => {
  const property = fc.property(anyHeads(9), fc.nat(), (heads, pick) => {
    const leaves = heads.flatMap((head, id) => (head > 0 && !heads.includes(id) ? [id] : []));
    const mark = leaves[pick % leaves.length];
    const words = heads
      .slice(1)
      .map((head, index) =>
        index + 1 === mark ? `,/PUNCT/${head}/punct` : `w/X/${head}/${head ? 'dep' : 'root'}`,
      );
    for (const { fixes = [], afterFix } of problemsOf(block(words.join(' ')))) {
      fixes.forEach((_, choice) => expect(codesOf(afterFix(choice))).toEqual([]));
    }
  });
  fc.assert(property, { numRuns });
});
