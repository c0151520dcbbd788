/** Names a finding without its numbers, so that the name outlasts edits around it and no edit to what it is about. */
import { hashText } from '../learning/hash';
import type { FindingKind, FindingPattern, FindingText } from '../protocol/findings';
import { wordIds, type Tree, type WordId } from '../tree/tree';
import { groupKeyOf } from './finding-pattern';
import { cellOf } from './suspicion';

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

/** A finding of any other kind. The fields that `ArcName` has too mean the same. */
export interface CellName extends Pick<ArcName, 'sentId' | 'sentence' | 'form' | 'occurrence'> {
  readonly kind: Exclude<FindingKind, 'arc'>;
  /** The first cell that the suggestion would change, as annotated. */
  readonly value: string;
}

export type FindingName = ArcName | CellName;

/** One finding is right as annotated, or all those with a pattern follow the treebank's convention. */
export type Dismissal = FindingName | FindingPattern;

export function nameFinding(
  tree: Tree,
  { kind, word, changes }: Pick<FindingText, 'kind' | 'word' | 'changes'>,
  sentId: string | undefined,
): FindingName {
  if (kind === 'arc') return nameArc(tree, word, sentId);
  const [{ column }] = changes;
  const { form } = tree.words[word - 1];
  const value = cellOf(tree, word, column);
  const alike = wordIds(tree.heads).filter(
    (other) => other <= word && tree.words[other - 1].form === form && cellOf(tree, other, column) === value,
  );
  return { sentId, sentence: hashForms(tree), kind, form, value, occurrence: alike.length };
}

export function isDismissedBy(
  dismissals: readonly Dismissal[],
  { name, text }: { readonly name: FindingName; readonly text: Pick<FindingText, 'pattern'> },
): boolean {
  return dismissals.some((each) => isSameDismissal(each, 'sentence' in each ? name : text.pattern));
}

export function isSameDismissal(a: Dismissal, b: Dismissal): boolean {
  if (!('sentence' in a)) return !('sentence' in b) && groupKeyOf(a) === groupKeyOf(b);
  if (!('sentence' in b) || a.form !== b.form || a.occurrence !== b.occurrence) return false;
  if (a.sentence !== b.sentence && (a.sentId === undefined || a.sentId !== b.sentId)) return false;
  if ('kind' in a) return 'kind' in b && a.kind === b.kind && a.value === b.value;
  return !('kind' in b) && looksAlike(a, b);
}

export function hashForms({ words }: Pick<Tree, 'words'>): string {
  return (hashText(words.map(({ form }) => form).join('\t')) >>> 0).toString(16).padStart(8, '0');
}

export function nameArc(tree: Tree, word: WordId, sentId: string | undefined): ArcName {
  const own = describeArc(tree, word);
  const alike = wordIds(tree.heads).filter(
    (other) =>
      other <= word && tree.words[other - 1].form === own.form && looksAlike(describeArc(tree, other), own),
  );
  return { sentId, sentence: hashForms(tree), ...own, occurrence: alike.length };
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
