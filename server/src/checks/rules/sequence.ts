import { counted } from '../../wording/figures';
import { quote } from '../../wording/forms';
import { readParallelId, type ParallelId } from '../comments';
import type { BlockFacts, GraphKind } from '../facts';
import { ANY_SCHEME, defineRules, UD_ONLY, type ReportIn } from '../rule';
import type { Census, Prelude, TreebankFacts } from '../treebank-facts';

const PARALLEL = { guideline: 'contributing/parallel.html' };
const ENHANCED = { schemes: UD_ONLY, guideline: 'u/overview/enhanced-syntax.html' };
const GAPPING = {
  ...ENHANCED,
  level: 3,
  explanation:
    'A treebank’s DEPS show gapping in one way: with empty nodes or with `orphan`. The one that comes later is reported.',
} as const;

export const SEQUENCE_RULES = defineRules(
  'Across sentences',
  { level: 2, schemes: ANY_SCHEME, guideline: 'format.html#sentence-boundaries-and-comments' },
  {
    'non-unique-sent-id': {
      explanation:
        'No two sentences have one sent_id, in a file or in the files that share a UD prefix or an `include`.',
    },
    'non-unique-parallel-id': { ...PARALLEL, explanation: 'No two sentences have one parallel_id.' },
    'parallel-id-alt': {
      ...PARALLEL,
      explanation:
        'The translations of one sentence are `alt1`, `alt2` and so on, in order. All have an `alt`, or none.',
    },
    'parallel-id-part': {
      ...PARALLEL,
      explanation:
        'The pieces of one sentence are `part1`, `part2` and so on, in order. All have a `part`, or none.',
    },
    'spaceafter-newdocpar': {
      guideline: 'format.html#paragraph-and-document-boundaries',
      explanation: 'A document or a paragraph does not start after a token with `SpaceAfter=No`.',
    },
    'edeps-only-sometimes': {
      ...ENHANCED,
      explanation: 'All of a treebank’s sentences have DEPS, or none. This is said once for a file.',
      likelyFix:
        'Copies HEAD and DEPREL to the DEPS of the sentences that have none. If no DEPS says more than those, it empties them all instead.',
    },
    'edeps-identical-to-basic-trees': {
      ...ENHANCED,
      level: 3,
      explanation: 'DEPS says more than HEAD and DEPREL somewhere in the treebank. Otherwise it is left `_`.',
      likelyFix: 'Empties them all.',
    },
    'eorphan-after-empty-node': GAPPING,
    'empty-node-after-eorphan': GAPPING,
  },
);
type ReportInSequence = ReportIn<typeof SEQUENCE_RULES>;

/** Messages name no line: one that did would be wrong after the next edit above it. */
export function checkSequence(
  blocks: readonly BlockFacts[],
  { census, prelude }: TreebankFacts,
  reportIn: ReportInSequence,
): void {
  const seen = new Set<string>();
  blocks.forEach(({ sentId, sentIdSpan, namesAnnotator, opening }, index) => {
    if (sentId !== undefined && sentIdSpan) {
      const owner = seen.has(sentId) ? 'this file' : prelude.sentIds.get(sentId);
      const advice = namesAnnotator
        ? 'The file seems to hold a tree for each annotator (user_id). Export only one of each sentence.'
        : 'Each needs its own.';
      if (owner)
        reportIn(index)(
          'non-unique-sent-id',
          sentIdSpan,
          `Another sentence in ${owner} has the sent_id ${quote(sentId)}. ${advice}`,
        );
      seen.add(sentId);
    }
    if (opening && (index > 0 ? blocks[index - 1] : prelude).isJoinedToNext) {
      const token = index > 0 ? 'the token before it' : 'the last token of the file before';
      const message = `A document or paragraph starts here, so ${token} cannot have SpaceAfter=No.`;
      reportIn(index)('spaceafter-newdocpar', opening, message);
    }
  });
  checkParallelIds(blocks, prelude, reportIn);
  checkGraphs(blocks, census, reportIn);
  checkGapping(blocks, prelude, reportIn);
}

function checkParallelIds(blocks: readonly BlockFacts[], prelude: Prelude, reportIn: ReportInSequence): void {
  const seen = new Set<string>();
  const latest = new Map<string, ParallelId>();
  blocks.forEach(({ parallelId }, index) => {
    const id = parallelId && readParallelId(parallelId.value);
    if (!id) return;
    const { value, span } = parallelId;
    const owner = seen.has(value) ? 'this file' : prelude.parallelIds.get(value);
    seen.add(value);
    if (owner) {
      reportIn(index)(
        'non-unique-parallel-id',
        span,
        `Another sentence in ${owner} has the parallel_id ${quote(value)}.`,
      );
      return;
    }
    const before = latest.get(id.sentence) ?? prelude.latestParallelIds.get(id.sentence);
    latest.set(id.sentence, id);
    for (const counter of ['alt', 'part'] as const) {
      const last = before?.[counter];
      const expected = before ? last && last + 1 : id[counter] && 1;
      if (id[counter] === expected) continue;
      const right = expected ? `the next is ${counter}${expected}` : `the others have no ${counter}`;
      reportIn(index)(
        `parallel-id-${counter}`,
        span,
        `Of the sentences for ${quote(id.sentence)}, ${right}.`,
      );
    }
  });
}

/** The kind of DEPS that must give way for a treebank to be even: none where some are enhanced, and otherwise the copies. */
export function oddGraphKind(kinds: Pick<ReadonlySet<GraphKind>, 'has'>): 'none' | 'copy' {
  return kinds.has('enhanced') ? 'none' : 'copy';
}

function checkGraphs(blocks: readonly BlockFacts[], { graphs }: Census, reportIn: ReportInSequence): void {
  const count = { none: 0, copy: 0, enhanced: 0 };
  for (const { graph } of blocks) if (graph) count[graph.value]++;
  const odd = oddGraphKind(graphs);
  if (count[odd] === 0) return;
  const report = (
    code: 'edeps-only-sometimes' | 'edeps-identical-to-basic-trees',
    index: number,
    message: string,
  ): void => {
    const { graph } = blocks[index];
    const fileFix =
      odd === 'none'
        ? `Copy HEAD and DEPREL to DEPS in ${counted(count.none, 'sentence')}`
        : `Empty the DEPS of ${counted(count.copy, 'sentence')}, which only repeat HEAD and DEPREL`;
    if (graph) reportIn(index)(code, graph.span, message, { fileFix });
  };
  const first = blocks.findIndex(({ graph }) => graph);
  const startsBare = blocks[first].graph?.value === 'none';
  const filled = count.copy + count.enhanced;
  const unlikeFile = graphs.get(startsBare ? 'enhanced' : 'none');
  const contrast = (isBare: boolean, others: string): string =>
    isBare ? `has no DEPS, and ${others} have` : `has DEPS, and ${others} have none`;
  if (filled > 0 && count.none > 0) {
    report(
      'edeps-only-sometimes',
      blocks.findIndex(({ graph }) => graph && (graph.value === 'none') !== startsBare),
      `This sentence ${contrast(!startsBare, 'those before it')}. All must be alike: ${counted(filled, 'sentence')} with and ${count.none} without.`,
    );
  } else if (unlikeFile !== undefined) {
    const message = `This file ${contrast(startsBare, `sentences in ${unlikeFile}`)}. A treebank’s files must be alike.`;
    report('edeps-only-sometimes', first, message);
  } else {
    report(
      'edeps-identical-to-basic-trees',
      blocks.findLastIndex(({ graph }) => graph),
      'In this whole file, DEPS only repeats HEAD and DEPREL. Leave it _ unless enhancements are annotated.',
    );
  }
}

function checkGapping(blocks: readonly BlockFacts[], prelude: Prelude, reportIn: ReportInSequence): void {
  let { hasEmptyNode, hasEnhancedOrphan: hasOrphan } = prelude;
  blocks.forEach(({ firstEmptyNode: node, firstEnhancedOrphan: orphan }, index) => {
    if (node && !hasEmptyNode && (hasOrphan || (orphan && orphan.line < node.line))) {
      reportIn(index)(
        'empty-node-after-eorphan',
        node,
        'DEPS has orphan earlier in this treebank. Show gapping with empty nodes or with orphan, not both.',
      );
    }
    if (orphan && (hasEmptyNode || (node && node.line <= orphan.line))) {
      reportIn(index)(
        'eorphan-after-empty-node',
        orphan,
        'This treebank shows gapping with empty nodes, so DEPS cannot have orphan too.',
      );
    }
    hasEmptyNode ||= node !== undefined;
    hasOrphan ||= orphan !== undefined;
  });
}
