import { spanOfCell, UNSPECIFIED, type Row } from '../../conllu/row';
import type { Scheme } from '../../conllu/scheme';
import type { Sentence } from '../../conllu/sentence';
import { lineSpan, type Line, type Span } from '../../conllu/span';
import { SEPARATORS, SPACES_IN_CELL } from '../../conllu/white-space';
import { replaceSpan } from '../../edits/text-edit';
import { counted } from '../../wording/figures';
import { quote } from '../../wording/forms';
import { certainFix, likelyFix, type Fix } from '../problem';
import { ANY_SCHEME, defineRules, type Report } from '../rule';
import { startsWithId } from './lines';

export const COLUMN_RULES = defineRules(
  'Columns',
  { level: 1, schemes: ANY_SCHEME, guideline: 'format.html' },
  {
    'number-of-columns': {
      explanation:
        'A word’s line has ten cells with one tab between each two, or as many as `# global.columns` names.',
      certainFix:
        'Puts tabs for spaces and removes stray tabs, if that gives each column a cell that fits it.',
      likelyFix: 'Fills a short line with `_`.',
    },
    'empty-column': {
      explanation: 'No cell is empty: `_` stands for no value.',
      certainFix: 'Writes `_`, except for a form.',
    },
    'empty-string-in-xpos': {
      level: 2,
      explanation: 'XPOS is not empty either, even in a treebank that has none.',
      certainFix: 'Writes `_`.',
    },
    'leading-whitespace': { explanation: 'No cell starts with white space.', certainFix: 'Removes it.' },
    'trailing-whitespace': {
      explanation: 'No cell ends with white space.',
      certainFix: 'Removes it, unless it is a token or a value in MISC.',
      likelyFix: 'Writes such a value as an escape: `\\s`, `\\u00A0`.',
    },
    'repeated-whitespace': {
      explanation: 'No cell has two spaces in a row.',
      certainFix: 'Leaves one, except in MISC.',
    },
    'invalid-whitespace': {
      explanation: 'Only FORM, LEMMA and MISC may hold white space, and outside UD and SUD also FEATS.',
      certainFix: 'Removes it from the ends of the cell.',
      likelyFix: 'Removes it from inside.',
    },
    'invalid-whitespace-mwt': {
      explanation: 'A multiword token has no space inside: what a space separates is two tokens.',
      certainFix: 'Removes white space from the ends of the form.',
    },
  },
);
type ReportColumn = Report<typeof COLUMN_RULES>;

const SPACES = new RegExp(
  `[${SPACES_IN_CELL}]+|^[${SEPARATORS}]+|(?<![${SEPARATORS}])[${SEPARATORS}]+$`,
  'g',
);
const HAS_SPACE = new RegExp(`[${SPACES_IN_CELL}]`);
const NO_SPACES_IN = new Set(['ID', 'UPOS', 'XPOS', 'FEATS', 'HEAD', 'DEPREL', 'DEPS']);
/** The start of MISC, up to white space that is an attribute's value or part of it. */
const SPACES_AS_VALUE = /=$|(?:^|\|)Spaces\w+=[^|]*$/;

export function checkColumns(sentence: Sentence, scheme: Scheme, report: ReportColumn): void {
  const { rows, comments } = sentence;
  for (const broken of linesOfBrokenRows(sentence)) {
    if (!rows.some(({ line }) => line === broken.line)) continue;
    const message =
      'This word goes on over the next lines, since a cell holds a line break. Some tokenisers make a token of one.';
    report('number-of-columns', lineSpan(broken), message);
  }
  for (const row of rows) {
    if (row.kind === 'unknown' && !startsWithId(row)) continue;
    if (!row.hasAllColumns) reportColumnCount(row, comments, report);
    else if (!row.isPlain) row.cells.forEach((_, index) => checkCell(row, index, scheme, report));
  }
}

export function linesOfBrokenRows({ artifacts }: Sentence): readonly Line[] {
  return artifacts?.filter(({ kind }) => kind === 'broken-row') ?? [];
}

/** Whether a rule of this file has spoken of the cell already, so that its value is not judged again. */
export function isIllSpaced(cell: string): boolean {
  return cell === '' || HAS_SPACE.test(cell);
}

function reportColumnCount(row: Row, comments: readonly Line[], report: ReportColumn): void {
  const { line, text, cells, columns, irregularStarts } = row;
  const expected = columns.names.length;
  const count = `This line has ${counted(text.split('\t').length, 'column')}, and needs ${expected}.`;
  if (irregularStarts) {
    const gaps = [...irregularStarts, text.length].map((end, index) => {
      const start = index === 0 ? 0 : irregularStarts[index - 1] + cells[index - 1].length;
      return { span: { line, start, end }, right: index === 0 || index === expected ? '' : '\t' };
    });
    const wrong = gaps.filter(({ span, right }) => text.slice(span.start, span.end) !== right);
    const hasSpace = text.slice(wrong[0].span.start, wrong[0].span.end).includes(' ');
    // A form with a space in a line that lacks a cell also gives the right count, with its cells shifted.
    const isInText = comments.some((comment) => comment.text.includes(`${row.form} ${row.lemma}`));
    const fix =
      fitsColumns(row) && !(isInText && text.includes(`\t${row.form} ${row.lemma}\t`))
        ? certainFix
        : likelyFix;
    report(
      'number-of-columns',
      wrong[0].span,
      `${count} ${hasSpace ? 'Only tabs separate columns, not spaces.' : 'This tab is one too many.'}`,
      {
        fixes: [
          fix('Put one tab between the columns', ...wrong.map(({ span, right }) => replaceSpan(span, right))),
        ],
      },
    );
  } else if (cells.length > expected) {
    const surplus = { line, start: spanOfCell(row, expected - 1).end, end: text.length };
    const isBlank = text.slice(surplus.start).trim() === '';
    const fixes = isBlank ? [certainFix('Remove the tabs at the end', replaceSpan(surplus, ''))] : [];
    report('number-of-columns', surplus, count, { fixes });
  } else {
    const end = { line, start: text.length, end: text.length };
    const fill = replaceSpan(end, `\t${UNSPECIFIED}`.repeat(expected - cells.length));
    report('number-of-columns', lineSpan(row), count, {
      fixes: [likelyFix('Fill the last columns with _', fill)],
    });
  }
}

function escaped(spaces: string): string {
  const escape = (space: string): string =>
    space === ' ' ? '\\s' : `\\u${space.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
  return Array.from(spaces, escape).join('');
}

function fitsColumns({ kind, head, upos, deprel }: Row): boolean {
  return kind !== 'unknown' && /^(?:\d+|_)$/.test(head) && !/^\d+$/.test(deprel) && !/^\p{Ll}+$/u.test(upos);
}

function checkCell(row: Row, index: number, scheme: Scheme, report: ReportColumn): void {
  const cell = row.cells[index];
  const column = row.columns.names[index];
  const whole = spanOfCell(row, index);
  const fill = (): Fix[] =>
    column === 'FORM' || column === 'ID' ? [] : [certainFix('Write _', replaceSpan(whole, UNSPECIFIED))];
  if (cell === '') {
    const tab = { ...whole, start: Math.max(whole.start - 1, 0) };
    const problem = [tab, `${column} is empty. Write _ for no value.`, { fixes: fill() }] as const;
    if (column !== 'XPOS' || !report('empty-string-in-xpos', ...problem)) report('empty-column', ...problem);
  }
  for (const { 0: spaces, index: at } of cell.matchAll(SPACES)) {
    const span: Span = { line: row.line, start: whole.start + at, end: whole.start + at + spaces.length };
    const isAtEdge = at === 0 || span.end === whole.end;
    // CoNLL-X treebanks may list their features with spaces between them.
    if (column === 'FEATS' && scheme === 'other' && !isAtEdge) continue;
    const isValue = isAtEdge && column === 'MISC' && SPACES_AS_VALUE.test(cell.slice(0, at));
    const removal = (isAtEdge && !isValue ? certainFix : likelyFix)(
      'Remove the white space',
      replaceSpan(span, ''),
    );
    const escaping = isValue ? [likelyFix('Write it as an escape', replaceSpan(span, escaped(spaces)))] : [];
    const details = { fixes: spaces === cell ? fill() : [...escaping, removal] };
    const isSeparator = !HAS_SPACE.test(spaces);
    if (NO_SPACES_IN.has(column) && !isSeparator) {
      report('invalid-whitespace', span, `${column} cannot hold white space: ${quote(cell)}.`, details);
      return;
    } else if (row.kind === 'multiword-token' && (column === 'FORM' || column === 'LEMMA') && !isSeparator) {
      const message = `A multiword token cannot hold white space: ${quote(cell)}. What a space separates is two tokens.`;
      report('invalid-whitespace-mwt', span, message, isAtEdge ? details : {});
      return;
    } else if (at === 0) report('leading-whitespace', span, `${column} starts with white space.`, details);
    else if (isAtEdge) report('trailing-whitespace', span, `${column} ends with white space.`, details);
    else if (spaces.length > 1) {
      const fix = column === 'FORM' || column === 'LEMMA' ? certainFix : likelyFix;
      report(
        'repeated-whitespace',
        span,
        `${column} has ${spaces.length} spaces in a row, and may have one.`,
        {
          fixes: [fix('Leave one space', replaceSpan(span, spaces[0]))],
        },
      );
    }
  }
}
