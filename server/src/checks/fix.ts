import { splitBlocks } from '../conllu/blocks';
import { restoreBlock, type ArtifactKind } from '../conllu/artifacts';
import { readSentence, type Sentence } from '../conllu/sentence';
import { insertComment } from '../edits/lines';
import { freeIdsAfter } from '../edits/sentence-ids';
import { applyEdits, linesOf, type TextEdit } from '../edits/text-edit';
import { checkSentence } from './check-sentence';
import { keyedCommentsOf } from './comments';
import type { CheckContext } from './context';
import { factsOf, type BlockFacts, type GraphKind } from './facts';
import { CODES_OF_UNEVEN_DEPS, withEvenDeps } from './fix-deps';
import type { Problem } from './problem';
import { withRenamedLabels } from './rules/dialect';
import { codesOfArtifact } from './rules/file';
import { severityOf } from './severity';

/** A round mends one thing on each line, so only a line with this many faults is left with some. */
const MAX_ROUNDS = 200;

/** Applies certain fixes until none is left. With `only`, just those of that code. */
function fixBlock(block: string, context: CheckContext, only: string | undefined, round = 0): string {
  const problems = checkSentence(readSentence(block, context.dialect.columns), context);
  const edits = certainEdits(problems.filter(({ code }) => code === (only ?? code)));
  if (edits.length === 0 || round === MAX_ROUNDS) return block;
  // A mended line may show that one sentence ends there and another begins.
  return splitBlocks(applyEdits(block, edits))
    .map((part) => fixBlock(part, context, only, round + 1))
    .join('');
}

/** Fixes that share a line were each made without knowing of the other, so all but the first must wait. */
function certainEdits(problems: readonly Problem[]): TextEdit[] {
  const taken = new Set<number>();
  return problems.flatMap(({ fixes }) => {
    const fix = fixes?.at(0);
    const lines = fix?.isCertain ? linesOf(fix.edits) : [];
    if (!fix?.isCertain || lines.some((line) => taken.has(line))) return [];
    for (const line of lines) taken.add(line);
    return fix.edits;
  });
}

export interface FileToFix {
  readonly name: string;
  readonly blocks: readonly string[];
  /** Asked for only by the fixes that depend on the treebank's other files. */
  readonly treebank: () => TreebankUsage;
}

export interface TreebankUsage {
  readonly sentIds: Set<string>;
  readonly graphs: Set<GraphKind>;
}

export function treebankUsageOf(
  blocks: Iterable<BlockFacts>,
  usage: TreebankUsage = { sentIds: new Set(), graphs: new Set() },
): TreebankUsage {
  for (const { sentId, graph } of blocks) {
    if (sentId !== undefined) usage.sentIds.add(sentId);
    if (graph) usage.graphs.add(graph.value);
  }
  return usage;
}

/** "Fix all": each block's new text. With `only`, a problem's `fileFix`. Line ends and encoding stay as they are. */
export function fixFile(file: FileToFix, context: CheckContext, only?: string): string[] {
  const isWanted = (code: string): boolean =>
    code === (only ?? code) && severityOf(code, context) !== undefined;
  const { columns, otherFormat, labels } = context.dialect;
  if (otherFormat !== undefined) return [...file.blocks];
  if (only === 'ud-version-1' && labels === 'ud1' && isWanted(only))
    return file.blocks.map((block) => withRenamedLabels(block, columns));
  if (only !== undefined && CODES_OF_UNEVEN_DEPS.includes(only) && isWanted(only))
    return withEvenDeps(file.blocks, columns, only, file.treebank().graphs);
  const undoes = (kind: ArtifactKind): boolean => codesOfArtifact(kind).some(isWanted);
  const blocks = file.blocks.map((block) =>
    splitBlocks(restoreBlock(block, columns, undoes))
      .map((part) => fixBlock(part, context, only))
      .join(''),
  );
  const addsSentIds = isWanted('missing-sent-id') && mayLackSentIds(blocks, context);
  return addsSentIds ? withSentIds(blocks.map(splitBlocks), file, context) : blocks;
}

function mayLackSentIds(blocks: readonly string[], { needsMetadata }: CheckContext): boolean {
  return needsMetadata && blocks.flatMap(splitBlocks).some((block) => !/^#\s*sent_id\s*=/m.test(block));
}

function withSentIds(
  blocks: readonly (readonly string[])[],
  { name, treebank }: FileToFix,
  context: CheckContext,
): string[] {
  const read = (text: string): Sentence => readSentence(text, context.dialect.columns);
  const taken = new Set<string>();
  const takenElsewhere = treebank().sentIds;
  const written = blocks.map((parts) => parts.map((text) => factsOf(read(text)).sentId));
  for (const sentId of written.flat()) if (sentId !== undefined) taken.add(sentId);
  // The file's name keeps its IDs apart from those that other files will get.
  const stem =
    name
      .replace(/\.[^.]*$/, '')
      .replace(/[\s/]+/g, '-')
      .normalize() || 's';
  let latest = `${stem}-0`;
  const withSentId = (text: string, sentId: string | undefined): string => {
    if (sentId !== undefined && !/[\s/]/.test(sentId)) latest = sentId;
    const sentence = sentId === undefined ? read(text) : undefined;
    if (
      !sentence ||
      !checkSentence(sentence, context).some(({ code, fileFix }) => code === 'missing-sent-id' && fileFix)
    )
      return text;
    const isTaken = (id: string): boolean => taken.has(id) || takenElsewhere.has(id);
    const next = freeIdsAfter(latest, () => false).next().value;
    // Between 7 and 8 comes 7-1, and not the first number that is free, which may be thousands away.
    latest = isTaken(next) ? freeIdsAfter(`${latest}-0`, isTaken).next().value : next;
    taken.add(latest);
    const line = Math.min(keyedCommentsOf(sentence).text.at(0)?.line ?? Infinity, sentence.rows[0].line);
    return applyEdits(text, [insertComment(sentence, 'sent_id', latest, line)]);
  };
  return blocks.map((parts, index) =>
    parts.map((text, part) => withSentId(text, written[index][part])).join(''),
  );
}
