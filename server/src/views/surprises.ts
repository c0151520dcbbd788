/** Says in plain words what is marked about a sentence's order. */
import type { Surprise } from '../order/surprise';
import { dependentsOf, preorder, type Tree, type WordId } from '../tree/tree';
import { grouped, sideOf } from '../wording/figures';
import { isolate, quoteForm, shortenTo } from '../wording/forms';

const MOST_REASONS = 3;
const MOST_LETTERS = 40;
/** After the first, a reason must be less likely than this. */
const LIKELIEST_FURTHER_REASON = 0.1;
/** An excerpt starts this many words before the phrase, and has this many in all. */
const EXCERPT = { before: 6, words: 24 };

/** `“this” (obj) comes before its head “know”: 1 chance in 240.` */
export function describeSurprises({ words, heads }: Tree, surprises: readonly Surprise[]): string[] {
  const form = (word: WordId): string => quoteForm(shortenTo(MOST_LETTERS, words[word - 1].form));
  const named = (word: WordId): string => `${form(word)} (${words[word - 1].deprel})`;
  const describe = ({ kind, word, other, probability }: Surprise): string => {
    const place =
      kind === 'lift'
        ? `stands apart from its head ${form(heads[word])}, in the phrase of ${form(other)}`
        : `comes ${sideOf(word - other)} ${other === heads[word] ? `its head ${form(other)}` : named(other)}`;
    return `${named(word)} ${place}: 1 chance in ${grouped(Math.round(Number((1 / probability).toPrecision(2))))}.`;
  };
  return surprises
    .filter(({ probability }, index) => index === 0 || probability < LIKELIEST_FURTHER_REASON)
    .slice(0, MOST_REASONS)
    .map(describe);
}

/** `… and [this book] I have read`, for the phrase of `top`. */
export function excerptAround({ words, heads }: Tree, top: WordId): string {
  const phrase = new Set(preorder(dependentsOf(heads), top));
  let first = top;
  while (phrase.has(first - 1)) first--;
  const start = Math.max(first - 1 - EXCERPT.before, 0);
  const shown = words.slice(start, start + EXCERPT.words).map(({ form }, index) => {
    const word = start + index + 1;
    const bracket = (mark: string, neighbour: WordId): string =>
      phrase.has(word) && !phrase.has(neighbour) ? mark : '';
    return bracket('[', word - 1) + form + bracket(']', word + 1);
  });
  return isolate(
    [...(start > 0 ? ['…'] : []), ...shown, ...(start + shown.length < words.length ? ['…'] : [])].join(' '),
  );
}
