/** From a rewritten graph to the fewest edits of its sentence. Throws a `RewriteError` if CoNLL-U cannot hold it. */
import { parseDeps } from '../conllu/cell-lists';
import { STANDARD_COLUMN_NAMES } from '../conllu/columns';
import { UNSPECIFIED } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import type { Sentence } from '../conllu/sentence';
import { draftOf, newRow, type Draft, type DraftRow } from '../edits/draft';
import { hasEnhancedArcs, watchEnhancedGraph } from '../edits/enhanced-graph';
import { numberRows, refuseRenumbering } from '../edits/renumber';
import type { Refusal } from '../edits/result';
import { spell, updateTextComment } from '../edits/surface';
import type { TextEdit } from '../edits/text-edit';
import { refuseShiftedCells, writeRows } from '../edits/write';
import { nameOf } from '../wording/forms';
import { RewriteError } from './errors';
import { EMPTY_WORDFORM, featureReader } from './features';
import { ANCHOR, UNORDERED, type Graph, type Node } from './graph';
import { isCyclic } from './graph-measures';
import { writeArcs } from './write-arcs';
import { writeFeatures } from './write-features';
import { withTokens } from './write-tokens';

export interface WriteOptions {
  readonly scheme: Scheme;
  /** Whether the treebank has a feature in FEATS. A new feature that is not UD's goes there only then. */
  readonly isInFeats?: (name: string) => boolean;
  /** Make DEPS follow each basic arc that changes, as an edit in the diagram does. */
  readonly updatesDeps?: boolean;
  /** Make `# text` follow the forms and the spaces. */
  readonly updatesText?: boolean;
}

export interface Rewritten {
  /** Relative to the sentence's block. Empty if nothing changes. */
  readonly edits: readonly TextEdit[];
  /** Whether `updatesDeps` or `updatesText` would have changed more. */
  readonly isDepsBehind: boolean;
  readonly isTextBehind: boolean;
}

export function writeBack(sentence: Sentence, before: Graph, after: Graph, options: WriteOptions): Rewritten {
  const draft = draftOf(sentence);
  const spelling = spell(draft.rows);
  const reconnect = watchEnhancedGraph(draft.rows, options.scheme);
  const rowsByLine = new Map(draft.rows.map((row) => [row.source?.line, row]));
  const rows = after.nodes.map(({ line }) => rowsByLine.get(line) ?? newRow('word', { id: 'new' }));
  refuseStrayNodes(after, rows);

  const nodes = after.order.filter((node) => node !== ANCHOR);
  const isInFeats = (name: string): boolean =>
    (options.isInFeats?.(name) ?? false) ||
    before.nodes.some((node) => featureReader(name)({ ...node, misc: UNSPECIFIED }));
  for (const node of nodes) {
    if (!after.nodes[node].changes) continue;
    writeFeatures(after.nodes[node], rows[node], isInFeats);
    Object.assign(rows[node], { kind: kindOf(after.nodes[node]) });
  }
  const followingDeps = new Map<DraftRow, DraftRow['deps']>();
  for (const node of nodes) {
    const deps = writeArcs(node, before, after, (index) => rows[index]);
    if (deps) followingDeps.set(rows[node], deps);
  }
  if (followingDeps.size > 0 && isCyclic(after) && !isCyclic(before))
    throw new RewriteError('The heads would go round in a cycle.');

  const isRestructured =
    nodes.length !== before.nodes.length - 1 ||
    nodes.some(
      (node, index) => node !== index + 1 || node >= before.nodes.length || isRespelled(after.nodes[node]),
    );
  if (isRestructured) {
    refuse(refuseRenumbering(draft));
    const tokens = draft.rows.filter(({ kind }) => kind === 'multiword-token');
    const placed = nodes.map((node) => ({ node: after.nodes[node], row: rows[node] }));
    draft.rows.splice(0, draft.rows.length, ...withTokens(placed, tokens));
    if (!draft.rows.some(({ kind }) => kind === 'word'))
      throw new RewriteError('The sentence would have no words.');
    numberRows(draft);
  }
  const isDepsBehind =
    followingDeps.size > 0 && followBasicArcs(draft, followingDeps, reconnect, options.updatesDeps);
  if (!isRestructured) keepReferencesAsWritten(draft);
  const edits = editsOf(draft);
  const textEdits = updateTextComment(sentence, spelling, spell(draft.rows));
  return options.updatesText
    ? { edits: [...textEdits, ...edits], isDepsBehind, isTextBehind: false }
    : { edits, isDepsBehind, isTextBehind: textEdits.length > 0 };
}

function refuseStrayNodes({ positions, incoming }: Graph, rows: readonly DraftRow[]): void {
  const unordered = positions.indexOf(UNORDERED, ANCHOR + 1);
  if (unordered >= 0) {
    const name = rows[unordered].source ? nameOf(rows[unordered]) : 'A new node';
    throw new RewriteError(`${name} would have no place in the order of the words.`);
  }
  if (positions[ANCHOR] > 0) throw new RewriteError('A word would come before the anchor node at 0.');
  if (incoming[ANCHOR].length > 0) throw new RewriteError('The anchor node at 0 would have a head.');
}

function isRespelled({ changes }: Node): boolean {
  return changes !== undefined && (changes.has('textform') || changes.has('wordform'));
}

function kindOf(node: Node): DraftRow['kind'] {
  if (!isRespelled(node)) return node.kind === 'empty-node' ? node.kind : 'word';
  const isEmpty =
    featureReader('wordform')(node) === EMPTY_WORDFORM && featureReader('textform')(node) === UNSPECIFIED;
  return isEmpty ? 'empty-node' : 'word';
}

/** Works out the DEPS that follow the basic arcs. Unless they are wanted, it only returns whether they differ. */
function followBasicArcs(
  { rows }: Draft,
  following: ReadonlyMap<DraftRow, DraftRow['deps']>,
  reconnect: (rows: readonly DraftRow[]) => void,
  isWanted = false,
): boolean {
  if (!hasEnhancedArcs(rows)) return false;
  const asRulesSay = rows.map(({ deps }) => deps);
  for (const [row, deps] of following) row.deps = deps;
  reconnect(rows);
  if (isWanted) return false;
  const differs = rows.some(({ deps }, index) => !isSameDeps(deps, asRulesSay[index]));
  rows.forEach((row, index) => (row.deps = asRulesSay[index]));
  return differs;
}

function isSameDeps(a: DraftRow['deps'], b: DraftRow['deps']): boolean {
  return (
    a.length === b.length &&
    a.every((one) => b.some(({ head, relation }) => head === one.head && relation === one.relation))
  );
}

/** In 1, 2, 33, 4 a HEAD of 3 means the third word. Unless a rule changes that arc, it must not become 33. */
function keepReferencesAsWritten({ rows, resolve }: Draft): void {
  for (const row of rows) {
    if (!row.source) continue;
    const { head, deps } = row.source;
    if (row.head === resolve(head)) row.head = head;
    if (row.deps.length === 0) continue;
    const ids = parseDeps(deps).map((arc) => arc.head);
    row.deps = row.deps.map((arc) => ({
      ...arc,
      head: ids.find((id) => resolve(id) === arc.head) ?? arc.head,
    }));
  }
}

function editsOf({ sentence, rows }: Draft): TextEdit[] {
  const { columns } = sentence.rows[0];
  let lastLine = -1;
  // A row that has moved up or down is written as a new line.
  const lines = rows.map((row) => {
    if (!row.source) return row;
    if (row.source.line > lastLine) {
      lastLine = row.source.line;
      return row;
    }
    if (columns.names.some((name) => !Object.hasOwn(columns.index, name)))
      throw new RewriteError('Words cannot be moved in a file with columns of its own.');
    return { ...row, source: undefined };
  });
  const lacking = STANDARD_COLUMN_NAMES.find(
    (name) => columns.index[name] < 0 && rows.some((row) => isFilledIn(row, name)),
  );
  if (lacking) throw new RewriteError(`This file has no ${lacking} column.`);
  const edits = writeRows(sentence, lines);
  if (edits.length > 0 && sentence.artifacts?.some(({ kind }) => kind === 'conflict-marker'))
    throw new RewriteError('This sentence has a merge conflict. Resolve it first.');
  const changedLines = new Set(edits.map(({ start }) => start.line));
  refuse(refuseShiftedCells(sentence.rows.filter(({ line }) => changedLines.has(line))));
  return edits;
}

function isFilledIn(row: DraftRow, column: (typeof STANDARD_COLUMN_NAMES)[number]): boolean {
  if (column === 'DEPS') return row.deps.length > 0;
  return column !== 'ID' && row[column.toLowerCase() as Lowercase<typeof column>] !== UNSPECIFIED;
}

function refuse(refusal: Refusal | undefined): void {
  if (refusal) throw new RewriteError(refusal.refusal);
}
