import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { noticeOf } from '../../scripts/notices';
import { STEMMA } from '../support/cli';
import { folderWith } from '../support/folder';

it('gives the terms of every bundled library', () => {
  const notices = readFileSync(join(dirname(STEMMA), 'THIRD-PARTY-NOTICES.txt'), 'utf8')
    .split(/\n─+\n/)
    .slice(1);
  expect(notices.length).toBeGreaterThan(20);
  expect(notices.filter((notice) => !/warrant/i.test(notice))).toEqual([]);
});

it('refuses a library that only names its licence', () => {
  const folder = folderWith({
    'package.json': '{ "name": "terse", "version": "1.0.0", "license": "MIT" }',
    'README.md': '## License\n\nMIT\n',
  });
  expect(() => noticeOf(folder)).toThrow('terse 1.0.0 is bundled, and has no text of its licence');
});
