import { lineEndOf } from '../../conllu/blocks';
import type { Row } from '../../conllu/row';
import type { Sentence } from '../../conllu/sentence';
import { lineSpan, type Line } from '../../conllu/span';
import { deleteLines, moveLine } from '../../edits/lines';
import { replaceSpan, type TextEdit } from '../../edits/text-edit';
import { counted } from '../../wording/figures';
import { quote } from '../../wording/forms';
import { listOf } from '../../wording/lists';
import { certainFix, likelyFix } from '../problem';
import { ANY_SCHEME, defineRules, type Report } from '../rule';

export const LINE_RULES = defineRules(
  'Lines',
  { level: 1, schemes: ANY_SCHEME, guideline: 'format.html' },
  {
    'invalid-line': {
      explanation: 'A line is a comment that starts with `#`, a word that starts with its ID, or empty.',
      certainFix: 'Removes white space from before the `#` or the ID.',
      likelyFix: 'Makes a comment of the line.',
    },
    'misplaced-comment': {
      explanation: 'Comments stand above the first word of their sentence.',
      likelyFix: 'Moves the comment there.',
    },
    'missing-empty-line': {
      explanation: 'An empty line follows every sentence, the last one too.',
      certainFix: 'Adds the line.',
    },
    'pseudo-empty-line': {
      explanation: 'The line after a sentence holds nothing, not even spaces or tabs.',
      certainFix: 'Empties the line.',
    },
    'extra-empty-line': {
      explanation: 'The file does not start with an empty line.',
      certainFix: 'Removes the line.',
    },
    'empty-sentence': {
      explanation:
        'Every empty line ends a sentence that has a word. So it follows neither a comment nor another empty line.',
      certainFix: 'Removes an empty line that follows another.',
      likelyFix: 'Joins comments to the sentence below them.',
    },
    'unicode-normalization': {
      explanation:
        'Text is in Unicode’s composed form, NFC, so that words that look the same are the same: `é` is one character, not `e` and an accent.',
      certainFix: 'Composes the characters.',
    },
  },
);
type ReportLine = Report<typeof LINE_RULES>;

/** No character below the combining accents changes in NFC. */
const SURELY_COMPOSED = /^[^\u0300-\uFFFF]*$/;
/** A character with the marks, or the Korean vowel and final letters, that may join it. */
const CLUSTER = /[^][\p{M}\u1160-\u11FF]*/gu;

export function checkLines(sentence: Sentence, report: ReportLine): void {
  for (const stray of sentence.strays) reportInvalidLine(stray, report);
  for (const row of sentence.words)
    if (row.kind === 'unknown' && !startsWithId(row)) reportInvalidLine(row, report);
  checkCommentPlaces(sentence, report);
  checkBlankLines(sentence, report);
  if (!SURELY_COMPOSED.test(sentence.text) && sentence.text.normalize() !== sentence.text) {
    for (const line of [...sentence.comments, ...sentence.rows]) checkComposition(line, report);
  }
}

/** Otherwise the line is none of the three kinds, and what is wrong with its cells is beside the point. */
export function startsWithId(row: Row): boolean {
  return row.columns.index.ID !== 0 || /^\d/.test(row.text);
}

/** Tags round a sentence stand in for its comments and its empty line, and are reported once for the file. */
export function hasMarkup({ artifacts }: Sentence): boolean {
  return artifacts?.some(({ kind }) => kind === 'markup') ?? false;
}

function reportInvalidLine(line: Line, report: ReportLine): void {
  const indent = { line: line.line, start: 0, end: /^\s+(?=#|\d[\d.-]*\t)/.exec(line.text)?.[0].length ?? 0 };
  // A tab before a number may stand for an empty ID, and the number for a form.
  if (indent.end > 0 && !/^\s*\t\d/.test(line.text)) {
    report('invalid-line', indent, 'A line must not start with white space.', {
      fixes: [certainFix('Remove it', replaceSpan(indent, ''))],
    });
  } else if ('cells' in line && line.text.includes('\t')) {
    const id = line.text.slice(0, line.text.indexOf('\t'));
    const span = { ...indent, end: Math.max(id.length, 1) };
    report(
      'invalid-line',
      span,
      `A word’s line starts with its number, and this one with ${id ? quote(id) : 'a tab'}.`,
    );
  } else {
    report(
      'invalid-line',
      lineSpan(line),
      'This is neither a word’s line nor a comment, which starts with #.',
      {
        fixes: [likelyFix('Make it a comment', replaceSpan(indent, '# '))],
      },
    );
  }
}

function checkCommentPlaces(sentence: Sentence, report: ReportLine): void {
  const first = sentence.rows.at(0)?.line ?? Infinity;
  for (const comment of sentence.comments) {
    if (comment.line < first) continue;
    report(
      'misplaced-comment',
      lineSpan(comment),
      'A comment must stand above the first word of its sentence.',
      {
        fixes: [likelyFix('Move the comment above the words', ...moveLine(sentence, comment, first))],
      },
    );
  }
}

function checkBlankLines(sentence: Sentence, report: ReportLine): void {
  const { comments, rows, strays, blanks, text } = sentence;
  const written = comments.length + rows.length + strays.length;
  const removal = (from: number): TextEdit => deleteLines(blanks[from].line, blanks.length - from);
  if (written === 0) {
    if (blanks.length === 0 || sentence.artifacts?.some(({ kind }) => kind !== 'tabbed-blank')) return;
    report('extra-empty-line', lineSpan(blanks[0]), 'The file must not start with an empty line.', {
      fixes: [certainFix('Remove the empty line', removal(0))],
    });
    return;
  }
  if (sentence.words.length === 0 && strays.length === 0) {
    const what = rows.length > 0 ? 'This sentence has no word.' : 'No word follows these comments.';
    const fixes =
      blanks.length > 0 && rows.length === 0 ? [likelyFix('Remove the empty line below', removal(0))] : [];
    report('empty-sentence', lineSpan(rows.at(-1) ?? comments[comments.length - 1]), what, { fixes });
    return;
  }
  if (blanks.length === 0 && hasMarkup(sentence)) return;
  if (blanks.length === 0 || (blanks.length === 1 && !/[\r\n]$/.test(text))) {
    const last =
      blanks.at(0) ?? [...comments, ...rows, ...strays].reduce((a, b) => (a.line > b.line ? a : b));
    const isEnded = /[\r\n]$/.test(text);
    const place = isEnded
      ? { line: last.line + 1, start: 0, end: 0 }
      : { ...lineSpan(last), start: last.text.length };
    const lineEnds = lineEndOf(text).repeat(isEnded || blanks.length > 0 ? 1 : 2);
    report('missing-empty-line', lineSpan(last), 'An empty line must follow the last line of a sentence.', {
      fixes: [certainFix('Add the empty line', replaceSpan(place, lineEnds))],
    });
  }
  if (blanks.length > 0 && blanks[0].text !== '') {
    report('pseudo-empty-line', lineSpan(blanks[0]), 'This line looks empty, but it holds white space.', {
      fixes: [certainFix('Empty the line', replaceSpan(lineSpan(blanks[0]), ''))],
    });
  }
  if (blanks.length > 1) {
    const extra = counted(blanks.length - 1, 'empty line');
    report(
      'empty-sentence',
      lineSpan(blanks[1]),
      `One empty line ends a sentence. Here there are ${blanks.length}.`,
      {
        fixes: [certainFix(`Remove ${extra}`, removal(1))],
      },
    );
  }
}

/** Once for each cell or comment, from its first character that is not composed to its last. */
function checkComposition({ line, text }: Line, report: ReportLine): void {
  for (const cell of text.matchAll(text.startsWith('#') ? /.+/gs : /[^\t]+/g)) {
    if (cell[0].normalize() === cell[0]) continue;
    const clusters = [...cell[0].matchAll(CLUSTER)].filter(([cluster]) => cluster.normalize() !== cluster);
    const [first, last] = [clusters.at(0), clusters.at(-1)];
    const start = cell.index + (first?.index ?? 0);
    const end = cell.index + (last ? last.index + last[0].length : cell[0].length);
    const written = first?.[0] ?? cell[0];
    const message = `${quote(written)} is written ${codePoints(written)}. Its composed form (NFC) is ${codePoints(written.normalize())}.`;
    report('unicode-normalization', { line, start, end }, message, {
      fixes: [
        certainFix(
          'Compose the characters (NFC)',
          replaceSpan({ line, start, end }, text.slice(start, end).normalize()),
        ),
      ],
    });
  }
}

function codePoints(text: string): string {
  const name = (character: string): string =>
    `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
  return listOf(Array.from(text), 'and', name);
}
