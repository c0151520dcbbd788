import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { referenceFiles } from '../../scripts/reference';
import type { CheckOptions } from '../../server/src/workspace/files/check-context';
import { checkFiles } from '../../server/src/workspace/files/check-files';
import { findTreebankFiles } from '../../server/src/workspace/files/treebank-paths';
import { block, fixture } from '../support/documents';
import { folderWith } from '../support/folder';
import { changed, LANGUAGE_DATA, OWLS } from './support';

const LEAF = block('go/VERB/0/root the/DET/1/det/PronType=Art owls/NOUN/2/nsubj', 'leaf');
const SUBTYPE = changed(OWLS, 'nsubj', 'nsubj:pas');

function check(files: Record<string, string>, options: CheckOptions = {}) {
  const folder = folderWith(files);
  const languageData = options.languageData && join(folder, options.languageData);
  return [
    ...checkFiles(findTreebankFiles([folder], { ignoresGlobs: options.strict }), {
      ...options,
      languageData,
    }),
  ].flatMap(({ problems, whyNoLanguageData }) => [
    ...problems.map(({ severity, code }) => `${severity} ${code}`),
    ...(whyNoLanguageData ? [whyNoLanguageData] : []),
  ]);
}

it('the rule reference and the schema are as "npm run reference" writes them', async () => {
  for (const [path, text] of await referenceFiles()) expect(readFileSync(path, 'utf8')).toBe(text);
});

describe('.stemma.json', () => {
  it('of version 1 sets the files, the language, the level and the severities', () => {
    const files = {
      ...LANGUAGE_DATA,
      '.stemma.json': fixture('formats/settings-1.json'),
      'texts/a.conllu': LEAF,
      'texts/more/b.conllu': changed(SUBTYPE, 's1', 'leaf', 'do\tAUX', 'did\tAUX'),
      'texts/drafts/c.conllu': 'broken',
      'd.conllu': 'broken',
    };
    expect(check(files)).toEqual(['warning leaf-det', 'error non-unique-sent-id', 'error unknown-deprel']);
  });

  it.each([
    ['{ "rules": { "leaf-dett": "off" } }', 'there is no rule “leaf-dett”. Did you mean leaf-det?'],
    ['{ "rules": { "leaf-det": "of" } }', '“rules.leaf-det” must be "error", "warning", "info" or "off".'],
    ['{ "langauge": "la" }', 'there is no setting “langauge”. Did you mean language?'],
    ['{ "include": "*.conllu" }', '“include” must be an array.'],
    ['{\n"level": 3\n"scheme": "ud" }', 'line 3 is not valid JSON'],
    ['{ "version": 3 }', 'for a newer Stemma'],
    ['[]', 'must be an object'],
  ])('%s is refused by name, with the cause', (settings, cause) => {
    const run = () => check({ '.stemma.json': settings, 'a.conllu': OWLS });
    expect(run).toThrow(/^Cannot use .*\.stemma\.json: /);
    expect(run).toThrow(cause);
  });
});

describe('silencing', () => {
  const allowed = `# stemma-ignore = fixed-gap, leaf-det\n${LEAF}`;

  it('by a comment holds for its sentence alone', () => {
    expect(check({ 'a.conllu': allowed + changed(LEAF, '= leaf', '= other') })).toEqual(['error leaf-det']);
  });

  it('is ignored by the release check, which also forces UD and finished sentences', () => {
    const files = {
      '.stemma.json':
        '{ "rules": { "leaf-det": "off" }, "scheme": "other", "level": 1, "exclude": ["b.conllu"] }',
      'a.conllu': allowed,
      'b.conllu': changed(OWLS, '5\tnsubj', '_\t_'),
    };
    expect(check(files)).toEqual([]);
    expect(check(files, { strict: true })).toEqual(['error leaf-det', 'error unfinished-sentence']);
  });

  it('follows the level', () => {
    const text = changed(LEAF, 'NOUN', 'NOUM', '\towls\t', '\towls \t');
    expect(([1, 2, 3] as const).map((level) => check({ 'a.conllu': text }, { level }).length)).toEqual([
      1, 2, 3,
    ]);
  });
});

describe('sent_ids', () => {
  it('are shared by the files with one UD prefix, and by no others', () => {
    expect(check({ 'qa_a-ud-dev.conllu': OWLS, 'qa_a-ud-test.conllu': OWLS })).toEqual([
      'error non-unique-sent-id',
    ]);
    expect(
      check({ 'qa_a-ud-dev.conllu': OWLS, 'qa_b-ud-dev.conllu': OWLS, 'a.conllu': OWLS, 'b.conllu': OWLS }),
    ).toEqual([]);
  });
});

describe('language data', () => {
  it('is used for the language of the file’s name, or of the setting', () => {
    expect(check({ ...LANGUAGE_DATA, 'qa_a.conllu': SUBTYPE }, { languageData: 'data' })).toEqual([
      'error unknown-deprel',
    ]);
    expect(check({ ...LANGUAGE_DATA, 'a.conllu': SUBTYPE }, { languageData: '.', language: 'qa' })).toEqual([
      'error unknown-deprel',
    ]);
  });

  it('takes \\w in its patterns for any letter, as the validator does', () => {
    const text = changed(OWLS, '\towl\t', '\tn ṡú-ḟ\t');
    expect(check({ ...LANGUAGE_DATA, 'qa_a.conllu': text }, { languageData: 'data' })).toEqual([]);
  });

  it('is not read where only an untrusted folder names it', () => {
    const files = { ...LANGUAGE_DATA, 'qa_a.conllu': SUBTYPE, '.stemma.json': '{ "languageData": "data" }' };
    expect(check(files)).toEqual(['error unknown-deprel']);
    expect(check(files, { isUntrusted: true })).toEqual([expect.stringContaining('Restricted Mode')]);
    expect(check(files, { isUntrusted: true, languageData: 'data' })).toEqual(['error unknown-deprel']);
  });

  it('is missed aloud', () => {
    expect(check({ 'qa_a.conllu': SUBTYPE }, { level: 4 })).toEqual([
      expect.stringContaining('need UD’s language data'),
    ]);
    expect(check({ ...LANGUAGE_DATA, 'zz_a.conllu': SUBTYPE }, { languageData: 'data' })).toEqual([
      expect.stringContaining('“zz”'),
    ]);
  });

  it('that is damaged is refused by name', () => {
    const files = { ...LANGUAGE_DATA, 'data/deprels.json': '{ "deprels": {', 'qa_a.conllu': OWLS };
    expect(() => check(files, { languageData: 'data' })).toThrow(/deprels\.json: it is damaged/);
  });
});
