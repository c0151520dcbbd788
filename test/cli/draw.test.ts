import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stemma } from '../support/cli';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';

const TEXT =
  block('the/DET/2/det horse/NOUN/3/nsubj sleeps/VERB/0/root', 'plain') +
  block('R&D/X/0/root 5%/X/1/dep a_b/X/1/dep <img>/X/1/dep \\input{x}/X/1/dep', 'odd') +
  block('a/X/2/dep b/X/1/dep', 'cycle');

function draw(options: string) {
  const cwd = folderWith({ 'en_x-ud-test.conllu': TEXT, 'draft.txt': TEXT });
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  return { ...stemma(['draw', 'en_x-ud-test.conllu', ...options.split(' ')], { cwd }), read };
}

describe('stemma draw', () => {
  it('keeps forms as text in SVG', () => {
    const { stdout } = draw('--sentence odd --columns none');
    const texts = [...stdout.matchAll(/font-size="14"[^>]*>([^<]*)</g)].map(([, text]) => text);
    expect(texts).toEqual(['R&amp;D', '5%', 'a_b', '&lt;img&gt;', '\\input{x}']);
  });

  it('keeps forms as text in LaTeX, which it writes for a .tex file', () => {
    const latex = draw('--sentence 2 --out tree.tex').read('tree.tex');
    expect(latex.replace(/\[\d+pt\]/g, '')).toContain(
      String.raw`{R\char38{}D} \& {5\%} \& {a\_b} \& {\textless{}img\textgreater{}} \& {\textbackslash{}input\{x\}}`,
    );
    expect(latex).toMatch(/\\depedge\[.*\]\{1\}\{2\}\{dep\}/);
  });

  it.each(['arcs', 'tree', 'orders', 'poset'])('keeps a long form whole in the %s', (figure) => {
    const form = 'Rindfleischetikettierungsüberwachungsaufgabenübertragungsgesetz';
    const input = block(`das/DET/2/det ${form}/NOUN/0/root`);
    const { stdout } = stemma(['draw', '-', '--figure', figure, '--language', 'en'], { input });
    expect(stdout).toContain(`>${form}</text>`);
  });

  it('shows one key of MISC as a row, and says if no word has it', () => {
    const input = '1\tlekk\t_\tVERB\t_\t_\t0\troot\t_\tGloss=eat|SpaceAfter=No\n\n';
    const run = (options: string) => stemma(['draw', '-', ...options.split(' ')], { input });
    const texts = [...run('--columns upos,misc:Gloss').stdout.matchAll(/>([^<]*)<\/text>/g)].map(
      ([, text]) => text,
    );
    expect(texts).toEqual(['root', 'lekk', 'eat', 'VERB']);
    expect(run('--columns MISC:Gloss --format latex').stdout).toContain(String.raw`{\scriptsize eat}`);
    expect(run('--columns MISC:gloss').stderr).toContain('No word of the sentence has MISC:gloss');
  });

  it('keeps a multiword token in LaTeX, and has LuaTeX write from the right', () => {
    const token = '1-2\tבבית\t_\t_\t_\t_\t_\t_\t_\t_\n';
    const input = block('ב/ADP/2/case בית/NOUN/0/root ./PUNCT/2/punct').replace(/^1\t/m, `${token}$&`);
    const { stdout } = stemma(['draw', '-', '--format', 'latex'], { input });
    expect(stdout).toMatch(/\\draw \(\\wordref\{1\}\{2\}\.west.*\\wordref\{1\}\{3\}\.east.*\{בבית\};/);
    expect(stdout).toContain('bidi=basic');
  });

  it('draws both posets, and both orders', () => {
    expect(draw('--figure poset').stdout).toMatch(
      /Attested\. .*the before horse by 1[^]*Predicted by precedence\. /,
    );
    expect(draw('--figure orders').stdout).toMatch(/Predicted by precedence, ρ 1\.00.*: the horse sleeps/);
  });

  it('draws the poset of a head with hundreds of dependents', () => {
    const input = block(`list/NOUN/0/root ${'item/NOUN/1/conj '.repeat(300)}`);
    const { stdout } = stemma(['draw', '-', '--figure', 'poset', '--language', 'en'], { input });
    expect(stdout).toContain('list before item by 300');
  });

  it('draws what it can of a broken sentence, and says so', () => {
    expect(draw('--sentence cycle')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('↻ dep'),
      stderr: expect.stringContaining('no tree'),
    });
  });

  it.each([
    ['--sentence 9', 'has 3 sentences'],
    ['--sentence cycle --figure poset', 'circle'],
    ['--figure poset --format latex', 'Only the arcs'],
    ['--columns FORM', 'The columns are'],
    ['--out tree.png', 'panel'],
    ['--out en_x-ud-test.conllu', 'treebank'],
    ['--out draft.txt', 'treebank'],
  ])('refuses %s in one line', (options, cause) => {
    const { status, stderr, read } = draw(options);
    expect([status, stderr.trimEnd().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
    expect(['en_x-ud-test.conllu', 'draft.txt'].map(read)).toEqual([TEXT, TEXT]);
  });
});
