/** What the tokeniser learns from: a treebank's sentences, as the tokens that spell them. */
import { hasSpaceAfter } from '../conllu/cell-lists';
import { isFilled } from '../conllu/row';
import { metadata, type Sentence } from '../conllu/sentence';
import type { Token } from '../edits/plain-text';
import { spellsTheSame } from '../edits/surface';
import { SentenceGraph } from '../tree/graph';

export type Precedent = readonly Token[];

/** Two tokens, with a line break between them, that are written without a space in any language. */
const USUALLY_UNSPACED =
  /[\p{Ps}\p{Pi}]\n|\n[\p{Pe}\p{Pf}.,;:!?。，、]|\n[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Tibt}]/u;

/**
 * Only a sentence whose annotation has begun is a precedent. Any other may be the tokeniser's own work, which nobody
 * has corrected yet. Reading stops after `mostCharacters` of text.
 */
export function readPrecedents(sentences: Iterable<Sentence>, mostCharacters: number): Precedent[] {
  const precedents: Precedent[] = [];
  let characters = 0;
  for (const sentence of sentences) {
    if (!isPrecedent(sentence)) continue;
    const tokens = tokensOf(sentence);
    precedents.push(tokens);
    characters += tokens.reduce((sum, { form }) => sum + form.length, 0);
    if (characters > mostCharacters) break;
  }
  const recordsSpacing = precedents.some((tokens) => tokens.slice(0, -1).some(({ isSpaced }) => !isSpaced));
  return recordsSpacing ? precedents : precedents.map(withUsualSpacing);
}

function isPrecedent({ words, rows, strays }: Sentence): boolean {
  const annotated = words.filter(({ upos, head }) => isFilled(upos) || isFilled(head));
  return (
    2 * annotated.length > words.length &&
    strays.length === 0 &&
    rows.every(({ hasAllColumns, form }) => hasAllColumns && form.trim() !== '')
  );
}

/** The spaces are those of `# text` if the tokens spell it, and otherwise those of `SpaceAfter`. */
function tokensOf(sentence: Sentence): Token[] {
  const { multiwordTokens } = new SentenceGraph(sentence);
  const wordsOfToken = new Map(multiwordTokens.map(({ row, words }) => [row, words.map((word) => word.row)]));
  const covered = new Set([...wordsOfToken.values()].flat());
  const rows = sentence.rows.filter((row) => row.kind !== 'empty-node' && !covered.has(row));
  const forms = rows.map(({ form }) => tidy(form));
  const text = tidy(metadata(sentence, 'text') ?? '');
  const hasText = spellsTheSame(text, forms.join(''));
  let end = 0;
  return rows.map((row, index) => {
    const form = forms[index];
    end = hasText ? text.indexOf(form, end) + form.length : 0;
    const words = wordsOfToken.get(row)?.map((word) => tidy(word.form)) ?? [];
    return {
      form,
      words: words.length > 1 && !words.includes('') && !form.includes(' ') ? words : [],
      isSpaced: hasText ? text[end] === ' ' : hasSpaceAfter(row.misc),
    };
  });
}

/** A treebank with a space after every token would otherwise teach that only a space ends one. */
function withUsualSpacing(tokens: Precedent): Precedent {
  return tokens.map((token, index) => ({
    ...token,
    isSpaced: !USUALLY_UNSPACED.test(`${token.form}\n${tokens.at(index + 1)?.form ?? ''}`),
  }));
}

/** Composed, with single spaces, and with none at the ends. */
export function tidy(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  return text
    .normalize('NFC')
    .replace(/[\s\u0085]+/g, ' ')
    .trim();
}

/** Letter case and the shape of an apostrophe make no difference to a precedent. The length stays the same. */
export function fold(text: string): string {
  const folded = text.toLowerCase();
  return (folded.length === text.length ? folded : text).replace(/[’ʼ]/g, "'");
}
