import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STANDARD_COLUMN_NAMES } from '../../server/src/conllu/columns';
import { applyEdits } from '../../server/src/edits/text-edit';
import { openInServer } from '../support/lsp';

const VALUES = {
  LEMMA: ['that', 'this', 'thatch'],
  UPOS: ['SCONJ', 'PRON', 'DET', 'PROPN'],
  XPOS: ['IN', 'WDT', 'DT'],
  FEATS: ['PronType=Rel', 'PronType=Dem', 'Number=Sing|PronType=Dem'],
};
const ANALYSES = [
  ['that', 'SCONJ', 'IN', '_'],
  ['that', 'PRON', 'DT', 'Number=Sing|PronType=Dem'],
  ['that', 'PRON', 'WDT', 'PronType=Rel'],
  ['thatch', 'DET', 'DT', 'PronType=Dem'],
];
const rowOf = (analysis) => ['1', 'that', ...analysis, '0', 'root', '_', '_'];
const sentenceOf = (analysis) => `${rowOf(analysis).join('\t')}\n\n`;

const openRow = async (analysis) =>
  (await openInServer({ 'a.conllu': sentenceOf(analysis), 'b.conllu': ANALYSES.map(sentenceOf).join('') }))
    .document;

/**
 * Every item that an editor may take by default, whatever is typed next and however it scores matches: one that is
 * preselected, or that ranks first among those with the same filter text.
 */
function defaultItems(items) {
  const ranked = [...items].sort((a, b) => a.sortText.localeCompare(b.sortText));
  return ranked.filter(
    (item) => item.preselect || ranked.find(({ filterText }) => filterText === item.filterText) === item,
  );
}

test('no completion accepted by default changes a filled cell other than the one being typed', async () => {
  const document = await openRow(ANALYSES[0]);
  const cells = fc.tuple(...Object.values(VALUES).map((values) => fc.constantFrom('_', ...values)));
  let cellsFilled = 0;
  await fc.assert(
    fc.asyncProperty(cells, fc.nat(3), fc.integer({ min: 1, max: 8 }), async (analysis, at, letters) => {
      const typed = analysis.map((cell, index) => (index === at ? cell.slice(0, letters) : cell));
      const [row, column] = [rowOf(typed), STANDARD_COLUMN_NAMES.indexOf('LEMMA') + at];
      document.replace(document.text, sentenceOf(typed));
      const cursor = row.slice(0, column + 1).join('\t').length;
      const { items } = await document.ask('textDocument/completion', 0, cursor);
      for (const { textEdit, additionalTextEdits = [], commitCharacters } of defaultItems(items)) {
        expect(commitCharacters).toBeUndefined();
        const edits = [textEdit, ...additionalTextEdits].map(({ range, newText }) => ({
          ...range,
          text: newText,
        }));
        const after = applyEdits(document.text, edits).trimEnd().split('\t');
        const isKept = (_, index) => index !== column && row[index] !== '_';
        expect(after.filter(isKept)).toEqual(row.filter(isKept));
        cellsFilled += additionalTextEdits.length;
      }
    }),
    { numRuns: 200 },
  );
  expect(cellsFilled).toBeGreaterThan(0);
});

test('an analysis that replaces filled cells is still offered, after the value alone', async () => {
  const document = await openRow(['that', 'PRON', 'WDT', 'PronType=Rel']);
  const { items } = await document.ask('textDocument/completion', 0, '1\tthat\tthat'.length);
  const labels = items.map(({ label }) => label);
  expect(labels[0]).toBe('that');
  expect(labels).toContain('that SCONJ IN');
});
