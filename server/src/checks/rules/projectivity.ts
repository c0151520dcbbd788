import { cellSpan, type Row } from '../../conllu/row';
import { findNonProjectiveArcs } from '../../tree/projectivity';
import type { Heads } from '../../tree/tree';
import { ANY_SCHEME, defineRules, type Report } from '../rule';
import { listOf, nameOf } from '../wording';

export const PROJECTIVITY_RULES = defineRules(
  'Projectivity',
  { level: 2, schemes: ANY_SCHEME, guideline: 'u/overview/syntax.html' },
  { 'non-projective-arc': { severity: 'info', isOwn: true, explanation: 'An arc has a gap.' } },
);

export function checkProjectivity(
  words: readonly Row[],
  heads: Heads,
  report: Report<typeof PROJECTIVITY_RULES>,
): void {
  for (const { dependent, gap } of findNonProjectiveArcs(heads)) {
    const names = listOf(gap, 'and', (id) => nameOf(words[id - 1]));
    const related = gap.map((id) => ({ span: cellSpan(words[id - 1], 'FORM'), message: 'In the gap.' }));
    report(
      'non-projective-arc',
      cellSpan(words[dependent - 1], 'HEAD'),
      `Non-projective arc over ${names}.`,
      { related },
    );
  }
}
