/** Names an arc without its numbers, so that the name outlasts edits around it and no edit to it. */
import { hashText } from '../learning/hash';
import { wordIds, type Tree, type WordId } from '../tree/tree';

export interface ArcName {
  readonly sentId?: string;
  /** A hash of the sentence's forms. Either this or the sent_id finds the sentence. */
  readonly sentence: string;
  readonly form: string;
  readonly deprel: string;
  /** The head's form. */
  readonly head: string;
  /** The head is the first, second, … word with its form after the dependent; if negative, before it. */
  readonly headRank: number;
  /** From 1, among the sentence's arcs that are alike in all of the above. */
  readonly occurrence: number;
}

export function hashForms({ words }: Pick<Tree, 'words'>): string {
  return (hashText(words.map(({ form }) => form).join('\t')) >>> 0).toString(16).padStart(8, '0');
}

/** `word` is not a root. */
export function nameArc(tree: Tree, word: WordId, sentId: string | undefined): ArcName {
  const own = describeArc(tree, word);
  const alike = wordIds(tree.heads).filter(
    (other) =>
      other <= word && tree.words[other - 1].form === own.form && looksAlike(describeArc(tree, other), own),
  );
  return { sentId, sentence: hashForms(tree), ...own, occurrence: alike.length };
}

export function isSameArc(a: ArcName, b: ArcName): boolean {
  const isSameSentence = a.sentence === b.sentence || (a.sentId !== undefined && a.sentId === b.sentId);
  return isSameSentence && looksAlike(a, b) && a.occurrence === b.occurrence;
}

type Looks = Pick<ArcName, 'form' | 'deprel' | 'head' | 'headRank'>;

function describeArc({ words, heads }: Tree, word: WordId): Looks {
  const formOf = (id: WordId): string => (id > 0 ? words[id - 1].form : '');
  const head = heads[word];
  const step = Math.sign(head - word);
  let headRank = step;
  for (let between = word + step; between !== head; between += step) {
    if (formOf(between) === formOf(head)) headRank += step;
  }
  return { form: formOf(word), deprel: words[word - 1].deprel, head: formOf(head), headRank };
}

function looksAlike(a: Looks, b: Looks): boolean {
  return a.form === b.form && a.deprel === b.deprel && a.head === b.head && a.headRank === b.headRank;
}
