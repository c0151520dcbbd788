import { nameOf } from '../wording/forms';
import { newRow, removeRow, type Draft, type DraftRow } from './draft';
import { removeToken } from './insert-delete';
import { mergeMisc, moveMiscToToken, noteValues } from './misc';
import { replaceWithParts, type NewWordContext } from './new-words';
import { isRefusal, refuseNonWord, type Refusal } from './result';
import { nextWord } from './split-merge';
import { multiwordTokenOf, NO_SPACE, ONE_SPACE, refuseForm, setSpacing, spacingOf } from './surface';

/** A written word becomes a token of several syntactic words: `del` of `de` and `el`. */
export function expandToToken(
  draft: Draft,
  word: DraftRow,
  forms: readonly string[],
  context: NewWordContext,
): DraftRow | Refusal {
  const { rows } = draft;
  const refusal = refuseNonWord(word) ?? forms.map(refuseForm).find(Boolean);
  if (refusal) return refusal;
  if (multiwordTokenOf(rows, word)) return { refusal: `${nameOf(word)} is in a multiword token already.` };
  if (/\s/.test(word.form))
    return { refusal: 'A multiword token cannot hold a space. Split the word instead.' };
  if (forms.length < 2) return { refusal: 'A multiword token needs at least two words.' };
  const token = newRow('multiword-token', { form: word.form });
  moveMiscToToken(word, token);
  rows.splice(rows.indexOf(word), 0, token);
  token.covers = replaceWithParts(draft, word, forms, context);
  return token.covers[0];
}

/** The token of `target` and the next become one multiword token. Either may be one already. */
export function joinInToken(draft: Draft, target: DraftRow): DraftRow | Refusal {
  const { rows } = draft;
  const first = multiwordTokenOf(rows, target) ?? target;
  const next = nextWord(rows, first.covers.at(-1) ?? first);
  if (isRefusal(next)) return next;
  const parts = [first, multiwordTokenOf(rows, next) ?? next];
  const form = parts[0].form + parts[1].form;
  if (/\s/.test(form)) return { refusal: 'A multiword token cannot hold a space.' };
  const covers = parts.flatMap((part) => (part.kind === 'word' ? [part] : part.covers));
  const token = first.kind === 'word' ? newRow('multiword-token', {}) : first;
  // A word keeps its own MISC, so the token merges with a copy. Between two words, only the spacing moves.
  const hasToken = parts.some((part) => part.kind !== 'word');
  const [left, right] = parts.map((part) => (part.kind === 'word' ? tokenOfOneWord(part) : part));
  const spacing = spacingOf(parts[1]);
  const values = hasToken ? mergeMisc([left, right], left, '', false) : {};
  Object.assign(token, { form, covers, misc: hasToken ? left.misc : token.misc });
  noteValues(draft, token, values);
  setSpacing(token, spacing);
  for (const word of covers) setSpacing(word, ONE_SPACE);
  if (parts[1].kind !== 'word') removeRow(rows, parts[1]);
  if (token !== first) rows.splice(rows.indexOf(first), 0, token);
  return token;
}

/**
 * A multiword token's words become tokens. Where they do not spell it, as in `de` and `el`, `# text` gets the words.
 */
export function dissolveToken(draft: Draft, target: DraftRow): DraftRow | Refusal {
  const { rows } = draft;
  const token = target.kind === 'multiword-token' ? target : multiwordTokenOf(rows, target);
  if (!token) return { refusal: `${nameOf(target)} is in no multiword token.` };
  const { covers } = token;
  const inside = covers.map((word) => word.form).join('') === token.form ? NO_SPACE : ONE_SPACE;
  removeToken(draft, token);
  for (const word of covers.slice(0, -1)) setSpacing(word, inside);
  return covers[0];
}

/** The token that a word would be on its own. */
function tokenOfOneWord(word: DraftRow): DraftRow {
  const token = newRow('multiword-token', { form: word.form });
  moveMiscToToken({ ...word }, token);
  return token;
}
