import { metadata, type Sentence } from '../../conllu/sentence';
import { lineSpan } from '../../conllu/span';
import { hasSpace, trimSpace, trimSpaceAtEnd } from '../../conllu/white-space';
import { deleteLines } from '../../edits/lines';
import { replaceSpan } from '../../edits/text-edit';
import { quote } from '../../wording/forms';
import { readParallelId, valueSpan, type KeyedComment, type KeyedComments } from '../comments';
import type { CheckContext } from '../context';
import { findNearComment } from '../near-comments';
import { certainFix, likelyFix, type Fix } from '../problem';
import { ANY_SCHEME, defineRules, UD_AND_SUD, type Report } from '../rule';
import { hasMarkup } from './lines';

const REPEAT = { certainFix: 'Removes an exact repeat.', likelyFix: 'Removes the later one.' };
const BOUNDARIES = { ...REPEAT, guideline: 'format.html#paragraph-and-document-boundaries' };
const PARALLEL = { guideline: 'contributing/parallel.html' };

export const METADATA_RULES = defineRules(
  'Comments',
  { level: 2, schemes: ANY_SCHEME, guideline: 'format.html#sentence-boundaries-and-comments' },
  {
    'missing-sent-id': {
      explanation: 'Each sentence has a `# sent_id = …`.',
      certainFix: 'Adds one that is free, counting on from the sentence before.',
      likelyFix: 'Mends a comment that is nearly one, such as `# sent-id: 5`. No other is added then.',
    },
    'invalid-sent-id': {
      explanation: 'A comment that starts with `sent_id` has an `=` and then an ID without spaces.',
      certainFix: 'Removes white space after the ID.',
      likelyFix: 'Writes the `=`, and hyphens for spaces.',
    },
    'multiple-sent-id': { ...REPEAT, explanation: 'A sentence has one sent_id.' },
    'slash-in-sent-id': {
      schemes: UD_AND_SUD,
      explanation:
        'A `/` in a sent_id is kept for files that hold several languages. One is allowed up to level 3, and none above.',
      likelyFix: 'Writes a hyphen.',
    },
    'invalid-parallel-id': {
      ...PARALLEL,
      explanation:
        'A parallel_id is `corpus/sentence` in small letters, with `/alt1`, `/part1` or `/alt1part1` if needed.',
    },
    'multiple-parallel-id': {
      ...PARALLEL,
      ...REPEAT,
      explanation: 'A sentence has at most one parallel_id.',
    },
    'multiple-text': {
      ...REPEAT,
      explanation: 'A sentence has one `# text`. A translation has a key of its own, such as `text_en`.',
    },
    'multiple-newdoc': { ...BOUNDARIES, explanation: 'A sentence has at most one `# newdoc`.' },
    'multiple-newpar': { ...BOUNDARIES, explanation: 'A sentence has at most one `# newpar`.' },
  },
);
type ReportMetadata = Report<typeof METADATA_RULES>;

const REPEAT_CODES = [
  ['sent_id', 'multiple-sent-id'],
  ['parallel_id', 'multiple-parallel-id'],
  ['text', 'multiple-text'],
  ['newdoc', 'multiple-newdoc'],
  ['newpar', 'multiple-newpar'],
] as const;

export function checkMetadata(
  sentence: Sentence,
  comments: KeyedComments,
  context: CheckContext,
  report: ReportMetadata,
): void {
  if (comments.sent_id.length === 0 && context.needsMetadata) reportNoSentId(sentence, context, report);
  for (const comment of comments.sent_id) checkSentId(comment, context, report);
  for (const comment of comments.parallel_id) {
    if (readParallelId(comment.value ?? '')) continue;
    const message =
      'Write a parallel_id as “# parallel_id = corpus/sentence”, in small letters, digits and hyphens.';
    report('invalid-parallel-id', valueSpan(comment), message);
  }
  for (const [key, code] of REPEAT_CODES) {
    if (comments[key].length < 2) continue;
    const [first, ...later] = comments[key].filter(
      ({ value }) => value !== undefined || key.startsWith('new'),
    );
    for (const comment of later) {
      const fix = comment.text === first.text ? certainFix : likelyFix;
      report(code, lineSpan(comment), `This sentence has a ${key} already, and may have only one.`, {
        related: [{ span: lineSpan(first), message: 'The first one.' }],
        fixes: [fix('Remove this comment', deleteLines(comment.line))],
      });
    }
  }
}

function reportNoSentId(sentence: Sentence, { isStrict }: CheckContext, report: ReportMetadata): void {
  // PARSEME names a sentence by its place in the treebank that it came from.
  if (mayHideComment(sentence, 'sent_id') || (!isStrict && metadata(sentence, 'source_sent_id'))) return;
  const message = 'This sentence needs a comment “# sent_id = …” that names it.';
  const near = findNearComment(sentence, 'sent_id');
  if (near) report('missing-sent-id', near.span, `${message} Is this one meant?`, { fixes: [near.fix] });
  else {
    report('missing-sent-id', lineSpan(sentence.comments.at(0) ?? sentence.rows[0]), message, {
      fileFix: 'Add the missing sent_ids',
    });
  }
}

/** A comment that has lost its `#`, has white space before it or is a tag, is reported as that. */
export function mayHideComment(sentence: Sentence, key: string): boolean {
  return hasMarkup(sentence) || sentence.strays.some(({ text }) => text.includes(key));
}

function checkSentId(comment: KeyedComment, { language }: CheckContext, report: ReportMetadata): void {
  const { value } = comment;
  const span = valueSpan(comment);
  const rewrite = (id: string): Fix[] =>
    id ? [likelyFix(`Change the sent_id to ${id}`, replaceSpan(lineSpan(comment), `# sent_id = ${id}`))] : [];
  if (!value) {
    const meant = /sent_id[\s:]+([^\s=]+)$/.exec(comment.text)?.[1] ?? '';
    report('invalid-sent-id', span, 'A comment that starts with sent_id must read “# sent_id = ID”.', {
      fixes: rewrite(meant),
    });
  } else if (hasSpace(trimSpace(value))) {
    report('invalid-sent-id', span, `A sent_id has no spaces, and ${quote(value)} does.`, {
      fixes: rewrite(trimSpace(value).replace(/\p{White_Space}+/gu, '-')),
    });
  } else if (value !== trimSpace(value)) {
    const spaces = { ...span, start: trimSpaceAtEnd(comment.text).length };
    report('invalid-sent-id', spaces, 'White space follows the sent_id.', {
      fixes: [certainFix('Remove the white space', replaceSpan(spaces, ''))],
    });
  } else if (language ? value.includes('/') : value.indexOf('/') !== value.lastIndexOf('/')) {
    const message =
      'A / in a sent_id is kept for files that hold several languages. Write another character.';
    report('slash-in-sent-id', span, message, { fixes: rewrite(value.replaceAll('/', '-')) });
  }
}
