import { cellSpan, UNSPECIFIED, type Row } from '../../conllu/row';
import { findCycles, NO_HEAD, rootsOf, type Heads } from '../../tree/tree';
import { ANY_SCHEME, defineRules, UD_AND_SUD, type Report } from '../rule';
import { countOf, listOf, nameOf, quote } from '../wording';

export const HEAD_RULES = defineRules(
  'The tree',
  { level: 2, schemes: ANY_SCHEME, guideline: 'format.html#syntactic-annotation' },
  {
    'unfinished-sentence': { severity: 'warning', isOwn: true, explanation: 'Some words have no head yet.' },
    'unknown-head': { explanation: 'HEAD names a word of the same sentence.' },
    'non-tree': { explanation: 'Following the heads from any word leads to the root, never in a circle.' },
    'multiple-roots': { schemes: UD_AND_SUD, explanation: 'Exactly one word has HEAD 0.' },
  },
);

export function checkHeads(words: readonly Row[], heads: Heads, report: Report<typeof HEAD_RULES>): void {
  const open = words.filter((word) => word.head === UNSPECIFIED);
  if (open.length > 0) {
    report(
      'unfinished-sentence',
      cellSpan(open[0], 'HEAD'),
      `No HEAD yet for ${countOf(open.length, 'word')}.`,
    );
  }
  words.forEach((word, index) => {
    if (heads[index + 1] !== NO_HEAD || word.head === UNSPECIFIED) return;
    report('unknown-head', cellSpan(word, 'HEAD'), `There is no word ${quote(word.head)}.`);
  });
  for (const cycle of findCycles(heads)) {
    const names = listOf(cycle, 'and', (id) => nameOf(words[id - 1]));
    report('non-tree', cellSpan(words[cycle[0] - 1], 'HEAD'), `The heads of ${names} go in a circle.`);
  }
  const roots = rootsOf(heads);
  if (roots.length > 1) report('multiple-roots', cellSpan(words[roots[1] - 1], 'HEAD'), 'A second root.');
}
