import { isParserInput } from '../../conllu/columns';
import { holdsPlaceholder } from '../../conllu/placeholders';
import { cellSpan, UNSPECIFIED, type Row } from '../../conllu/row';
import type { Scheme } from '../../conllu/scheme';
import type { Sentence } from '../../conllu/sentence';
import { ROOT_RELATION } from '../../conllu/universal';
import { findCycles, needsSingleRoot, NO_HEAD, rootsOf, type Heads, type WordId } from '../../tree/tree';
import { counted } from '../../wording/figures';
import { nameOf, quote } from '../../wording/forms';
import { listOf } from '../../wording/lists';
import { fixesFromDeps, fixesOfBadHead, fixesOfRoots } from '../head-fixes';
import type { Fix } from '../problem';
import { ANY_SCHEME, defineRules, UD_AND_SUD, type Report } from '../rule';
import { placesOf } from '../wording';
import { isIllSpaced } from './columns';

const OTHER_HEAD = {
  likelyFix: 'Takes the head from DEPS, or else a number one slip away, or else the root.',
};
/** A fix costs a pass over the sentence, and one with more broken heads than this needs more than a fix. */
const MAX_PROBLEMS_WITH_FIXES = 10;

export const HEAD_RULES = defineRules(
  'The tree',
  { level: 2, schemes: ANY_SCHEME, guideline: 'format.html#syntactic-annotation' },
  {
    'unfinished-sentence': {
      severity: 'warning',
      isOwn: true,
      explanation:
        'Some words still have `_` for their HEAD, DEPREL or UPOS. This is said once for the sentence, and is an error under `--strict`.',
    },
    'invalid-head': {
      ...OTHER_HEAD,
      explanation: 'HEAD is a word’s number or 0, never a range or an empty node.',
    },
    'unknown-head': { ...OTHER_HEAD, explanation: 'HEAD names a word of the same sentence.' },
    'head-self-loop': { ...OTHER_HEAD, explanation: 'No word is its own head.' },
    'non-tree': {
      explanation: 'Following the heads from any word leads to the root, never in a circle.',
      likelyFix: 'Takes a head from DEPS, where that differs.',
    },
    'multiple-roots': {
      schemes: UD_AND_SUD,
      explanation: 'Exactly one word has HEAD 0.',
      likelyFix: 'Takes a head from DEPS, or else attaches one root to the other.',
    },
  },
);
type ReportHead = Report<typeof HEAD_RULES>;

/** Outside UD and SUD, a treebank may well have no tags or no labels. */
export function checkFinished({ words }: Sentence, needsLabels: boolean, report: ReportHead): void {
  if (isParserInput(words[0].columns)) {
    const message =
      'This sentence is not finished. The file has no columns for arcs yet, and “stemma parse” adds them.';
    report('unfinished-sentence', cellSpan(words[0], 'ID'), message);
    return;
  }
  if (
    !words.some(
      (word) => word.head === UNSPECIFIED || word.deprel === UNSPECIFIED || word.upos === UNSPECIFIED,
    )
  )
    return;
  const cells = [
    ['HEAD', 'head'],
    ['DEPREL', 'deprel'],
    ['UPOS', 'upos'],
  ] as const;
  const gaps = cells
    .slice(0, needsLabels ? cells.length : 1)
    .filter(([column]) => words[0].columns.index[column] >= 0)
    .map(([column, key]) => ({
      column,
      open: words.filter((word) => word[key] === UNSPECIFIED && word.hasAllColumns && word.kind === 'word'),
    }))
    .filter(({ open }) => open.length > 0);
  if (gaps.length === 0) return;
  const [first, ...related] = gaps.flatMap(({ column, open }) => placesOf(open, column, `has no ${column}.`));
  const missing = listOf(gaps, 'and', ({ column, open }) => `${column} for ${counted(open.length, 'word')}`);
  const cause = holdsPlaceholder(words[0])
    ? ' HEAD holds only placeholders, as from a tool that has not parsed.'
    : '';
  report('unfinished-sentence', first.span, `This sentence is not finished. It lacks ${missing}.${cause}`, {
    related,
  });
}

/** Says whether every word reaches the root. */
export function checkHeads(sentence: Sentence, heads: Heads, scheme: Scheme, report: ReportHead): boolean {
  const { words } = sentence;
  let problems = 0;
  const limited = (fixesOf: () => Fix[]): Fix[] => (problems++ < MAX_PROBLEMS_WITH_FIXES ? fixesOf() : []);
  const otherHeads = (word: Row): { fixes: Fix[] } => ({
    fixes: limited(() => fixesOfBadHead(sentence, word, scheme)),
  });
  words.forEach((word, index) => {
    if (heads[index + 1] !== NO_HEAD || word.head === UNSPECIFIED || !word.hasAllColumns) return;
    const span = cellSpan(word, 'HEAD');
    const choices = `HEAD must be a word’s number, from 1 to ${words.length}, or 0 for the root.`;
    if (/^[1-9]\d*$/.test(word.head))
      report('unknown-head', span, `There is no word ${quote(word.head)}. ${choices}`, otherHeads(word));
    else if (!isIllSpaced(word.head))
      report('invalid-head', span, `${choices} It cannot be ${quote(word.head)}.`, otherHeads(word));
  });
  const wordAt = (id: WordId): Row => words[id - 1];
  const cycles = findCycles(heads);
  for (const cycle of cycles) {
    const span = cellSpan(wordAt(cycle[0]), 'HEAD');
    const names = listOf(cycle.map(wordAt), 'and', nameOf);
    if (cycle.length === 1)
      report(
        'head-self-loop',
        span,
        `${names} is its own head. Give it another word, or 0 for the root.`,
        otherHeads(wordAt(cycle[0])),
      );
    else {
      report('non-tree', span, `The heads of ${names} go in a circle. One of them needs a head outside it.`, {
        related: placesOf(cycle.slice(1).map(wordAt), 'HEAD', 'is in the circle.'),
        fixes: limited(() => fixesFromDeps(sentence, cycle.map(wordAt), scheme)),
      });
    }
  }
  const roots = rootsOf(heads);
  if (roots.length > 1 && needsSingleRoot(scheme)) reportRoots(sentence, roots.map(wordAt), scheme, report);
  return cycles.length === 0 && !heads.includes(NO_HEAD, 1);
}

function reportRoots(sentence: Sentence, roots: readonly Row[], scheme: Scheme, report: ReportHead): void {
  // The word that does not call itself the root is the likelier slip.
  const blamed = roots.find(({ deprel }) => deprel !== ROOT_RELATION) ?? roots[1];
  const others = roots.filter((root) => root !== blamed);
  const message = `${listOf(roots, 'and', nameOf)} have HEAD 0, and only one word may.`;
  report('multiple-roots', cellSpan(blamed, 'HEAD'), message, {
    related: placesOf(others, 'HEAD', 'is a root too.'),
    fixes: fixesOfRoots(sentence, blamed, others[0], scheme),
  });
}
