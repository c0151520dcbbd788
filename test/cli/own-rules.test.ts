import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stemma } from '../support/cli';
import { block, fixture } from '../support/documents';
import { folderWith } from '../support/folder';

const SEEING = block('he/NOUN/2/nsubj/Case=Nom sees/VERB/0/root it/NOUN/2/obj/Case=Nom');
const rule = (comments: string, commands = 'O.Case = Acc') =>
  `${comments}\nrule object_case { pattern { e: V -[obj]-> O; O [Case=Nom] } commands { ${commands} } }\n`;

function treebank(rules: string | Uint8Array, text = SEEING) {
  const cwd = folderWith({
    '.stemma.json': fixture('formats/settings-2.json'),
    'checks/own.grs': rules,
    'a.conllu': text,
  });
  const check = (...args: string[]) => {
    const { stdout, ...rest } = stemma(['check', 'a.conllu', '--format', 'json', ...args], { cwd });
    return { ...rest, problems: stdout === '' ? [] : JSON.parse(stdout).files[0].problems };
  };
  return { check, text: () => readFileSync(join(cwd, 'a.conllu'), 'utf8') };
}

test('a rule is a part of check, with its message and severity, at the cell that it would change', () => {
  const { check } = treebank(rule('% message: {O} is {e.label} of a {V.upos}.\n% severity: error'));
  expect(check()).toMatchObject({
    status: 1,
    problems: [
      {
        line: 5,
        column: 16,
        code: 'object_case',
        severity: 'error',
        message: expect.stringMatching(/it.* is obj of a VERB\.$/),
      },
    ],
  });
  expect(check('--strict')).toMatchObject({ status: 0, problems: [] });
});

test.each([
  ['a warning by default', rule(''), SEEING, [{ severity: 'warning' }]],
  ['placed by "at"', rule('% at: e', ''), SEEING, [{ line: 5, column: 27 }]],
  [
    'read as Windows saves it',
    Buffer.from(`\uFEFF${rule('% severity: info').replaceAll('\n', '\r\n')}`, 'utf16le'),
    SEEING,
    [{ severity: 'info' }],
  ],
  ['turned off', rule('% severity: off'), SEEING, []],
  ['silenced in one sentence', rule(''), `# stemma-ignore = object_case\n${SEEING}`, []],
])('a rule is %s', (_, rules, text, problems) => {
  expect(treebank(rules, text).check()).toMatchObject({ status: 0, problems });
});

test('its commands are made by --fix-rule, and not by --fix', () => {
  const { check, text } = treebank(rule(''));
  check('--fix');
  expect(text()).toBe(SEEING);
  expect(check('--fix-rule', 'object_cas').stderr).toContain('Did you mean object_case?');
  expect(check('--fix-rule', 'object_case').problems).toEqual([]);
  expect(text()).toBe(SEEING.replace('Nom\t2\tobj', 'Acc\t2\tobj'));
});

test.each([
  [rule('% severity: eror'), /own\.grs:1:13.*error/],
  [rule('% message: {Z} is wrong'), /own\.grs:1:12/],
  ['rule r { pattern { X [ } }', /own\.grs:1:24/],
])('a mistake in a rule file is named, and the other checks still run', (rules, place) => {
  const { status, stderr, problems } = treebank(rules, SEEING.replace('VERB', 'VERBB')).check();
  expect([status, problems.map(({ code }) => code)]).toEqual([2, ['unknown-upos']]);
  expect(stderr).toMatch(place);
});

test('an explosive rule is named and dropped, and the others go on', () => {
  const long = block(`go/VERB/0/root it/NOUN/1/obj/Case=Nom ${'on/ADV/1/advmod '.repeat(40)}`);
  const explosive = 'rule all { pattern { A []; B []; C []; D []; E []; F [] } commands { } }';
  const { status, stderr, problems } = treebank(explosive + rule(''), long).check();
  expect([status, problems.map(({ code }) => code)]).toEqual([2, ['object_case']]);
  expect(stderr).toMatch(/sentence s1: The rule all goes past the limit/);
});
