import { cellSpan, wordNumber, wordRange, type Row } from '../../conllu/row';
import type { Sentence } from '../../conllu/sentence';
import { hasSpace } from '../../conllu/white-space';
import { moveLine } from '../../edits/lines';
import { renumber } from '../../edits/renumber';
import { isRefusal } from '../../edits/result';
import { quote } from '../../wording/forms';
import { valueFixes } from '../likely-fixes';
import { certainFix, likelyFix, type Fix } from '../problem';
import { ANY_SCHEME, defineRules, type Report } from '../rule';
import { startsWithId } from './lines';

export const ID_RULES = defineRules(
  'IDs',
  { level: 1, schemes: ANY_SCHEME, guideline: 'format.html#words-tokens-and-empty-nodes' },
  {
    'invalid-word-id': {
      explanation:
        'An ID is a word’s number (`3`), a multiword token’s range (`3-4`) or an empty node’s decimal (`3.1`).',
      likelyFix: 'Writes the ID that seems to be meant.',
    },
    'word-id-sequence': {
      explanation: 'The words of a sentence are numbered 1, 2, 3 and so on.',
      certainFix:
        'Renumbers the sentence, if each HEAD, DEPS and range names exactly one word and so can follow it.',
      likelyFix: 'Renumbers it in the other cases.',
    },
    'invalid-word-interval': { explanation: 'A range is of words, which are counted from 1.' },
    'reversed-word-interval': {
      explanation: 'A range names its first word first.',
      likelyFix: 'Turns it round.',
    },
    'word-interval-out': { explanation: 'A range names words that the sentence has.' },
    'misplaced-word-interval': {
      explanation: 'A multiword token stands directly above its first word.',
      certainFix: 'Moves the line there.',
    },
    'overlapping-word-intervals': { explanation: 'No word belongs to two multiword tokens.' },
    'misplaced-empty-node': {
      explanation:
        'The empty nodes after word 3 are 3.1, 3.2 and so on, and stand above any multiword token that follows.',
      likelyFix: 'Renumbers the empty nodes by where they stand.',
    },
  },
);
type ReportId = Report<typeof ID_RULES>;

/** Says whether the IDs are in order, so that what refers to them can be checked. */
export function checkIds(sentence: Sentence, report: ReportId): boolean {
  const { words, rows } = sentence;
  const illegal = words.filter((word) => word.kind === 'unknown');
  for (const row of illegal)
    if (startsWithId(row) && row.hasAllColumns && !hasSpace(row.id)) reportIllegalId(row, report);
  if (illegal.length > 0) return false;
  const first = words.findIndex((word, index) => wordNumber(word.id) !== index + 1);
  if (first >= 0) {
    // A line that could not be read is most likely the word that is missing.
    if (sentence.strays.length > 0) return false;
    const message = `This is word ${first + 1} of its sentence, but its ID is ${quote(words[first].id)}.`;
    report('word-id-sequence', cellSpan(words[first], 'ID'), message, { fixes: renumbering(sentence) });
    return false;
  }
  if (rows.length === words.length) return true;
  let isSound = true;
  const noteAndReport: ReportId = (...problem) => {
    isSound = false;
    return report(...problem);
  };
  checkRanges(sentence, noteAndReport);
  checkEmptyNodes(sentence, noteAndReport);
  return isSound;
}

function reportIllegalId(row: Row, report: ReportId): void {
  const meant = row.id
    .replace(/\b0+(?=\d)/g, '')
    .replace(/[–—]|--/, '-')
    .replace(',', '.')
    .replace(/\.0?$/, '');
  const isLegal = /^[1-9]\d*(?:-[1-9]\d*)?$|^\d+\.[1-9]\d*$/.test(meant);
  const fixes = isLegal ? valueFixes(row, 'ID', [meant]) : [];
  const span = cellSpan(row, 'ID');
  const message = `${quote(row.id)} is no ID. Write 3 for a word, 3-4 for a multiword token, or 3.1 for an empty node.`;
  if (/^0-\d+$|^\d+-0$/.test(row.id))
    report('invalid-word-interval', span, 'Words are counted from 1, so no range has a 0.');
  else report('invalid-word-id', span, message, { fixes });
}

function renumbering(sentence: Sentence, mayBeCertain = true): Fix[] {
  const result = renumber(sentence);
  if (isRefusal(result) || result.edits.length === 0) return [];
  const fix = mayBeCertain && hasPlainReferences(sentence) ? certainFix : likelyFix;
  return [fix('Renumber the sentence', ...result.edits)];
}

/** The IDs rise, and every reference is to one of them. Lines that are out of order may be meant to move instead. */
function hasPlainReferences({ rows, words }: Sentence): boolean {
  const ids = new Set(['0', '_', ...rows.map(({ id }) => id)]);
  const referencesOf = (row: Row): string[] =>
    row.kind === 'multiword-token'
      ? row.id.split('-')
      : [row.head, ...row.deps.split('|').map((item) => item.split(':')[0])];
  return (
    words.every((word, index) => index === 0 || Number(word.id) > Number(words[index - 1].id)) &&
    rows.every((row) => row.hasAllColumns && referencesOf(row).every((id) => ids.has(id)))
  );
}

function checkRanges(sentence: Sentence, report: ReportId): void {
  const { rows, words } = sentence;
  const owners: (Row | undefined)[] = [];
  let nextWord = 1;
  for (const row of rows) {
    if (row.kind === 'word') nextWord++;
    if (row.kind !== 'multiword-token') continue;
    const [first, last] = wordRange(row);
    const span = cellSpan(row, 'ID');
    if (last < first) {
      const fixes = valueFixes(row, 'ID', [`${last}-${first}`]);
      report('reversed-word-interval', span, `The range ${quote(row.id)} runs backwards.`, { fixes });
      continue;
    }
    const isInside = last <= words.length;
    if (!isInside)
      report(
        'word-interval-out',
        span,
        `The range ${quote(row.id)} goes past the last word, ${words.length}.`,
      );
    const rival = owners.slice(first, last + 1).find((owner) => owner !== undefined);
    if (rival) {
      report(
        'overlapping-word-intervals',
        span,
        `The ranges ${rival.id} and ${quote(row.id)} share a word.`,
        {
          related: [{ span: cellSpan(rival, 'ID'), message: 'The other token.' }],
        },
      );
    } else if (first !== nextWord && first <= words.length) {
      const spelled = words.slice(nextWord - 1, nextWord + last - first).map(({ form }) => form);
      // If the words below spell the token, it is the range that is wrong and not the place.
      const fix = isInside && spelled.join('') !== row.form && first < nextWord ? certainFix : likelyFix;
      report(
        'misplaced-word-interval',
        span,
        `The token ${quote(row.id)} must stand directly above word ${first}.`,
        {
          fixes: [fix(`Move it above word ${first}`, ...moveLine(sentence, row, words[first - 1].line))],
        },
      );
    }
    for (let word = first; word <= Math.min(last, words.length); word++) owners[word] ??= row;
  }
}

function checkEmptyNodes(sentence: Sentence, report: ReportId): void {
  let word = 0;
  let count = 0;
  let token: Row | undefined;
  for (const row of sentence.rows) {
    if (row.kind === 'word') [word, count, token] = [word + 1, 0, undefined];
    else if (row.kind === 'multiword-token') token = row;
    else if (row.id !== `${word}.${++count}`) {
      const message = `An empty node in this place is ${word}.${count}, not ${quote(row.id)}.`;
      report('misplaced-empty-node', cellSpan(row, 'ID'), message, {
        fixes: renumbering(sentence, false),
      });
      return;
    } else if (token) {
      report(
        'misplaced-empty-node',
        cellSpan(row, 'ID'),
        `This empty node must stand above the token ${token.id}.`,
        {
          fixes: [likelyFix(`Move it above ${token.id}`, ...moveLine(sentence, row, token.line))],
        },
      );
    }
  }
}
