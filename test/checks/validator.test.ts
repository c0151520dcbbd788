/** Corners in which the verdict is that of UD's validator. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkFiles } from '../../server/src/workspace/files/check-files';
import { fixOnDisk } from '../../server/src/workspace/files/fix-files';
import { loadLanguageData } from '../../server/src/workspace/files/language-data';
import { TreebankUsages } from '../../server/src/workspace/files/treebank-usages';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';
import { changed, codesOf, conllu, GAPPED, LANGUAGE_DATA, OWLS } from './support';

const word = (sentId: string, deps = '_', misc = '_', comment = '') =>
  conllu(`${comment}\n# sent_id = ${sentId}\n# text = a\n1 a a NOUN _ _ 0 root ${deps} ${misc}`);
const ORPHANED = conllu(`
  # sent_id = o
  # text = a b
  1 a a NOUN _ _ 0 root 0:root   _
  2 b b NOUN _ _ 1 dep  1:orphan _`);
const BROKEN = changed(block('it/PRON/0/root self/X/1/goeswith', 'b'), '\tself\tself', '\tself\t_');

function treebank(texts: string[]) {
  const names = texts.map((_, index) => `qa_x-ud-${index}.conllu`);
  const folder = folderWith(Object.fromEntries(names.map((name, index) => [name, texts[index]])));
  return names.map((name) => join(folder, name));
}

const codesByFile = (paths: string[]) =>
  [...checkFiles(paths, {})].map(({ problems }) => problems.map(({ code }) => code).join());

describe('a treebank’s files are judged together', () => {
  it.each([
    ['DEPS in one file', [word('a'), GAPPED], ['edeps-only-sometimes', '']],
    ['copied DEPS in one file', [word('a'), word('b', '0:root')], ['', 'edeps-only-sometimes']],
    ['copied DEPS beside enhanced ones', [word('a', '0:root'), GAPPED], ['', '']],
    ['orphans after empty nodes', [GAPPED, ORPHANED], ['', 'eorphan-after-empty-node']],
    ['empty nodes after orphans', [ORPHANED, GAPPED], ['', 'empty-node-after-eorphan']],
    [
      'translations that count on',
      [1, 2].map((alt) => word(`a${alt}`, '_', '_', `# parallel_id = c/s/alt${alt}`)),
      ['', ''],
    ],
    [
      'no space before a document',
      [word('a', '_', 'SpaceAfter=No'), word('b', '_', '_', '# newdoc')],
      ['', 'spaceafter-newdocpar'],
    ],
    ['no feature anywhere', [BROKEN, word('a')], ['', '']],
    ['a feature in a later file', [BROKEN, OWLS], ['pron-det-without-prontype,goeswith-missing-typo', '']],
  ])('%s', (_, texts, codes) => {
    expect(codesByFile(treebank(texts))).toEqual(codes);
  });

  it.each([
    ['edeps-only-sometimes', [word('a'), GAPPED], [word('a', '0:root'), GAPPED]],
    ['edeps-identical-to-basic-trees', [word('a', '0:root'), GAPPED], [word('a', '0:root'), GAPPED]],
    ['edeps-identical-to-basic-trees', [word('a', '0:root'), word('b', '0:root')], [word('a'), word('b')]],
  ])('also by the fix of %s', (code, texts, fixed) => {
    const [paths, usages] = [treebank(texts), new TreebankUsages()];
    for (const path of paths) fixOnDisk(path, {}, [code], usages);
    expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(fixed);
  });
});

describe('at level 3', () => {
  const external = (tag: string, relation: string) =>
    block(`a/ADV/2/${relation}/ExtPos=${tag} b/NOUN/0/root`);
  const misc = (text: string, row: string, cell: string) => changed(text, `${row}\t_\n`, `${row}\t${cell}\n`);

  it.each([
    ['the first of two ExtPos values counts', external('ADP,SCONJ', 'case'), []],
    ['also against the word', external('ADJ,ADP', 'case'), ['rel-upos-case']],
    ['nummod takes only one', external('NOUN,NUM', 'nummod'), ['rel-upos-nummod']],
    ['U+FEFF is a letter of the text', changed(OWLS, 'mice.', 'mice.\uFEFF', '7\t.', '7\t.\uFEFF'), []],
    ['and of a sent_id', changed(OWLS, 's1', 's\uFEFF1\uFEFF'), []],
    ['U+0085 is white space', changed(OWLS, 's1', 's\x851'), ['invalid-sent-id']],
    ['U+001F parts tokens', changed(OWLS, 'The owls', 'The\x1Fowls'), []],
    ['and cannot end a cell', changed(OWLS, '\towl\t', '\towl\x1F\t'), ['trailing-whitespace']],
    ['but may stand inside one', changed(OWLS, '\towl\t', '\to\x1Fwl\t'), []],
    ['DEPS without the subtype is an enhancement', changed(word('a', '0:root'), '\troot', '\troot:x'), []],
    [
      'CorrectSpaceAfter counts inside a token',
      misc(OWLS, 'aux\t_', 'CorrectSpaceAfter=No'),
      ['spaceafter-mwt-node'],
    ],
    ['and on an empty node', misc(GAPPED, '\t2:conj', 'CorrectSpaceAfter=No'), ['spaceafter-empty-node']],
  ])('%s', (_, text, codes) => {
    expect(codesOf(text)).toEqual(codes);
  });
});

describe('at level 5', () => {
  const foreign = (headMisc: string, root = 'root') =>
    conllu(`
      # sent_id = s1
      # text = a b
      1 a a NOUN _ _ 0 ${root} 0:root ${headMisc}
      2 b b NOUN _ _ 1 obl     1:nmod Lang=qb`);

  it.each([
    ['DEPS between two foreign words is of their language', foreign('Lang=qb'), []],
    ['but not from a word of the treebank’s', foreign('_'), ['unknown-edeprel']],
    ['nor is the root’s relation', foreign('Lang=qb', 'root:x'), ['unknown-deprel']],
    [
      'an empty node is an auxiliary too',
      changed(GAPPED, '4.1\twon\twin\tVERB', '4.1\twon\twin\tAUX'),
      ['aux-lemma'],
    ],
  ])('%s', (_, text, codes) => {
    const language = loadLanguageData(folderWith(LANGUAGE_DATA), 'qa');
    expect(codesOf(text, { level: 5, language })).toEqual(codes);
  });
});
