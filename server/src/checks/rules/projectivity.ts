import { cellSpan, type Row } from '../../conllu/row';
import type { Sentence } from '../../conllu/sentence';
import { isFunctionRelation, knownRelation } from '../../conllu/universal';
import { dominanceOf } from '../../tree/dominance';
import { crossingArcs, findNonProjectiveArcs, type NonProjectiveArc } from '../../tree/projectivity';
import { ROOT, type Heads, type WordId } from '../../tree/tree';
import { nameOf } from '../../wording/forms';
import { listOf } from '../../wording/lists';
import { headFixes } from '../likely-fixes';
import type { Fix, RelatedPlace } from '../problem';
import { ANY_SCHEME, defineRules, UD_ONLY, type Report } from '../rule';
import { MAX_RELATED_PLACES, placesOf } from '../wording';

const PUNCTUATION = {
  level: 3,
  schemes: UD_ONLY,
  guideline: 'u/dep/punct.html',
  likelyFix: 'Attaches the mark to a word near it, so that it crosses nothing.',
} as const;

export const PROJECTIVITY_RULES = defineRules(
  'Projectivity',
  { level: 2, schemes: ANY_SCHEME, guideline: 'u/overview/syntax.html' },
  {
    'non-projective-arc': {
      severity: 'info',
      isOwn: true,
      explanation:
        'Between a word and its head lies a word that the head does not dominate: the arc’s gap. That is legal, and common where word order is free. It is also what a mistyped HEAD looks like.',
    },
    'punct-is-nonproj': { ...PUNCTUATION, explanation: 'The arc to a punctuation mark is projective.' },
    'punct-causes-nonproj': {
      ...PUNCTUATION,
      explanation:
        'A punctuation mark does not make another arc non-projective by lying under it with its head outside.',
    },
  },
);
type ReportArc = Report<typeof PROJECTIVITY_RULES>;

/** A fix costs a pass over the sentence, and one with more faults than this needs more than a fix. */
const MAX_MARKS_WITH_FIXES = 20;
const MAX_ARCS_WITH_PLACES = 200;

/** A mark's arc that is reported as an error is not reported again as information. */
export function checkProjectivity(sentence: Sentence, heads: Heads, report: ReportArc): void {
  const arcs = findNonProjectiveArcs(heads);
  if (arcs.length === 0) return;
  const { words } = sentence;
  const name = (id: WordId): string => nameOf(words[id - 1]);
  const marks = words.map(({ deprel }) => knownRelation(deprel) === 'punct');
  const isMark = (id: WordId): boolean => marks[id - 1];
  let marksWithFixes = 0;
  const fixesOf = (mark: WordId): Fix[] =>
    marksWithFixes++ < MAX_MARKS_WITH_FIXES ? reattachments(sentence, heads, mark) : [];
  const blamed = new Set<WordId>();
  const brokenBy = new Map<WordId, NonProjectiveArc[]>();
  for (const [index, arc] of arcs.entries()) {
    const { head, dependent, gap } = arc;
    const span = cellSpan(words[dependent - 1], 'HEAD');
    const related = index < MAX_ARCS_WITH_PLACES ? placesAround(arc, words, heads) : [];
    const course = `from ${name(head)} to ${name(dependent)} passes over ${listOf(gap, 'and', name)}`;
    const message = `Punctuation must attach projectively, but the arc ${course}.`;
    if (
      isMark(dependent) &&
      report('punct-is-nonproj', span, message, { related, fixes: fixesOf(dependent) })
    ) {
      blamed.add(dependent);
    } else {
      report(
        'non-projective-arc',
        span,
        `Non-projective: the arc ${course}, which ${name(head)} does not dominate.`,
        { related },
      );
    }
    for (const word of gap) {
      const isHeadOutside = (heads[word] - head) * (heads[word] - dependent) > 0;
      if (!isMark(word) || !isHeadOutside) continue;
      if (!brokenBy.get(word)?.push(arc)) brokenBy.set(word, [arc]);
    }
  }
  for (const [mark, broken] of brokenBy) {
    if (blamed.has(mark)) continue;
    const names = listOf(broken, 'and', ({ dependent }) => name(dependent));
    const message = `${name(mark)} makes the arc to ${names} non-projective. Attach it to a word under that arc.`;
    const related = broken
      .slice(0, MAX_RELATED_PLACES)
      .map(({ dependent }) => crossingPlace(words, heads, dependent));
    report('punct-causes-nonproj', cellSpan(words[mark - 1], 'HEAD'), message, {
      related,
      fixes: fixesOf(mark),
    });
  }
}

function placesAround(
  { dependent, gap }: NonProjectiveArc,
  words: readonly Row[],
  heads: Heads,
): RelatedPlace[] {
  return [
    ...placesOf(
      gap.map((id) => words[id - 1]),
      'FORM',
      'is in the gap.',
    ),
    ...crossingArcs(heads, dependent)
      .slice(0, MAX_RELATED_PLACES)
      .map((id) => crossingPlace(words, heads, id)),
  ];
}

function crossingPlace(words: readonly Row[], heads: Heads, dependent: WordId): RelatedPlace {
  const arc = `from ${nameOf(words[heads[dependent] - 1])} to ${nameOf(words[dependent - 1])}`;
  return { span: cellSpan(words[dependent - 1], 'HEAD'), message: `It crosses the arc ${arc}.` };
}

/** On each side, the highest content word that the mark can reach without crossing an arc or a word's gap. */
function reattachments(sentence: Sentence, heads: Heads, mark: WordId): Fix[] {
  const { words } = sentence;
  const dominates = dominanceOf(heads);
  const suits = (head: WordId): boolean => {
    if (dominates(mark, head) || isFunctionRelation(words[head - 1].deprel)) return false;
    for (let word = Math.min(head, mark) + 1; word < Math.max(head, mark); word++) {
      if (!dominates(head, word) && !dominates(mark, word)) return false;
    }
    return crossingArcs(heads.with(mark, head), mark).length === 0;
  };
  const candidates = [-1, 1].flatMap((step) => {
    let neighbour = mark + step;
    while (words[neighbour - 1]?.upos === 'PUNCT') neighbour += step;
    const above: WordId[] = [];
    for (let word = neighbour; word > ROOT && word < heads.length; word = heads[word]) above.push(word);
    return above.findLast((head) => (head - mark) * step > 0 && head !== heads[mark] && suits(head)) ?? [];
  });
  return candidates.flatMap((head) => headFixes(sentence, words[mark - 1], words[head - 1]));
}
