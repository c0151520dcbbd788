import { counted } from '../../wording/figures';
import { quote } from '../../wording/forms';
import { readParallelId, type ParallelId } from '../comments';
import type { BlockFacts, FileFacts } from '../facts';
import { ANY_SCHEME, defineRules, UD_ONLY, type ReportIn } from '../rule';

const PARALLEL = { guideline: 'contributing/parallel.html' };
const ENHANCED = { schemes: UD_ONLY, guideline: 'u/overview/enhanced-syntax.html' };
const GAPPING = {
  ...ENHANCED,
  level: 3,
  explanation:
    'A file’s DEPS show gapping in one way: with empty nodes or with `orphan`. The one that comes later is reported.',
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
      explanation: 'All of a file’s sentences have DEPS, or none. This is said once for the file.',
      likelyFix:
        'Copies HEAD and DEPREL to the DEPS of the sentences that have none. If no DEPS says more than those, it empties them all instead.',
    },
    'edeps-identical-to-basic-trees': {
      ...ENHANCED,
      level: 3,
      explanation: 'DEPS says more than HEAD and DEPREL somewhere in the file. Otherwise it is left `_`.',
      likelyFix: 'Empties them all.',
    },
    'eorphan-after-empty-node': GAPPING,
    'empty-node-after-eorphan': GAPPING,
  },
);
type ReportInSequence = ReportIn<typeof SEQUENCE_RULES>;

/** For each sent_id and each parallel_id of the other files, the name of one that has it. */
export interface TakenIds {
  readonly sentIds: Map<string, string>;
  readonly parallelIds: Map<string, string>;
}

export function takenIdsOf(
  files: readonly FileFacts[],
  taken: TakenIds = { sentIds: new Map(), parallelIds: new Map() },
): TakenIds {
  for (const { name, blocks } of files) {
    for (const { sentId, parallelId } of blocks) {
      if (sentId !== undefined) taken.sentIds.set(sentId, name);
      if (parallelId) taken.parallelIds.set(parallelId.value, name);
    }
  }
  return taken;
}

/** Messages name no line: one that did would be wrong after the next edit above it. */
export function checkSequence(
  blocks: readonly BlockFacts[],
  taken: TakenIds,
  reportIn: ReportInSequence,
): void {
  const seen = new Set<string>();
  blocks.forEach(({ sentId, sentIdSpan, opening }, index) => {
    if (sentId !== undefined && sentIdSpan) {
      const owner = seen.has(sentId) ? 'this file' : taken.sentIds.get(sentId);
      if (owner)
        reportIn(index)(
          'non-unique-sent-id',
          sentIdSpan,
          `Another sentence in ${owner} has the sent_id ${quote(sentId)}. Each needs its own.`,
        );
      seen.add(sentId);
    }
    if (opening && index > 0 && blocks[index - 1].isJoinedToNext) {
      const message =
        'A document or paragraph starts here, so the token before it cannot have SpaceAfter=No.';
      reportIn(index)('spaceafter-newdocpar', opening, message);
    }
  });
  checkParallelIds(blocks, taken, reportIn);
  checkGraphs(blocks, reportIn);
  checkGapping(blocks, reportIn);
}

function checkParallelIds(blocks: readonly BlockFacts[], taken: TakenIds, reportIn: ReportInSequence): void {
  const seen = new Set<string>();
  const latest = new Map<string, ParallelId>();
  blocks.forEach(({ parallelId }, index) => {
    const id = parallelId && readParallelId(parallelId.value);
    if (!id) return;
    const { value, span } = parallelId;
    const owner = seen.has(value) ? 'this file' : taken.parallelIds.get(value);
    seen.add(value);
    if (owner) {
      reportIn(index)(
        'non-unique-parallel-id',
        span,
        `Another sentence in ${owner} has the parallel_id ${quote(value)}.`,
      );
      return;
    }
    const before = latest.get(id.sentence);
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

function checkGraphs(blocks: readonly BlockFacts[], reportIn: ReportInSequence): void {
  const count = { none: 0, copy: 0, enhanced: 0 };
  for (const { graph } of blocks) if (graph) count[graph.value]++;
  const report = (
    code: 'edeps-only-sometimes' | 'edeps-identical-to-basic-trees',
    index: number,
    message: string,
  ): void => {
    const { graph } = blocks[index];
    const fileFix =
      count.enhanced > 0
        ? `Copy HEAD and DEPREL to DEPS in ${counted(count.none, 'sentence')}`
        : `Empty the DEPS of ${counted(count.copy, 'sentence')}, which only repeat HEAD and DEPREL`;
    if (graph) reportIn(index)(code, graph.span, message, { fileFix });
  };
  const filled = count.copy + count.enhanced;
  if (filled > 0 && count.none > 0) {
    const startsBare = blocks.find(({ graph }) => graph)?.graph?.value === 'none';
    const index = blocks.findIndex(({ graph }) => graph && (graph.value === 'none') !== startsBare);
    const contrast = startsBare
      ? 'has DEPS, and those before it have none'
      : 'has no DEPS, and those before it have';
    report(
      'edeps-only-sometimes',
      index,
      `This sentence ${contrast}. All must be alike: ${counted(filled, 'sentence')} with and ${count.none} without.`,
    );
  } else if (count.copy > 0 && count.enhanced === 0) {
    const message =
      'In this whole file, DEPS only repeats HEAD and DEPREL. Leave it _ unless enhancements are annotated.';
    report(
      'edeps-identical-to-basic-trees',
      blocks.findLastIndex(({ graph }) => graph),
      message,
    );
  }
}

function checkGapping(blocks: readonly BlockFacts[], reportIn: ReportInSequence): void {
  let hasEmptyNode = false;
  let hasOrphan = false;
  blocks.forEach(({ firstEmptyNode: node, firstEnhancedOrphan: orphan }, index) => {
    if (node && !hasEmptyNode && (hasOrphan || (orphan && orphan.line < node.line))) {
      reportIn(index)(
        'empty-node-after-eorphan',
        node,
        'DEPS has orphan earlier in this file. Show gapping with empty nodes or with orphan, not both.',
      );
    }
    if (orphan && (hasEmptyNode || (node && node.line <= orphan.line))) {
      reportIn(index)(
        'eorphan-after-empty-node',
        orphan,
        'This file shows gapping with empty nodes, so DEPS cannot have orphan too.',
      );
    }
    hasEmptyNode ||= node !== undefined;
    hasOrphan ||= orphan !== undefined;
  });
}
