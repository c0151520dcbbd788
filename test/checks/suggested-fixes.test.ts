import { describe, expect, it } from 'vitest';
import { defaultContext } from '../../server/src/checks/context';
import { fixRuleInBlock } from '../../server/src/checks/fix-rule';
import { detectDialect } from '../../server/src/conllu/file';
import { block } from '../support/documents';
import { changed, codesOf, conllu, OWLS, problemsOf } from './support';

const ENHANCED = conllu(`
  # sent_id = s1
  # text = Owls hunt at dusk
  1 Owls owl  NOUN _ _ 2 nsubj 2:nsubj  _
  2 hunt hunt VERB _ _ 0 root  0:root   _
  3 at   at   ADP  _ _ 4 case  4:case   _
  4 dusk dusk NOUN _ _ 2 obl   2:obl:at _`);

const titlesOf = (text: string) => problemsOf(text)[0].fixes.map(({ title }) => title);

describe('the first fix restores the sentence after', () => {
  it.each([
    ['a typo in FORM', OWLS, '2\towls', '2\tolws'],
    ['a FORM cut short', OWLS, '2\towls', '2\towl'],
    ['a typo in a FORM that touches the next', OWLS, '6\tmice', '6\tmcie'],
    ['a typo in a multiword token', OWLS, "3-4\tdon't", "3-4\tdno't"],
    ['the last FORM cut short', ENHANCED, '4\tdusk', '4\tdus'],
    ['a digit too many in HEAD', OWLS, '2\tdet', '92\tdet'],
    ['the root with a head', OWLS, '0\troot', '42\troot'],
    ['a second root', OWLS, '5\tobj', '0\tobj'],
    ['a HEAD of 42 that DEPS knows better', ENHANCED, '4\tcase', '42\tcase'],
    ['a HEAD of 42 that DEPS shares', ENHANCED, '2\tobl\t2:', '42\tobl\t42:'],
    ['a word that heads itself', ENHANCED, '4\tcase', '3\tcase'],
    ['a cycle that DEPS does not have', ENHANCED, '2\tobl', '3\tobl'],
    ['a second root that DEPS does not have', ENHANCED, '4\tcase', '0\troot'],
    ['a typo in DEPREL that DEPS shares', ENHANCED, 'obl\t2:obl:at', 'obll\t2:obll:at'],
    ['a DEPREL like no other, which DEPS has right', ENHANCED, '\tnsubj\t', '\tsubject\t'],
    ['a DEPREL between two names, which DEPS has right', ENHANCED, '\tobl\t', '\tobk\t'],
  ])('%s', (_, right, part, slip) => {
    const problems = problemsOf(changed(right, part, slip));
    expect(problems).not.toEqual([]);
    for (const { afterFix } of problems) expect(afterFix()).toBe(right);
  });
});

it('takes no form from the text where a whole word is missing on one side', () => {
  for (const text of ['The old owls', 'The'])
    expect(titlesOf(changed(OWLS, 'The owls', text))).toEqual(['Rewrite the text from the forms']);
});

it('suggests each near number for a HEAD, and the root last', () => {
  expect(titlesOf(changed(OWLS, '2\tdet', '62\tdet'))).toEqual([
    'Attach “The” (1) to “owls” (2)',
    'Attach “The” (1) to “mice” (6)',
    'Attach “The” (1) to “hunt” (5)',
  ]);
});

it('keeps DEPS in step with a relation that a guideline changes', () => {
  const [{ afterFix }] = problemsOf(changed(ENHANCED, 'root\t0:root', 'dep\t0:dep'));
  expect(afterFix()).toBe(ENHANCED);
});

describe('fixing one rule throughout a sentence', () => {
  const fixRule = (text: string, code: string) =>
    fixRuleInBlock(text, code, defaultContext({ ...detectDialect([text]), scheme: 'ud' }));

  it('makes each of its fixes, and no other rule’s', () => {
    const { text, fixes } = fixRule(block('a/NOUM/2/nsubj b/VERBB/0/root c/NOUN/2/obk'), 'unknown-upos');
    expect(text).toBe(block('a/NOUN/2/nsubj b/VERB/0/root c/NOUN/2/obk'));
    expect(fixes).toHaveLength(2);
  });

  it('goes on to the problems that a fix uncovers', () => {
    const text = changed(OWLS, '2\towls', '2\tolws', '5\thunt', '5\thnut');
    expect(fixRule(text, 'text-form-mismatch').text).toBe(OWLS);
  });

  it('passes over a problem that has no fix', () => {
    const { text } = fixRule(block('a/QQQQQ/2/nsubj b/VERBB/0/root'), 'unknown-upos');
    expect(text).toContain('\tVERB\t');
    expect(codesOf(text)).toEqual(['unknown-upos']);
  });
});
