import { UNSPECIFIED } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import { nameOf } from '../wording/forms';
import { moveDependents } from './arcs';
import { hasSpaceAfter, joinList, parseAttribute, parseAttributes, splitList } from '../conllu/cell-lists';
import { dominates, indexAfter, isAttached, removeRow, wordsOf, type Draft, type DraftRow } from './draft';
import { removeFromToken, newWordBeside } from './insert-delete';
import { isRefusal, refuseNonWord, type Refusal } from './result';
import { multiwordTokenOf, NO_SPACE, ONE_SPACE, setSpacing, spacingOf } from './surface';

/** Cuts the form at `offset`. The first part keeps the annotation, and the second depends on it. */
export function splitWord(
  { rows }: Draft,
  first: DraftRow,
  offset: number,
  scheme: Scheme,
): DraftRow | Refusal {
  const refusal = refuseNonWord(first);
  if (refusal) return refusal;
  const { form, lemma } = first;
  const [before, after] = [form.slice(0, offset).trimEnd(), form.slice(offset).trimStart()];
  if (offset <= 0 || before === '' || after === '' || /^[\p{M}\uDC00-\uDFFF]/u.test(after)) {
    return { refusal: `${nameOf(first)} can only be split between two of its letters.` };
  }
  const second = newWordBeside(first, after, scheme);
  first.form = before;
  if (lemma === form) [first.lemma, second.lemma] = [before, after];
  const token = multiwordTokenOf(rows, first);
  if (token) token.covers = token.covers.toSpliced(token.covers.indexOf(first) + 1, 0, second);
  else {
    setSpacing(second, spacingOf(first));
    setSpacing(first, before + after === form ? NO_SPACE : ONE_SPACE);
  }
  rows.splice(rows.indexOf(first) + 1, 0, second);
  return second;
}

/** The word that is higher in the tree gives its annotation. A space between the two stays in the form. */
export function mergeWithNext({ rows }: Draft, first: DraftRow): DraftRow | Refusal {
  const second = nextWord(rows, first);
  if (isRefusal(second)) return second;
  const token = multiwordTokenOf(rows, first);
  if (token !== multiwordTokenOf(rows, second)) {
    return { refusal: 'Words cannot be merged across the edge of a multiword token. Dissolve it first.' };
  }
  const space = !token && hasSpaceAfter(first.misc) ? ' ' : '';
  const form = token?.covers.length === 2 ? token.form : first.form + space + second.form;
  const secondLeads = dominates(rows, second, first) || (!isAttached(first) && isAttached(second));
  const lemmasAreForms = first.lemma === first.form && second.lemma === second.form;
  if (secondLeads) takeAnnotation(first, second);
  if (lemmasAreForms && first.lemma !== UNSPECIFIED) first.lemma = form;
  first.form = form;
  setSpacing(first, spacingOf(second));
  first.misc = mergeMisc(first.misc, second.misc);
  moveDependents(rows, second, first);
  if (token) removeFromToken(rows, token, second);
  removeRow(rows, second);
  return first;
}

export function nextWord(rows: readonly DraftRow[], word: DraftRow): DraftRow | Refusal {
  const next = wordsOf(rows.slice(indexAfter(rows, word))).at(0);
  return refuseNonWord(word) ?? next ?? { refusal: `${nameOf(word)} is the last word of its sentence.` };
}

function takeAnnotation(word: DraftRow, from: DraftRow): void {
  const { lemma, upos, xpos, feats, head, deprel, deps } = from;
  Object.assign(word, { lemma, upos, xpos, feats, deprel });
  word.head = head === word ? UNSPECIFIED : head;
  word.deps = deps.filter((dependency) => dependency.head !== word);
}

/** The first word's attributes, and those that only the second has. */
function mergeMisc(first: string, second: string): string {
  const names = new Set(parseAttributes(first).map(({ name }) => name));
  const others = splitList(second).filter((item) => !names.has(parseAttribute(item).name));
  return joinList([...splitList(first), ...others]);
}
