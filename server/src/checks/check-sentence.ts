import { UNSPECIFIED } from '../conllu/row';
import type { Sentence } from '../conllu/sentence';
import { SentenceGraph } from '../tree/graph';
import { needsSingleRoot, rootsOf } from '../tree/tree';
import { keyedCommentsOf } from './comments';
import type { CheckContext } from './context';
import { silencedCodes } from './ignore-comment';
import { byPosition, type Problem } from './problem';
import type { Report } from './rule';
import { checkColumns, linesOfBrokenRows } from './rules/columns';
import { isOfVersion1 } from './rules/dialect';
import { checkEnhancedGraph } from './rules/enhanced';
import { checkExpression } from './rules/expressions';
import { checkFeatures } from './rules/features';
import { checkFinished, checkHeads } from './rules/heads';
import { checkIds } from './rules/ids';
import { checkLabels } from './rules/labels';
import { checkLanguage, checkLanguageFeatures } from './rules/language';
import { checkLeaf } from './rules/leaves';
import { reportExcess } from './rules/limits';
import { checkLines } from './rules/lines';
import { checkMetadata } from './rules/metadata';
import { checkMisc } from './rules/misc';
import { checkProjectivity } from './rules/projectivity';
import { checkRelation, checkRoot } from './rules/relations';
import { checkText } from './rules/text';
import { checkExpectedFeatures, checkWordClass } from './rules/word-classes';
import { withSafeFixes } from './safe-fixes';
import { reportInto } from './severity';

/**
 * The problems that one block shows by itself, in order. `check-file.ts` has those that need other blocks.
 * A rule runs only where those before it found its input sound, so that one cause is reported once.
 */
export function checkSentence(sentence: Sentence, context: CheckContext): Problem[] {
  const problems: Problem[] = [];
  if (context.dialect.otherFormat !== undefined) return problems;
  const report = reportInto(problems, context, silencedCodes(sentence));
  if (sentence.excess) reportExcess(sentence.excess, report);
  checkLines(sentence, report);
  checkColumns(sentence, context.dialect.scheme, report);
  if (sentence.words.length > 0) checkAnnotation(sentence, context, report);
  if (problems.length === 0) return problems;
  return withSafeFixes(withoutFollowers(problems.sort(byPosition), sentence), sentence);
}

/** A row that is broken over lines is not as it was read, so only the break is reported. */
function withoutFollowers(problems: Problem[], sentence: Sentence): Problem[] {
  const broken = linesOfBrokenRows(sentence);
  if (broken.length === 0) return problems;
  return problems.filter(
    ({ code, span }) => code === 'number-of-columns' || !broken.some(({ line }) => line === span.line),
  );
}

function checkAnnotation(sentence: Sentence, context: CheckContext, report: Report): void {
  const { rows, strays } = sentence;
  const { scheme, columns } = context.dialect;
  const comments = keyedCommentsOf(sentence);
  const isWhole = checkIds(sentence, report) && linesOfBrokenRows(sentence).length === 0;
  const isSpacingClear = checkCells(sentence, context, report);
  checkFinished(sentence, scheme !== 'other', report);
  checkMetadata(sentence, comments, context, report);
  const isLegible = isWhole && strays.length === 0 && rows.every((row) => row.hasAllColumns);
  checkText(sentence, comments.text, context.needsMetadata, isLegible && isSpacingClear, report);
  const isCurrent = !isOfVersion1(context);
  if (context.language && isCurrent) checkLanguage(sentence, context.language, report);
  if (!isWhole) return;
  const graph = new SentenceGraph(sentence);
  const { heads } = graph;
  const reachesRoot = columns.index.HEAD >= 0 && checkHeads(sentence, heads, scheme, report);
  if (scheme === 'ud' && isCurrent) checkEnhancedGraph(sentence, reachesRoot ? heads : undefined, report);
  if (!reachesRoot || (needsSingleRoot(scheme) && rootsOf(heads).length > 1)) return;
  checkProjectivity(sentence, heads, report);
  if (scheme !== 'other' && context.level >= 3 && isCurrent)
    checkGuidelines(sentence, graph, scheme === 'ud', report);
}

/** Says whether MISC leaves no doubt where the spaces go. */
function checkCells({ rows }: Sentence, context: CheckContext, report: Report): boolean {
  const { dialect, language } = context;
  let isSpacingClear = true;
  for (const row of rows) {
    if (!row.hasAllColumns || row.kind === 'unknown') continue;
    checkLabels(row, context, report);
    if (!checkMisc(row, report)) isSpacingClear = false;
    if (dialect.scheme === 'other' || row.kind === 'multiword-token' || !checkFeatures(row, report)) continue;
    if (row.kind === 'word') checkExpectedFeatures(row, report);
    if (language && !isOfVersion1(context)) checkLanguageFeatures(row, language, report);
  }
  return isSpacingClear;
}

function checkGuidelines(sentence: Sentence, graph: SentenceGraph, isUd: boolean, report: Report): void {
  for (const node of graph.wordNodes) {
    if (isUd ? node.relation !== '' : node.row.deprel !== UNSPECIFIED) checkRoot(node, report);
    if (!isUd || node.relation === '') continue;
    checkWordClass(node, report);
    checkRelation(node, report);
    checkLeaf(node, sentence, report);
    checkExpression(node, graph, report);
  }
}
