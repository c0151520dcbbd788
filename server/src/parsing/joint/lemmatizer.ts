/** A word's lemma, by the change that the known words with the longest same ending go through. */
import { UNSPECIFIED } from '../../conllu/row';
import { addCount } from '../../learning/counts';

/** A form, the number of its analysis (UPOS and FEATS), its lemma, and how often they stood together. */
export type LemmaEntry = [form: string, analysis: number, lemma: string, count: number];

export type Lemmatizer = (form: string, analysis: number) => string;

interface Rule {
  readonly lowersCase: boolean;
  readonly lettersCut: number;
  readonly ending: string;
}

const LONGEST_ENDING = 6;

export function createLemmatizer(
  entries: readonly LemmaEntry[],
  uposOf: (analysis: number) => string,
): Lemmatizer {
  /** From the most telling to the least. `letters` says how much of the form each one vouches for. */
  const keysOf = (form: string, analysis: number): { key: string; letters: number }[] => {
    const lower = form.toLowerCase();
    const keys = [analysis, uposOf(analysis), ''].map((tag) => ({
      key: `${tag}\t\t${lower}`,
      letters: Infinity,
    }));
    for (const tag of [analysis, uposOf(analysis)]) {
      for (let letters = Math.min(LONGEST_ENDING, lower.length - 1); letters >= 0; letters--) {
        keys.push({ key: `${tag}\t${lower.slice(lower.length - letters)}`, letters });
      }
    }
    return keys;
  };

  const best = new Map<string, { rule: Rule; count: number }>();
  const counts = new Map<string, number>();
  for (const [form, analysis, lemma, tokens] of entries) {
    const rule = ruleOf(form, lemma);
    for (const { key, letters } of keysOf(form, analysis)) {
      if (rule.lettersCut > letters) continue;
      // An unseen word is more like the many rare words with its ending than like one common word.
      const counted = `${key}\t${Number(rule.lowersCase)}${rule.lettersCut}\t${rule.ending}`;
      const count = addCount(counts, counted, letters === Infinity ? tokens : 1);
      if (count > (best.get(key)?.count ?? 0)) best.set(key, { rule, count });
    }
  }

  return (form, analysis) => {
    if (entries.length === 0) return UNSPECIFIED;
    const rule = keysOf(form, analysis).reduce<Rule | undefined>(
      (found, { key }) => found ?? best.get(key)?.rule,
      undefined,
    );
    return (rule && applyRule(rule, form)) || form || UNSPECIFIED;
  };
}

function ruleOf(form: string, lemma: string): Rule {
  const lowersCase = lemma === lemma.toLowerCase();
  const [from, to] = [Array.from(lowersCase ? form.toLowerCase() : form), Array.from(lemma)];
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return { lowersCase, lettersCut: from.slice(shared).join('').length, ending: to.slice(shared).join('') };
}

function applyRule({ lowersCase, lettersCut, ending }: Rule, form: string): string {
  const stem = lowersCase ? form.toLowerCase() : form;
  return (stem.slice(0, Math.max(0, stem.length - lettersCut)) + ending).trim().normalize('NFC');
}
