import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorsOf, operationsOn, tryEdit } from '../../scripts/bench/edit-trial';
import { splitBlocks } from '../../server/src/conllu/blocks';
import { readFile } from '../../server/src/conllu/file';
import { readSentence } from '../../server/src/conllu/sentence';
import { perform } from '../../server/src/edits/catalogue';
import { anyHeads } from '../support/arbitraries';
import { lines, performed, read } from './support';

const anyWord = fc.record({
  form: fc.constantFrom('ab', 'cde', 'אבג', 'fg', ',', '(', '"', '.'),
  hasSpace: fc.boolean(),
  startsToken: fc.nat(4).map((draw) => draw === 0),
  hasEmptyNode: fc.nat(5).map((draw) => draw === 0),
});

/** A valid block: any tree, with multiword tokens, spacing and perhaps an enhanced graph with empty nodes. */
const anyBlock = fc
  .tuple(anyHeads(7), fc.array(anyWord, { minLength: 7, maxLength: 7 }), fc.boolean())
  .map(([heads, words, isEnhanced]) => {
    const rows: string[] = [];
    let text = '';
    let tokenEnd = 0;
    for (let id = 1; id < heads.length; id++) {
      const { form, hasSpace, startsToken, hasEmptyNode } = words[id - 1];
      const spacing = hasSpace ? '_' : 'SpaceAfter=No';
      if (id > tokenEnd) {
        if (startsToken && id + 1 < heads.length) tokenEnd = id + 1;
        if (tokenEnd > id) rows.push(`${id}-${tokenEnd} token _ _ _ ${spacing}`);
        text += (tokenEnd > id ? 'token' : form) + (hasSpace ? ' ' : '');
      }
      const deprel = heads[id] === 0 ? 'root' : 'nmod';
      const enhancedHead = heads[id] > 0 && words[heads[id] - 1].hasEmptyNode ? `${heads[id]}.1` : heads[id];
      const deps = isEnhanced ? `${enhancedHead}:${deprel}` : '_';
      rows.push(`${id} ${form} ${heads[id]} ${deprel} ${deps} ${id > tokenEnd ? spacing : '_'}`);
      if (isEnhanced && hasEmptyNode) rows.push(`${id}.1 ${form} _ _ ${id}:conj`);
    }
    return lines(`# text = ${text.trim()}`, ...rows).replace(/^(\d+\t[^\t]+\t_\t)_/gm, '$1NOUN');
  });

const PLUS = '# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC DEMO:NOTE\n';
const anyDocument = fc
  .tuple(fc.array(anyBlock, { minLength: 3, maxLength: 3 }), fc.constantFrom('\n', '\r\n'), fc.boolean())
  .map(([blocks, lineEnd, isPlus]) => {
    const text = blocks.map((block, index) => `# sent_id = s${index}\n${block}`).join('');
    return (isPlus ? PLUS + text.replace(/^\d.*/gm, '$&\tnote') : text).replaceAll('\n', lineEnd);
  });
const anySteps = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat()), { minLength: 8, maxLength: 8 });

function step(blocks, dialect, [blockDraw, rowDraw, operationDraw, variant]) {
  const block = blockDraw % blocks.length;
  const sentence = readSentence(blocks[block], dialect.columns);
  const row = rowDraw % sentence.rows.length;
  const operations = operationsOn(sentence, sentence.rows[row], variant);
  return tryEdit(blocks, dialect, { block, row }, operations[operationDraw % operations.length]);
}

test('any sequence of edits keeps the format valid, the line ends, and the other sentences', () => {
  fc.assert(
    fc.property(anyDocument, anySteps, (text, steps) => {
      const file = readFile(text, 'ud');
      let { blocks } = file;
      for (const draws of steps) {
        const trial = step(blocks, file.dialect, draws);
        expect(trial?.faults ?? []).toEqual([]);
        blocks = trial?.blocks ?? blocks;
      }
      expect(new Set(blocks.join('').match(/\r?\n/g)).size).toBe(1);
    }),
    { numRuns: 300 },
  );
});

test('the judge of those edits can fail', () => {
  const { dialect } = readFile('', 'ud');
  const stale = lines('# sent_id = s', '# text = b', '1 a 0 root 2:root');
  expect(errorsOf(read(stale), dialect).length).toBeGreaterThanOrEqual(2);
});

const anyWordOfBlock = fc.tuple(anyBlock, fc.nat()).map(([block, draw]) => {
  const { words } = read(block);
  return { block, word: words[draw % words.length] };
});

test('insert and then delete restores the text', () => {
  const anyInsertion = fc.record({
    form: fc.constantFrom('new', ',', '(', '"'),
    side: fc.constantFrom('before', 'after'),
  });
  fc.assert(
    fc.property(anyWordOfBlock, anyInsertion, ({ block, word }, insertion) => {
      const longer = performed(block, word.id, { kind: 'insertWord', ...insertion });
      const id = Number(word.id) + (insertion.side === 'after' ? 1 : 0);
      expect(read(longer).words[id - 1].form).toBe(insertion.form);
      expect(performed(longer, String(id), { kind: 'deleteWord' })).toBe(block);
    }),
    { numRuns: 500 },
  );
});

test('split and then merge restores the text', () => {
  fc.assert(
    fc.property(anyWordOfBlock, ({ block, word }) => {
      fc.pre(word.form.length > 1);
      const split = performed(block, word.id, { kind: 'splitWord', offset: 1 });
      expect(read(split).words).toHaveLength(read(block).words.length + 1);
      expect(performed(split, word.id, { kind: 'mergeWithNext' })).toBe(block);
    }),
    { numRuns: 300 },
  );
});

test('on a damaged sentence an edit is made or refused, and its parts never overlap', () => {
  const anyDamage = fc.array(fc.tuple(fc.nat(), fc.constantFrom('', '\t', '1', '2', '_', '-', '.', ' ')), {
    minLength: 1,
  });
  fc.assert(
    fc.property(anyBlock, anyDamage, fc.nat(), (block, damage, draw) => {
      const damaged = damage.reduce((text, [at, typed]) => {
        const index = at % text.length;
        return text.slice(0, index) + typed + text.slice(index + 1);
      }, block);
      const [sentence, nextSentence] = splitBlocks(damaged + block).map(read);
      fc.pre(sentence.rows.length > 0);
      const row = sentence.rows[draw % sentence.rows.length];
      for (const operation of operationsOn(sentence, row, draw)) {
        const site = { sentence, row, scheme: 'ud', nextSentence, isTaken: () => false } as const;
        const result = perform(operation, site);
        if ('refusal' in result) continue;
        const offset = ({ line, character }) => line * 1000 + character;
        const sorted = result.edits.toSorted((a, b) => offset(a.start) - offset(b.start));
        const bounds = sorted.flatMap(({ start, end }) => [offset(start), offset(end)]);
        expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
      }
    }),
    { numRuns: 300 },
  );
});

test.each([
  ['chain', (id: number) => id - 1],
  ['star', (id: number) => Math.min(id - 1, 1)],
])('every edit ends on a %s of 2,000 words', (_, headOf) => {
  const rows = Array.from({ length: 2000 }, (_, index) => {
    const arc = [headOf(index + 1), index === 0 ? 'root' : 'nmod'];
    return `${index + 1} ab ${arc.join(' ')} ${arc.join(':')}`;
  });
  const sentence = read(lines(...rows));
  const site = {
    sentence,
    row: sentence.rows[1],
    scheme: 'ud',
    nextSentence: sentence,
    isTaken: () => false,
  } as const;
  const results = operationsOn(sentence, site.row, 0).map((operation) => perform(operation, site));
  expect(results.filter((result) => 'edits' in result).length).toBeGreaterThan(12);
});
