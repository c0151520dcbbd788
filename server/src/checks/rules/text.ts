import { cellSpan, wordNumber, wordRange, type Row } from '../../conllu/row';
import type { Sentence } from '../../conllu/sentence';
import { lineSpan, type Span } from '../../conllu/span';
import { isGapAt, trimGapAtEnd } from '../../conllu/white-space';
import { hasSpaceAfter, joinList, NO_SPACE_AFTER, placeOfSpacing, splitList } from '../../conllu/cell-lists';
import { insertComment } from '../../edits/lines';
import { spellTokens } from '../../edits/surface';
import { replaceCell, replaceSpan, type TextEdit } from '../../edits/text-edit';
import { nameOf, quote } from '../../wording/forms';
import { itemSpan } from '../cells';
import { valueSpan, type KeyedComment } from '../comments';
import { findNearComment } from '../near-comments';
import { certainFix, likelyFix, type Fix } from '../problem';
import { ANY_SCHEME, defineRules, type Report } from '../rule';
import { nearestNames } from '../wording';
import { mayHideComment } from './metadata';

const REWRITE = 'Takes the form from `# text`, or rewrites `# text` from the forms.';

export const TEXT_RULES = defineRules(
  'The text',
  { level: 2, schemes: ANY_SCHEME, guideline: 'format.html#untokenized-text' },
  {
    'missing-text': {
      explanation: 'Each sentence has a `# text = …`.',
      certainFix: 'Writes it from the forms.',
      likelyFix: 'Mends a comment that is nearly one, such as `# Text: …`. No other is added then.',
    },
    'empty-text': { explanation: '`# text` is not empty.', certainFix: 'Writes it from the forms.' },
    'text-trailing-whitespace': {
      explanation: '`# text` does not end with white space.',
      certainFix: 'Removes it.',
    },
    'text-form-mismatch': {
      explanation: 'The tokens’ forms spell `# text`, with no space after those that have `SpaceAfter=No`.',
      certainFix:
        'Removes a `SpaceAfter=No` where the text has a space, if the forms spell the text otherwise.',
      likelyFix: REWRITE,
    },
    'text-extra-chars': { explanation: '`# text` ends with the last token.', likelyFix: REWRITE },
    'missing-spaceafter': {
      explanation: 'A token that `# text` has no space after has `SpaceAfter=No` in MISC.',
      certainFix: 'Adds it, if the forms spell the text otherwise.',
    },
    'spaceafter-mwt-node': {
      explanation: '`SpaceAfter=No` goes on a multiword token, not on its words.',
      certainFix: 'Moves it from the last word to the token, and removes it from the others.',
    },
  },
);
type ReportText = Report<typeof TEXT_RULES>;

/** Multiword tokens, and the words that are in none. For a sentence whose IDs are in order. */
export function writtenTokensOf({ rows, words }: Sentence): readonly Row[] {
  if (rows.length === words.length) return words;
  let covered = 0;
  return rows.filter((row) => {
    if (row.kind !== 'multiword-token') return row.kind === 'word' && wordNumber(row.id) > covered;
    covered = wordRange(row)[1];
    return true;
  });
}

export function isJoinedToNext({ misc }: Row): boolean {
  return !hasSpaceAfter(misc);
}

/** `isLegible`: the rows can be trusted to say what the tokens are and where spaces go. */
export function checkText(
  sentence: Sentence,
  comments: readonly KeyedComment[],
  needsText: boolean,
  isLegible: boolean,
  report: ReportText,
): void {
  const hasTokens =
    isLegible && sentence.words[0].columns.index.FORM >= 0 && checkWordsInTokens(sentence, report);
  const tokens = hasTokens ? writtenTokensOf(sentence) : [];
  const comment = comments.at(0);
  const write = (edit: (text: string) => TextEdit): { fixes: Fix[] } => ({
    fixes:
      hasTokens && tokens.every(hasCleanForm)
        ? [certainFix('Write the text from the forms', edit(spellTokens(tokens)))]
        : [],
  });
  if (!comment) {
    if (!needsText || mayHideComment(sentence, 'text')) return;
    const message = 'This sentence needs a comment “# text = …” with its text as written.';
    const near = findNearComment(sentence, 'text');
    const { fixes } = write((text) => insertComment(sentence, 'text', text));
    if (near) {
      const likely = fixes.map((fix) => ({ ...fix, isCertain: false }));
      report('missing-text', near.span, `${message} Is this one meant?`, { fixes: [near.fix, ...likely] });
    } else report('missing-text', lineSpan(sentence.comments.at(-1) ?? sentence.rows[0]), message, { fixes });
    return;
  }
  const end = { line: comment.line, start: trimGapAtEnd(comment.text).length, end: comment.text.length };
  if (!comment.value) {
    report(
      'empty-text',
      lineSpan(comment),
      'The text is empty.',
      write((text) => replaceSpan(end, ` ${text}`)),
    );
  } else {
    if (end.start < end.end) {
      report('text-trailing-whitespace', end, 'The text ends with white space.', {
        fixes: [certainFix('Remove the white space', replaceSpan(end, ''))],
      });
    }
    if (hasTokens && comments.length === 1) checkSpelling(sentence, tokens, comment, report);
  }
}

function hasCleanForm({ form }: Row): boolean {
  return (
    form !== '' && !isGapAt(form, 0) && !isGapAt(form, form.length - 1) && !/\p{White_Space}{2}/u.test(form)
  );
}

function setJoined(token: Row, isJoined: boolean): TextEdit[] {
  const items = splitList(token.misc).filter((item) => item !== NO_SPACE_AFTER);
  const place = placeOfSpacing(items);
  return replaceCell(token, 'MISC', joinList(isJoined ? items.toSpliced(place, 0, NO_SPACE_AFTER) : items));
}

export function noSpaceSpan(token: Row): Span {
  const items = splitList(token.misc);
  const exact = items.indexOf(NO_SPACE_AFTER);
  return itemSpan(
    token,
    'MISC',
    exact < 0 ? items.findIndex((item) => item.includes(NO_SPACE_AFTER)) : exact,
  );
}

/** Says whether all is well with them. */
function checkWordsInTokens({ rows, words }: Sentence, report: ReportText): boolean {
  let isWell = true;
  for (const token of rows) {
    if (token.kind !== 'multiword-token') continue;
    const [first, last] = wordRange(token);
    for (const word of words.slice(first - 1, last)) {
      if (!word.misc.includes(NO_SPACE_AFTER)) continue;
      if (!isJoinedToNext(word)) {
        const message = `UD’s validator finds ${NO_SPACE_AFTER} in this, which only the token ${quote(token.form)} can have.`;
        report('spaceafter-mwt-node', noSpaceSpan(word), message);
        continue;
      }
      const moves = word === words[last - 1] && !isJoinedToNext(token);
      const edits = [...setJoined(word, false), ...(moves ? setJoined(token, true) : [])];
      const message = `${nameOf(word)} is part of the token ${quote(token.form)}, and only the token can have ${NO_SPACE_AFTER}.`;
      report('spaceafter-mwt-node', noSpaceSpan(word), message, {
        fixes: [certainFix(moves ? 'Move it to the token' : 'Remove it', ...edits)],
      });
      isWell &&= !moves;
    }
  }
  return isWell;
}

function checkSpelling(
  sentence: Sentence,
  tokens: readonly Row[],
  comment: KeyedComment,
  report: ReportText,
): void {
  const text = trimGapAtEnd(comment.text);
  const { line, start } = valueSpan(comment);
  const wronglySpaced: { token: Row; at: number }[] = [];
  let at = start;
  let stranger: Row | undefined;
  for (const token of tokens) {
    if (!text.startsWith(token.form, at)) {
      stranger = token;
      break;
    }
    const end = (at += token.form.length);
    while (isGapAt(text, at)) at++;
    if (end < text.length && at > end === isJoinedToNext(token)) wronglySpaced.push({ token, at: end });
  }
  const isSpelled = !stranger && at === text.length;
  if (isSpelled && wronglySpaced.length === 0) return;
  // Other rules name these causes.
  if (!tokens.every(hasCleanForm) || (!isSpelled && sentence.text.normalize() !== sentence.text)) return;

  const rewrite = likelyFix(
    'Rewrite the text from the forms',
    replaceSpan({ line, start, end: text.length }, spellTokens(tokens)),
  );
  const place = (from: number, length: number): Span => ({
    line,
    start: from,
    end: Math.min(from + length, text.length),
  });
  // A form that is only the start of the text's word is wrong itself, and does not lack SpaceAfter.
  const last = wronglySpaced.at(-1);
  if (!isSpelled && last?.at === at) {
    wronglySpaced.pop();
    stranger = stranger && last.token;
    if (stranger) at -= stranger.form.length;
  }
  for (const { token, at: end } of tokens[0].columns.index.MISC < 0 ? [] : wronglySpaced) {
    const related = [
      { span: place(end - token.form.length, token.form.length + 1), message: 'The place in the text.' },
    ];
    const fix = isSpelled ? certainFix : likelyFix;
    if (isJoinedToNext(token)) {
      report(
        'text-form-mismatch',
        noSpaceSpan(token),
        `The text has a space after ${nameOf(token)}, but MISC says that it has none.`,
        {
          related,
          fixes: [fix(`Remove ${NO_SPACE_AFTER}`, ...setJoined(token, false)), rewrite],
        },
      );
    } else {
      report(
        'missing-spaceafter',
        cellSpan(token, 'MISC'),
        `The text has no space after ${nameOf(token)}, so MISC needs ${NO_SPACE_AFTER}.`,
        {
          related,
          fixes: [fix(`Add ${NO_SPACE_AFTER}`, ...setJoined(token, true)), rewrite],
        },
      );
    }
  }
  if (stranger) {
    const written = /^\S*/.exec(text.slice(at))?.[0] ?? '';
    const message = written
      ? `The form is ${quote(stranger.form)}, but the text has ${quote(written)} here.`
      : `The text ends before ${nameOf(stranger)}.`;
    report('text-form-mismatch', cellSpan(stranger, 'FORM'), message, {
      related: [{ span: place(at, written.length), message: 'The place in the text.' }],
      fixes: [...formFromText(stranger, tokens.at(tokens.indexOf(stranger) + 1), text.slice(at)), rewrite],
    });
  } else if (!isSpelled) {
    const lastToken = tokens[tokens.length - 1];
    // Letters that run on from the last form belong to it. A mark that does is more likely a missing token.
    const runsOn = last?.token === lastToken && /^[\p{L}\p{M}\p{N}]/u.test(text.slice(at));
    report(
      'text-extra-chars',
      place(at, Infinity),
      `The text goes on after the last token: ${quote(text.slice(at))}.`,
      {
        fixes: [
          ...(runsOn ? formFromText(lastToken, undefined, lastToken.form + text.slice(at)) : []),
          rewrite,
        ],
      },
    );
  }
}

/**
 * `rest` is the text from where the token should stand. There is no fix unless the next token follows in the text or
 * the two spellings are close, since otherwise a whole word is missing on one side.
 */
function formFromText(token: Row, next: Row | undefined, rest: string): Fix[] {
  const word = /^\S*/.exec(rest)?.[0] ?? '';
  const written =
    next && isJoinedToNext(token) ? word.slice(0, Math.max(word.indexOf(next.form, 1), 0)) : word;
  const after = rest.slice(written.length).trimStart();
  const fits =
    (next ? after.startsWith(next.form) : after === '') || nearestNames(token.form, [written]).length > 0;
  if (written === '' || !fits) return [];
  return [
    likelyFix(`Change FORM to ${quote(written)}, as in the text`, ...replaceCell(token, 'FORM', written)),
  ];
}
