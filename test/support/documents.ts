import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { STANDARD_COLUMNS } from '../../server/src/conllu/columns';
import { readSentence } from '../../server/src/conllu/sentence';
import { treeOf } from '../../server/src/tree/graph';

export const fixturePath = (name: string) => join(__dirname, '../fixtures', name);
export const fixture = (name: string) => readFileSync(fixturePath(name), 'utf8');

/** One valid block from `the/DET/2/det horse/NOUN/0/root`: form, UPOS, head, relation and, if wanted, FEATS. */
export function block(words: string, sentId = 's1') {
  const cells = words
    .trim()
    .split(/\s+/)
    .map((word) => word.split('/'));
  const rows = cells.map(([form, upos, head, deprel, feats = '_'], index) =>
    [index + 1, form, form.toLowerCase(), upos, '_', feats, head, deprel, '_', '_'].join('\t'),
  );
  const text = cells.map(([form]) => form).join(' ');
  return [`# sent_id = ${sentId}`, `# text = ${text}`, ...rows, '', ''].join('\n');
}

export const sentence = (words: string) => readSentence(block(words), STANDARD_COLUMNS);

export function tree(words: string) {
  const result = treeOf(sentence(words), 'other');
  if (!result) throw new Error(`Not a tree: ${words}`);
  return result;
}
