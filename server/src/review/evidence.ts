/** How often the rest of the treebank is annotated as an arc is, and how often as is suggested for it. */
import { commonestFirst, totalOf } from '../learning/counts';
import { ROOT } from '../tree/tree';
import { withArc, type Arc } from '../tree/arc';
import {
  indexTree,
  isSamePattern,
  observe,
  observePhrase,
  PHRASE_REACH,
  type IndexedTree,
  type Observation,
  type Pattern,
} from './patterns';
import type { Tally } from './tally';

const EVIDENCE_KINDS = [
  'phrase',
  'pair',
  'word',
  'construction',
  'marker',
  'dependent',
  'headTag',
  'headRelation',
  'side',
  'twin',
  'nonProjective',
  'tag',
] as const;
export type EvidenceKind = (typeof EVIDENCE_KINDS)[number];

/** The word as a case of a pattern. */
export interface Case extends Pattern, Observation {
  readonly kind: EvidenceKind;
}

/** The word as annotated and as suggested, under one kind of pattern. The two patterns' keys may differ. */
export interface Contrast {
  readonly annotated: Case;
  readonly suggested: Case;
}

export interface CountedCase extends Case {
  /** The pattern's cases in the treebank, and those that have this analysis. */
  readonly cases: number;
  readonly alike: number;
  /** `cases` and `alike` without the word in question, which is no evidence for itself. */
  readonly otherCases: number;
  readonly othersAlike: number;
  /** The pattern's commonest analysis among the other cases. */
  readonly usual: { readonly analysis: string; readonly alike: number };
}

export interface PatternEvidence {
  readonly annotated: CountedCase;
  readonly suggested: CountedCase;
  /** In nats, how much more usual the suggestion is. */
  readonly strength: number;
}

/** Cases added to each analysis and to each pattern, so that a rare pattern says little. */
const PRIOR = { alike: 0.5, cases: 2 };

export function contrastsOf(tree: IndexedTree, suggestion: Arc): Contrast[] {
  const { word } = suggestion;
  const changed = indexTree(withArc(tree, suggestion));
  const ends = [...new Set([suggestion.head, tree.heads[word]])].filter(
    (end) => end !== ROOT && Math.abs(end - word) <= PHRASE_REACH,
  );
  return EVIDENCE_KINDS.flatMap((kind) => {
    const [annotated, suggested] = [tree, changed].map((each) =>
      (kind === 'phrase' ? ends.map((end) => observePhrase(each, word, end)) : observe(kind, each, word)).map(
        (observation) => ({ kind, ...observation }),
      ),
    );
    return annotated
      .slice(0, suggested.length)
      .map((each, index) => ({ annotated: each, suggested: suggested[index] }));
  });
}

/** For each kind of pattern, the contrast that says most, whether for the suggestion or against it. */
export function weighEvidence(
  contrasts: readonly Contrast[],
  tally: Tally,
): Map<EvidenceKind, PatternEvidence> {
  const strongest = new Map<EvidenceKind, PatternEvidence>();
  for (const contrast of contrasts) {
    const [annotated, suggested] = [contrast.annotated, contrast.suggested].map((each) =>
      countCase(each, contrast.annotated, tally),
    );
    const strength = Math.log(shareOf(suggested) / shareOf(annotated));
    const rival = strongest.get(annotated.kind);
    if (!rival || Math.abs(strength) > Math.abs(rival.strength))
      strongest.set(annotated.kind, { annotated, suggested, strength });
  }
  return strongest;
}

function countCase(wanted: Case, own: Case, tally: Tally): CountedCase {
  const analyses = tally.analysesOf(wanted);
  const others = new Map(analyses);
  if (isSamePattern(wanted, own)) others.set(own.analysis, (others.get(own.analysis) ?? 1) - 1);
  const usual = commonestFirst(others).at(0)?.[0] ?? wanted.analysis;
  return {
    ...wanted,
    cases: totalOf(analyses),
    alike: analyses.get(wanted.analysis) ?? 0,
    otherCases: totalOf(others),
    othersAlike: others.get(wanted.analysis) ?? 0,
    usual: { analysis: usual, alike: analyses.get(usual) ?? 0 },
  };
}

/** The smoothed share of the pattern's other cases that have this analysis. */
export function shareOf({ othersAlike, otherCases }: CountedCase): number {
  return (othersAlike + PRIOR.alike) / (otherCases + PRIOR.cases);
}
