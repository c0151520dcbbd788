/** The comments that say a sentence again in other words or letters, such as `# text_en` and `# translit`. */
import { attributeIn } from '../conllu/cell-lists';
import { metadataComments, type MetadataComment, type Sentence } from '../conllu/sentence';
import { quote } from '../wording/forms';
import { listOf } from '../wording/lists';
import type { Draft, DraftRow } from './draft';
import { offsetInText, spellsTheSame, tokensOf } from './surface';

const TRANSLATION_KEY = /^text[^a-z]|_text$|^transl|^gloss/i;

export function translationsOf(sentence: Sentence): MetadataComment[] {
  return metadataComments(sentence).filter(({ key }) => TRANSLATION_KEY.test(key));
}

/** Tells the annotator that these comments may no longer fit the sentence, and why. */
export function noteTranslations(
  { sentence, notes }: Draft,
  reason: string,
  comments: readonly MetadataComment[] = translationsOf(sentence),
): void {
  if (comments.length > 0)
    notes.push(`Check ${listOf(comments, 'and', ({ key }) => quote(`# ${key}`))}: ${reason}.`);
}

/**
 * Cuts a transliteration where a sentence is cut, if the tokens' `Translit` spell it or it has the spaces of the text.
 * No translation can be cut, since its words come in another order.
 */
export function splitTransliteration(
  { key, value }: MetadataComment,
  parts: readonly (readonly DraftRow[])[],
  texts: readonly string[],
): [string, string] | undefined {
  if (!/translit/i.test(key)) return undefined;
  const [first, second] = parts.map((rows) =>
    tokensOf(rows)
      .map(({ form, misc }) => attributeIn(misc, 'Translit') ?? form)
      .join(''),
  );
  const chunks = value.split(/\s+/);
  const counts = texts.map((text) => text.split(/\s+/).length);
  const hasSameSpaces = chunks.length === counts[0] + counts[1];
  if (!hasSameSpaces && !spellsTheSame(value, first + second)) return undefined;
  const offset = offsetInText(
    value,
    spellsTheSame(value, first + second) ? first : chunks.slice(0, counts[0]).join(''),
  );
  return [value.slice(0, offset), value.slice(offset).trimStart()];
}
