/** A comment that was probably meant as the sent_id or the text, such as `# sent-id: 5`. */
import type { Sentence } from '../conllu/sentence';
import { lineSpan, type Span } from '../conllu/span';
import { setOf } from '../conllu/universal';
import { replaceSpan } from '../edits/text-edit';
import { nearestNames } from '../wording/suggestions';
import { likelyFix, type Fix } from './problem';

/** In small letters, and with nothing between their words. */
const OTHER_NAMES = {
  sent_id: setOf('sentid sentenceid sentence sid id'),
  text: setOf('text txt sent sentence sentencetext senttext rawtext'),
};

export function findNearComment(
  { comments }: Sentence,
  key: 'sent_id' | 'text',
): { span: Span; fix: Fix } | undefined {
  for (const comment of comments) {
    const parts =
      /^#[#\s]*([a-z][\w .-]{0,20}?)\s*[=:]\s*(\S.*)/is.exec(comment.text) ??
      /^#[#\s]*(text|sent.?id)\s+(\S.*)/is.exec(comment.text);
    if (!parts) continue;
    const [, written, value] = parts;
    const name = written.toLowerCase().replace(/[^a-z]/g, '');
    // `text_en` is a translation, and `# sentence = 12` a number.
    const isSlip = !/^text[_ .-]/i.test(written) && nearestNames(name, [key.replace('_', '')]).length > 0;
    const fitsKey = !['sent', 'sentence'].includes(name) || /^\S*\d\S*$/.test(value) === (key === 'sent_id');
    if (!fitsKey || !(OTHER_NAMES[key].has(name) || isSlip)) continue;
    const keySpan = { line: comment.line, start: 0, end: comment.text.length - value.length };
    return {
      span: lineSpan(comment),
      fix: likelyFix(`Make it “# ${key} =”`, replaceSpan(keySpan, `# ${key} = `)),
    };
  }
  return undefined;
}
