import { describe, expect, it } from 'vitest';
import { RULES } from '../../server/src/checks/catalogue';
import { loadLanguageData } from '../../server/src/workspace/files/language-data';
import { folderWith } from '../support/folder';
import { LANGUAGE_CASES, UNIVERSAL_CASES } from './cases';
import { changed, codesOf, conllu, fixAll, LANGUAGE_DATA, problemsOf, type Settings } from './support';

const CASES = { ...UNIVERSAL_CASES, ...LANGUAGE_CASES };

const settingsFor = (code: string): Settings =>
  code in LANGUAGE_CASES ? { level: 5, language: loadLanguageData(folderWith(LANGUAGE_DATA), 'qa') } : {};

describe('the catalogue', () => {
  it('has as many of the official codes on each level as the validator', () => {
    const levels = [...RULES.values()].filter(({ isOwn }) => !isOwn).map(({ level }) => level);
    expect([1, 2, 3, 4, 5].map((level) => levels.filter((other) => other === level).length)).toEqual([
      23, 57, 50, 9, 2,
    ]);
  });

  it('has a case for each rule but the review’s and one that needs a setting', () => {
    expect([...RULES.keys()].filter((code) => !(code in CASES))).toEqual([
      'other-scheme',
      'suspicious-arc',
      'suspicious-cell',
      'disputed-arc',
    ]);
  });
});

describe.each(Object.entries(CASES))('%s', (code, { bad, marked, good, fixed }) => {
  const rule = RULES.get(code);
  const found = (settings: Settings) =>
    problemsOf(bad, settings).filter((problem) => problem.severity !== 'info' || problem.code === code);

  it('is reported once, alone, and in its place', () => {
    expect(found(settingsFor(code))).toMatchObject([{ code, marked, severity: rule.severity }]);
  });

  it('is silent on a near miss', () => {
    expect(codesOf(good, settingsFor(code))).toEqual([]);
    expect(problemsOf(good, settingsFor(code)).map((problem) => problem.code)).not.toContain(code);
  });

  it('has the fix that the reference promises, and "Fix all" makes it only if it is certain', () => {
    const settings = settingsFor(code);
    const [{ fixes = [], fileFix, afterFix }] = found(settings);
    expect(fixes.length > 0 ? afterFix() : undefined).toBe(fixed);
    if (fixes.length === 0) return;
    expect(fixes[0].isCertain ? rule.certainFix : rule.likelyFix).toBeDefined();
    expect(fixAll(bad as string, settings)).toBe(fixes[0].isCertain || fileFix ? fixed : bad);
  });
});

describe('an enhanced graph that leaves the basic tree', () => {
  const circle = conllu(`
    # sent_id = s1
    # text = Owls hunt mice
    1 Owls owl   NOUN _ _ 2 nsubj 3:nmod _
    2 hunt hunt  VERB _ _ 0 root  0:root _
    3 mice mouse NOUN _ _ 2 obj   1:nmod _`);

  it('is cut off where its heads go in a circle', () => {
    expect(codesOf(circle)).toEqual(['unconnected-egraph']);
  });

  it('is connected if any head leads out of the circle', () => {
    const withWayOut = changed(circle, '2\tnsubj\t3:nmod', '3\tnmod\t2:nsubj|3:nmod');
    expect(codesOf(withWayOut)).toEqual([]);
  });
});
