/** How a suggestion is explained, in completion and in the pickers alike. */
import { isFilled, type Row } from '../../conllu/row';
import type { ValueShare } from '../../lexicon/suggestions';
import { grouped } from '../../wording/figures';
import { isolate } from '../../wording/forms';

/** "12 of 14 for this form". */
export function describeEvidence(evidence: ValueShare | undefined): string {
  if (!evidence) return '';
  const { count, total, context } = evidence;
  return context === ''
    ? `${grouped(count)} in all`
    : `${grouped(count)} of ${grouped(total)} for ${context}`;
}

/** A head as it is shown: its ID, and then its word. No row stands for the root. */
export function describeHead(head: Row | undefined): { id: string; word: string; tag: string } {
  if (!head) return { id: '0', word: 'root', tag: '' };
  return { id: head.id, word: isolate(head.form), tag: isFilled(head.upos) ? head.upos : '' };
}
