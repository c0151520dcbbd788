/** Suspicious lemmas: the odd one among words with the same form, or among those with the same ending. */
import { isFilled } from '../../conllu/row';
import { addCount, commonestFirst, totalOf, type Counts } from '../../learning/counts';
import { foldCase } from '../../order/hide-order';
import { wordIds, type Tree, type Word } from '../../tree/tree';
import { entryOf } from '../evidence/trait-counts';
import { changesTo, type Measures, type Suspicion } from '../suspicion';
import { formOf, hasReliableForm, isPunctuation } from '../words';

const LONGEST_ENDING = 4;
/** How many cases the wider comparison counts for, beside those of the narrower one. */
const SMOOTHING = 1;
/** A lemma is suspicious if another is this many times as likely. */
const LEAST_ODDS = 1.5;
/**
 * A lemma that no word with this form has must follow from the usual rule for the ending. One that the treebank lacks
 * altogether may be no word, so it needs a sure rule, and only replaces a copy of the form.
 */
const [USUAL_RULE, SURE_RULE] = [0.5, 0.95];
const NOTHING: Counts = new Map();

interface LemmaVerdict {
  readonly lemma: string;
  readonly measures: Measures;
}

/** Counts all the words, so each estimate leaves out the word that it is about. */
export class LemmaCounts {
  /** Lemmas, by each of a word's `formKeys`. */
  readonly #lemmas = new Map<string, Map<string, number>>();
  /** The rules of distinct words, by each of their `endingKeys`. */
  readonly #rules = new Map<string, Map<string, number>>();
  /** Forms, by tag and lemma. */
  readonly #forms = new Map<string, Map<string, number>>();
  /** The `letterCaseOf` lemmas, by tag. */
  readonly #letterCases = new Map<string, Map<string, number>>();
  readonly #verdicts = new Map<string, LemmaVerdict | undefined>();

  add({ words }: Tree): void {
    for (const word of words) {
      if (!isFilled(word.lemma)) continue;
      const counts = formKeys(word).map((key) => addCount(countsAt(this.#lemmas, key), word.lemma));
      addCount(countsAt(this.#forms, `${word.upos}\t${word.lemma}`), formOf(word));
      addCount(countsAt(this.#letterCases, word.upos), letterCaseOf(word.lemma));
      if (counts.at(-1) === 1)
        for (const key of endingKeys(word)) addCount(countsAt(this.#rules, key), ruleOf(word));
    }
  }

  suspect(tree: Tree): Suspicion[] {
    return wordIds(tree.heads).flatMap((word) => {
      const cells = tree.words[word - 1];
      if (!isFilled(cells.lemma) || isPunctuation(cells) || !hasReliableForm(tree, word)) return [];
      const key = `${formKeys(cells).at(-1)}\t${cells.lemma}`;
      if (!this.#verdicts.has(key)) this.#verdicts.set(key, this.#judge(cells));
      const verdict = this.#verdicts.get(key);
      if (!verdict) return [];
      const changes = changesTo(tree, word, { LEMMA: verdict.lemma });
      return { kind: 'lemma', word, suggestions: [{ changes, measures: verdict.measures }] };
    });
  }

  #judge(word: Word): LemmaVerdict | undefined {
    const byForm = formKeys(word).map((key) => without(this.#lemmas.get(key), word.lemma));
    const byEnding = endingKeys(word).map((key) => without(this.#rules.get(key), ruleOf(word)));
    const [sameForm] = byForm;
    const otherForms = (lemma: string): number => {
      const forms = this.#forms.get(`${word.upos}\t${lemma}`) ?? NOTHING;
      return totalOf(forms) - (forms.get(formOf(word)) ?? 0);
    };
    const byRule = (lemma: string, levels = byEnding): number =>
      smooth(levels, ruleOf({ ...word, lemma }), 0.01);
    const probabilityOf = (lemma: string): number =>
      smooth(byForm, lemma, byRule(lemma) * (otherForms(lemma) > 0 ? 1 : 0.2));

    const rules = byEnding.flatMap((counts) => commonestFirst(counts).slice(0, 1));
    const candidates = new Set([
      ...sameForm.keys(),
      ...rules.flatMap(([rule]) => applyRule(rule, word.form) ?? []),
    ]);
    const lemma = [...candidates].sort((a, b) => probabilityOf(b) - probabilityOf(a)).at(0);
    if (lemma === undefined || lemma.normalize('NFC') === word.lemma.normalize('NFC')) return undefined;
    if (probabilityOf(lemma) < LEAST_ODDS * probabilityOf(word.lemma)) return undefined;
    if (this.#addsUnusualCapitals(word, lemma)) return undefined;

    const precedents = sameForm.get(lemma) ?? 0;
    if (precedents === 0) {
      const isRecased = foldCase(lemma) === foldCase(word.lemma);
      // A form in capitals says nothing against how its lemma is capitalised.
      if (isRecased && [lemma, word.lemma].every((each) => letterCaseOf(each) === 'kept')) return undefined;
      const isKnown = isRecased || otherForms(lemma) > 0;
      const isUnlemmatised = word.lemma === word.form && otherForms(word.lemma) === 0;
      if (byRule(lemma) < (isKnown ? USUAL_RULE : isUnlemmatised ? SURE_RULE : Infinity)) return undefined;
    } else if (precedents <= (sameForm.get(word.lemma) ?? 0) + 1) {
      // Of two lemmas that are equally common for a form, only the one with less support from other words is a finding.
      const levels = byEnding.map((counts) => without(counts, ruleOf({ ...word, lemma })));
      const supportOf = (each: string): number => (otherForms(each) + 1) * byRule(each, levels);
      if (supportOf(lemma) <= supportOf(word.lemma)) return undefined;
    }
    const onlyLowerCase = Number(lemma === foldCase(word.lemma));
    return { lemma, measures: { sameFormHasIt: Number(precedents > 0), onlyLowerCase } };
  }

  /** “Hidden” may be part of a name elsewhere, and that is no reason to write the adjective so. */
  #addsUnusualCapitals({ upos, lemma: annotated }: Word, lemma: string): boolean {
    const cases = this.#letterCases.get(upos) ?? NOTHING;
    return foldCase(lemma) === annotated && (cases.get('kept') ?? 0) < (cases.get('lower') ?? 0);
  }
}

function countsAt(map: Map<string, Map<string, number>>, key: string): Map<string, number> {
  return entryOf(map, key, () => new Map<string, number>());
}

/** From the widest comparison to the narrowest. */
function formKeys(word: Word): string[] {
  const tagged = `${formOf(word)}\t${word.upos}`;
  return [tagged, `${tagged}\t${word.feats}`, `${tagged}\t${word.feats}\t${word.form}`];
}

/** From the widest comparison to the narrowest. */
function endingKeys(word: Word): string[] {
  const form = formOf(word);
  const tagged = `${word.upos}\t${form === word.form}`;
  const endings = Array.from({ length: Math.min(LONGEST_ENDING, form.length) }, (_, at) =>
    form.slice(-at - 1),
  );
  return [tagged, ...['', ...endings].map((ending) => `${tagged}\t${word.feats}\t${ending}`)];
}

/** Whether the lemma keeps the form's capitals, what is cut from the form's end, and what is added: `lower`, `ies`, `y`. */
function ruleOf({ form, lemma }: Word): string {
  const letterCase = letterCaseOf(lemma);
  const start = letterCase === 'lower' ? foldCase(form) : form;
  let stem = 0;
  while (stem < start.length && start[stem] === lemma[stem]) stem++;
  return [letterCase, start.slice(stem), lemma.slice(stem)].join('\t');
}

function letterCaseOf(lemma: string): 'lower' | 'kept' {
  return lemma === foldCase(lemma) ? 'lower' : 'kept';
}

function applyRule(rule: string, form: string): string | undefined {
  const [letterCase, cut, added] = rule.split('\t');
  const start = letterCase === 'lower' ? foldCase(form) : form;
  return start.length > cut.length && start.endsWith(cut)
    ? start.slice(0, start.length - cut.length) + added
    : undefined;
}

function without(counts: Counts = NOTHING, own: string): Counts {
  const others = new Map(counts);
  if (addCount(others, own, -1) <= 0) others.delete(own);
  return others;
}

/** The share of `key` in the last of `levels`, where each level falls back on the one before it. */
function smooth(levels: readonly Counts[], key: string, prior: number): number {
  return levels.reduce(
    (wider, counts) => ((counts.get(key) ?? 0) + SMOOTHING * wider) / (totalOf(counts) + SMOOTHING),
    prior,
  );
}
