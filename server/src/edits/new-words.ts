/**
 * Annotates the words that an edit adds. When `del` (ADP, `case` of a noun) becomes `de el`, the treebank knows `de` as
 * an ADP, so `de` keeps the annotation. It knows `el` as the `det` of a noun after it, so `el` becomes that.
 */
import { joinList, splitList } from '../conllu/cell-lists';
import { isFilled, UNSPECIFIED } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import { attach, contentWordAt, isLabelled, placeholderRelation } from './arcs';
import { newRow, type Draft, type DraftRow } from './draft';
import { noteValues, splitMisc } from './misc';

export interface FormAnalysis extends Pick<DraftRow, 'lemma' | 'upos' | 'xpos' | 'feats'> {
  readonly count: number;
}

/** How the treebank annotates a form elsewhere. */
export interface FormPrecedents {
  /** The analyses that a form has had, the commonest first. */
  readonly analysesOf: (form: string) => readonly FormAnalysis[];
  /**
   * The commonest relation of a form with this UPOS to a head with that UPOS on that side, if it has had such a head.
   */
  readonly relationOf: (
    word: Pick<DraftRow, 'form' | 'upos'>,
    head: { readonly upos: string; readonly isBefore: boolean },
  ) => { readonly deprel: string; readonly count: number } | undefined;
}

export interface NewWordContext {
  readonly scheme: Scheme;
  readonly precedents?: FormPrecedents;
}

const PUNCTUATION = /^\p{P}+$/u;
/** An unknown form is likelier to be the whole's stem than a form that has the whole's UPOS less often than this. */
const SHARE_OF_UNKNOWN_FORM = 0.25;

/** Puts words with these forms in the place of one. The word itself lives on as one of them, with its arcs. */
export function replaceWithParts(
  draft: Draft,
  word: DraftRow,
  forms: readonly string[],
  context: NewWordContext,
): DraftRow[] {
  const { rows } = draft;
  const { form: wholeForm, lemma: wholeLemma } = word;
  const main = mainPartOf(rows, word, forms, context);
  const parts = forms.map((form, index) => (index === main ? word : newRow('word', { form })));
  word.form = forms[main];
  rows.splice(rows.indexOf(word), 1, ...parts);
  const added: DraftRow[] = [];
  for (const part of parts.filter((other) => other !== word).reverse()) {
    annotateNewWord(rows, part, word, context, added);
    if (wholeLemma === wholeForm && !isFilled(part.lemma)) part.lemma = part.form;
    added.push(part);
  }

  const usual = ordinaryAnalyses(word.form, context.precedents).find(({ upos }) => upos === word.upos);
  if (isFilled(wholeLemma) && isSameButForCase(wholeLemma, wholeForm))
    word.lemma = usual?.lemma ?? (wholeLemma === wholeForm ? word.form : word.form.toLowerCase());
  if (usual) {
    const hasMoved = (feature: string): boolean =>
      !splitList(usual.feats).includes(feature) &&
      added.some(({ feats }) => splitList(feats).includes(feature));
    word.feats = joinList(splitList(word.feats).filter((feature) => !hasMoved(feature)));
  }
  const isLemmaSure = [UNSPECIFIED, word.form, usual?.lemma].some((lemma) =>
    isSameButForCase(word.lemma, lemma),
  );
  const stale = splitMisc(parts, word, word.lemma !== wholeLemma);
  noteValues(draft, word, { stale: isLemmaSure ? stale : ['LEMMA', ...stale] });
  return parts;
}

/**
 * Annotates a word that is in `rows` as far as its neighbour is annotated: by precedent, or else with placeholders.
 * Its head is the neighbour, the neighbour's head, or one of `otherHeads`.
 */
export function annotateNewWord(
  rows: readonly DraftRow[],
  word: DraftRow,
  neighbour: DraftRow,
  { scheme, precedents }: NewWordContext,
  otherHeads: readonly DraftRow[] = [],
): void {
  const isTagged = isFilled(neighbour.upos);
  const analyses = isTagged ? ordinaryAnalyses(word.form, precedents) : [];
  const heads = [neighbour, ...otherHeads, ...(typeof neighbour.head === 'string' ? [] : [neighbour.head])];
  const arcs = analyses.flatMap((analysis) =>
    heads.flatMap((head) => {
      const isBefore = rows.indexOf(head) < rows.indexOf(word);
      const relation = precedents?.relationOf(
        { form: word.form, upos: analysis.upos },
        { upos: head.upos, isBefore },
      );
      return relation && relation.deprel !== 'goeswith' ? { analysis, head, ...relation } : [];
    }),
  );
  const arc = arcs.sort((a, b) => b.count - a.count).at(0);
  const isPunctuation = scheme !== 'other' && PUNCTUATION.test(word.form);
  const analysis = arc?.analysis ?? analyses.at(0);
  if (analysis) {
    const { lemma, upos, xpos, feats } = analysis;
    Object.assign(word, { lemma, upos, xpos, feats });
  } else if (isTagged) word.upos = isPunctuation ? 'PUNCT' : 'X';
  if (!isLabelled(neighbour)) return;
  if (arc) attach(word, arc.head, arc.deprel);
  else
    attach(
      word,
      contentWordAt(neighbour, scheme),
      isPunctuation && !isTagged ? 'punct' : placeholderRelation(word, scheme),
    );
}

/** The index of the part that keeps the whole's annotation: the one that most often has its UPOS, or else the first. */
function mainPartOf(
  rows: readonly DraftRow[],
  whole: DraftRow,
  forms: readonly string[],
  { precedents }: NewWordContext,
): number {
  // The pieces that `goeswith` joins must stay side by side.
  if (whole.deprel === 'goeswith') return 0;
  if (rows.some(({ head, deprel }) => head === whole && deprel === 'goeswith')) return forms.length - 1;
  const shares = forms.map((form) => {
    if (PUNCTUATION.test(form)) return whole.upos === 'PUNCT' ? 1 : -1;
    const analyses = isFilled(whole.upos) ? ordinaryAnalyses(form, precedents) : [];
    const alike = analyses.filter(({ upos }) => upos === whole.upos);
    return analyses.length === 0 ? SHARE_OF_UNKNOWN_FORM : casesOf(alike) / casesOf(analyses);
  });
  return shares.indexOf(Math.max(...shares));
}

/** A misspelling, and the head of a fixed expression, are no precedent for the form elsewhere. */
function ordinaryAnalyses(form: string, precedents: FormPrecedents | undefined): FormAnalysis[] {
  return precedents?.analysesOf(form).filter(({ feats }) => !/(^|\|)(Typo|ExtPos)=/.test(feats)) ?? [];
}

function casesOf(analyses: readonly FormAnalysis[]): number {
  return analyses.reduce((sum, { count }) => sum + count, 0);
}

function isSameButForCase(a: string, b: string | undefined): boolean {
  return a.toLowerCase() === b?.toLowerCase();
}
