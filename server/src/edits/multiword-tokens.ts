import type { Scheme } from '../conllu/scheme';
import { nameOf } from '../wording/forms';
import { newRow, removeRow, type Draft, type DraftRow } from './draft';
import { newWordBeside } from './insert-delete';
import { isRefusal, refuseNonWord, type Refusal } from './result';
import { nextWord } from './split-merge';
import { multiwordTokenOf, NO_SPACE, ONE_SPACE, refuseForm, setSpacing, spacingOf } from './surface';

/** A written word becomes a token of several syntactic words: `del` of `de` and `el`. The first keeps its annotation. */
export function expandToToken(
  { rows }: Draft,
  word: DraftRow,
  forms: readonly string[],
  scheme: Scheme,
): DraftRow | Refusal {
  const refusal = refuseNonWord(word) ?? forms.map(refuseForm).find(Boolean);
  if (refusal) return refusal;
  if (multiwordTokenOf(rows, word)) return { refusal: `${nameOf(word)} is in a multiword token already.` };
  if (/\s/.test(word.form))
    return { refusal: 'A multiword token cannot hold a space. Split the word instead.' };
  if (forms.length < 2) return { refusal: 'A multiword token needs at least two words.' };
  const covers = [word, ...forms.slice(1).map((form) => newWordBeside(word, form, scheme))];
  const token = newRow('multiword-token', { form: word.form, covers });
  setSpacing(token, spacingOf(word));
  setSpacing(word, ONE_SPACE);
  word.form = forms[0];
  rows.splice(rows.indexOf(word), 1, token, ...covers);
  return word;
}

/** This token and the next become one multiword token. Either may be one already. */
export function joinInToken({ rows }: Draft, target: DraftRow): DraftRow | Refusal {
  const first = multiwordTokenOf(rows, target) ?? target;
  const next = nextWord(rows, first.covers.at(-1) ?? first);
  if (isRefusal(next)) return next;
  const parts = [first, multiwordTokenOf(rows, next) ?? next];
  const form = parts[0].form + parts[1].form;
  if (/\s/.test(form)) return { refusal: 'A multiword token cannot hold a space.' };
  const covers = parts.flatMap((part) => (part.kind === 'word' ? [part] : part.covers));
  const token = first.kind === 'word' ? newRow('multiword-token', {}) : first;
  Object.assign(token, { form, covers });
  setSpacing(token, spacingOf(parts[1]));
  for (const word of covers) setSpacing(word, ONE_SPACE);
  if (parts[1].kind !== 'word') removeRow(rows, parts[1]);
  if (token !== first) rows.splice(rows.indexOf(first), 0, token);
  return token;
}

/** A multiword token's words become tokens. Where they do not spell it, as in `de` and `el`, `# text` gets the words. */
export function dissolveToken({ rows }: Draft, target: DraftRow): DraftRow | Refusal {
  const token = target.kind === 'multiword-token' ? target : multiwordTokenOf(rows, target);
  if (!token) return { refusal: `${nameOf(target)} is in no multiword token.` };
  const { covers } = token;
  const inside = covers.map((word) => word.form).join('') === token.form ? NO_SPACE : ONE_SPACE;
  for (const word of covers) setSpacing(word, word === covers.at(-1) ? spacingOf(token) : inside);
  removeRow(rows, token);
  return covers[0];
}
