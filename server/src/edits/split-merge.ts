import { hasSpaceAfter, joinFeatures, splitList } from '../conllu/cell-lists';
import { STANDARD_COLUMN_NAMES } from '../conllu/columns';
import { isFilled } from '../conllu/row';
import { setOf } from '../conllu/universal';
import { nameOf } from '../wording/forms';
import { moveDependents } from './arcs';
import { dominates, indexAfter, isAttached, removeRow, wordsOf, type Draft, type DraftRow } from './draft';
import { removeFromToken } from './insert-delete';
import { mergeMisc, noteValues, redirectMisc } from './misc';
import { replaceWithParts, type NewWordContext } from './new-words';
import { isRefusal, refuseNonWord, type Refusal } from './result';
import { multiwordTokenOf, NO_SPACE, setSpacing } from './surface';

const FUNCTION_TAGS = setOf('ADP AUX CCONJ DET PART SCONJ');
const STANDARD_COLUMNS = new Set<string>(STANDARD_COLUMN_NAMES);
/** The one feature that a merged word takes from either of its parts. */
const TYPO = 'Typo=Yes';

/** Cuts the form at `offset`. Gives the new word. */
export function splitWord(
  draft: Draft,
  word: DraftRow,
  offset: number,
  context: NewWordContext,
): DraftRow | Refusal {
  const refusal = refuseNonWord(word);
  if (refusal) return refusal;
  const { form } = word;
  const [before, after] = [form.slice(0, offset).trimEnd(), form.slice(offset).trimStart()];
  if (offset <= 0 || before === '' || after === '' || /^[\p{M}\uDC00-\uDFFF]/u.test(after)) {
    return { refusal: `${nameOf(word)} can only be split between two of its letters.` };
  }
  const token = multiwordTokenOf(draft.rows, word);
  const [first, second] = replaceWithParts(draft, word, [before, after], context);
  if (token) token.covers = token.covers.toSpliced(token.covers.indexOf(word), 1, first, second);
  else if (before + after === form) setSpacing(first, NO_SPACE);
  return word === first ? second : first;
}

/**
 * Merges a word with the next. One keeps its annotation, and takes the other's dependents. A space between them stays
 * in the form.
 */
export function mergeWithNext(draft: Draft, first: DraftRow): DraftRow | Refusal {
  const { rows } = draft;
  const second = nextWord(rows, first);
  if (isRefusal(second)) return second;
  const token = multiwordTokenOf(rows, first);
  if (token !== multiwordTokenOf(rows, second)) {
    return { refusal: 'Words cannot be merged across the edge of a multiword token. Dissolve it first.' };
  }
  const gap = !token && hasSpaceAfter(first.misc) ? ' ' : '';
  const form = token?.covers.length === 2 ? token.form : first.form + gap + second.form;
  const [kept, merged] = isMainWord(rows, second, first) ? [second, first] : [first, second];
  const areLemmasJoined = [first, second].every((word) => isFilled(word.lemma) && word.lemma === word.form);
  const misc = mergeMisc([first, second], kept, gap, areLemmasJoined);
  if (splitList(merged.feats).includes(TYPO))
    kept.feats = joinFeatures([...new Set([...splitList(kept.feats), TYPO])]);
  if (areLemmasJoined) kept.lemma = merged.lemma = form;
  const removed = [...lostCells(merged, kept), ...misc.removed];
  kept.form = form;
  noteValues(draft, kept, { stale: misc.stale, removed });
  redirectMisc(draft, merged, kept);
  moveDependents(rows, merged, kept);
  if (token) removeFromToken(draft, token, merged);
  removeRow(rows, merged);
  return kept;
}

export function nextWord(rows: readonly DraftRow[], word: DraftRow): DraftRow | Refusal {
  const next = wordsOf(rows.slice(indexAfter(rows, word))).at(0);
  return refuseNonWord(word) ?? next ?? { refusal: `${nameOf(word)} is the last word of its sentence.` };
}

/** The main word of two is the higher in the tree. If neither is above the other, it is the one with more content. */
function isMainWord(rows: readonly DraftRow[], word: DraftRow, other: DraftRow): boolean {
  if (dominates(rows, other, word)) return false;
  return dominates(rows, word, other) || contentRankOf(word) > contentRankOf(other);
}

/** From 0 for a word with no head, through punctuation, placeholders and function words, to 4 for a content word. */
function contentRankOf(word: DraftRow): number {
  const { upos, deprel } = word;
  const ranks = [
    !isAttached(word),
    deprel === 'punct',
    upos === 'X' || deprel === 'dep',
    FUNCTION_TAGS.has(upos),
    true,
  ];
  return ranks.indexOf(true);
}

/**
 * The lemma, tags, features and CoNLL-U Plus cells that the merged word had and the kept one lacks, apart from
 * placeholders.
 */
function lostCells(merged: DraftRow, kept: DraftRow): string[] {
  const valuesOf = ({ lemma, upos, xpos, feats, source }: DraftRow): string[] => [
    lemma,
    upos,
    xpos,
    ...splitList(feats),
    ...(source?.cells.filter((_, index) => !STANDARD_COLUMNS.has(source.columns.names[index])) ?? []),
  ];
  const lost = valuesOf(merged).filter(
    (value) => isFilled(value) && !['X', '*', ...valuesOf(kept)].includes(value),
  );
  return [...new Set(lost)];
}
