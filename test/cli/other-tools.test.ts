import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { conllu } from '../checks/support';
import { stemma } from '../support/cli';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';

const GOLD = conllu('1 Owls owl NNS NNS _ 2 SBJ _ _\n2 hoot hoot VBP VBP _ 0 ROOT _ _');
const BLIND = conllu('1 Owls owl NNS NNS _\n2 hoot hoot VBP VBP _');

describe('files that other tools write', () => {
  it('are scored by MATE’s predictions, and not by the gold columns that it passes through', () => {
    const mate = conllu(
      '1 Owls owl owl NNS NNS _ _ 2 2 SBJ OBJ _ _\n2 hoot hoot hoot VBP VBP _ _ 0 0 ROOT ROOT _ _',
    );
    const cwd = folderWith({ 'mate.conll': mate });
    const { stdout } = stemma(['score', 'mate.conll', 'mate.conll', '--format', 'json'], { cwd });
    expect(JSON.parse(stdout)).toMatchObject({ uas: 100, las: 50 });
  });

  it('are not scored without heads', () => {
    const cwd = folderWith({ 'gold.conll': GOLD, 'blind.conll': BLIND });
    expect(stemma(['score', 'gold.conll', 'blind.conll'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no HEAD column'),
    });
  });

  it('get their columns and their heads from parse', () => {
    const tree = (form: string) => GOLD.replaceAll('Owls', form);
    const stanza = conllu(
      '1 Owls owl NNS NNS _ 0 _ _ start_char=0\n2 hoot hoot VBP VBP _ 1 _ _ start_char=5',
    );
    const cwd = folderWith({ 'train.conll': ['Owls', 'Bats', 'Cats'].map(tree).join('') });
    stemma(['train', 'train.conll', '--method', 'graph', '--out', 'm.stemma'], { cwd });
    const parse = (input: string) => stemma(['parse', '-', '--model', 'm.stemma'], { cwd, input }).stdout;
    expect(parse(BLIND)).toBe(GOLD);
    expect(parse(stanza).replace(/start_char=\d/g, '_')).toBe(GOLD);
  });

  it('are refused by name, and --fix leaves them as they are', () => {
    const xml = '\uFEFF<treebank>\r\n</treebank>';
    const cwd = folderWith({ 'a.xml': xml });
    expect(stemma(['stats', 'a.xml'], { cwd }).stderr).toContain('It is XML');
    expect(stemma(['check', '--fix', 'a.xml'], { cwd }).stdout).toContain('1 error,');
    expect(readFileSync(join(cwd, 'a.xml'), 'utf8')).toBe(xml);
  });

  it('are found as .cupt, and may lack HEAD', () => {
    const cwd = folderWith({ 'a.cupt': conllu('# global.columns = ID FORM PARSEME:MWE\n1 Owls *') });
    expect(stemma(['stats', '.'], { cwd }).stderr).toContain('there is no HEAD column');
  });

  it('are drawn with a word on what is unclear', () => {
    const input = block('_/NOUN/0/root', 's1').repeat(2);
    const { stdout, stderr } = stemma(['draw', '-', '--sentence', 's1'], { input });
    expect(stderr).toContain('2 sentences have this sent_id');
    expect(stdout).toContain('>NOUN[1]<');
  });
});
