import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { stemma } from '../support/cli';
import { block } from '../support/documents';
import { folderWith } from '../support/folder';

const sentence = (upos: string, feats: string, deprel: string) =>
  block(`of/ADP/3/advmod/${feats} course/${upos}/1/fixed go/VERB/0/root now/ADV/3/${deprel}`);
const BEFORE = sentence('NOUN', 'Typo=Yes|Abbr=Yes', 'advmod');

function fixed(text: string, ...codes: string[]) {
  const path = join(folderWith({ 'a.conllu': text }), 'a.conllu');
  const run = stemma(['check', ...codes.flatMap((code) => ['--fix-rule', code]), path]);
  return { ...run, text: readFileSync(path, 'utf8') };
}

it('makes the likely fixes of the named rule, and the certain ones', () => {
  expect(fixed(BEFORE, 'fixed-without-extpos')).toMatchObject({
    status: 0,
    text: sentence('NOUN', 'Abbr=Yes|ExtPos=ADV|Typo=Yes', 'advmod'),
  });
});

it('takes several rules, and leaves those that are not named', () => {
  const slips = sentence('NOUM', 'ExtPos=ADV', 'advmodd');
  expect(fixed(slips, 'unknown-upos').text).toBe(sentence('NOUN', 'ExtPos=ADV', 'advmodd'));
  expect(fixed(slips, 'unknown-upos', 'unknown-udeprel').text).toBe(sentence('NOUN', 'ExtPos=ADV', 'advmod'));
});

it.each([
  ['unknown-upso', 'Did you mean unknown-upos?'],
  ['non-projective-arc', 'has no repair'],
])('refuses %s before anything is written', (code, message) => {
  expect(fixed(BEFORE, code)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
    text: BEFORE,
  });
});
