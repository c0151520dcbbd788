/** A change as the panel draws it: the sentence at the cursor over its other version. */
import { alignRows } from '../compare/align-words';
import { passageIn, type SentenceChange } from '../compare/compare-files';
import type { Difference } from '../compare/differences';
import { otherSide, type PassageRow } from '../compare/passage';
import { itemsIn } from '../compare/sequences';
import type { DifferenceView, TwoTrees } from '../protocol/comparison';
import { ROOT_KEY, type ArcView, type NodeKey, type Side, type TreeView } from '../protocol/sentence-view';
import { viewChange } from './changes';

/** Far above the keys of any sentence that can be read. */
const FIRST_UNSHARED_KEY = 1_000_000;

/** `shown` counts among the own side's sentences, of which a split has several. */
export function viewTwoTrees(
  change: SentenceChange,
  ownSide: Side,
  shown: number,
  differences: ReadonlyMap<Difference, DifferenceView>,
): TwoTrees {
  const { columns, showsEnhanced, ...trees } = viewChange(change);
  const alignment = alignRows(passageIn(change.old), passageIn(change.new));
  // A sentence with no words, or with too many, has no tree.
  const [ownTrees, otherTrees] = [ownSide, otherSide(ownSide)].map((side) =>
    trees[side].length === alignment[side].sentences.length ? trees[side] : [],
  );
  const rowsByKey = (side: Side, sentence: number, { nodes }: TreeView): Map<NodeKey, PassageRow> => {
    const rows = alignment[side].rows.filter((row) => row.sentence === sentence);
    const byLine = new Map(rows.map((row) => [row.source.line, row]));
    return new Map(nodes.map(({ key, line }) => [key, byLine.get(line) as PassageRow]));
  };

  const own = shown in ownTrees ? ownTrees[shown] : undefined;
  const keys = new Map<PassageRow | undefined, NodeKey>();
  for (const [key, row] of own ? rowsByKey(ownSide, shown, own) : []) keys.set(row, key);
  let unusedKey = FIRST_UNSHARED_KEY;
  const others = otherTrees.map((tree, sentence) => {
    const rows = rowsByKey(otherSide(ownSide), sentence, tree);
    for (const row of rows.values()) keys.set(row, keys.get(alignment.counterparts.get(row)) ?? unusedKey++);
    return withKeys(tree, (key) => keys.get(rows.get(key)) ?? ROOT_KEY);
  });
  const wordsOf = (difference: Difference): NodeKey[] =>
    (['old', 'new'] as const)
      .flatMap((side) => ('rows' in difference ? itemsIn(alignment[side].rows, difference.rows[side]) : []))
      .flatMap((row) => keys.get(row) ?? []);
  return {
    own,
    other: others.length > 0 ? others.reduce(joinTrees) : undefined,
    columns: columns.filter((column) =>
      change.differences.some((each) => columnsOfDifference(each).includes(column)),
    ),
    showsEnhanced,
    differences: Array.from(differences, ([difference, view]) => ({
      ...view,
      words: wordsOf(difference),
      columns: columnsOfDifference(difference),
    })),
  };
}

function columnsOfDifference(difference: Difference): string[] {
  return difference.kind === 'cell' ? difference.cells.map(({ column }) => column) : [];
}

function withKeys(tree: TreeView, keyOf: (key: NodeKey) => NodeKey): TreeView {
  const moved = (arc: ArcView): ArcView => ({
    ...arc,
    head: keyOf(arc.head),
    dependent: keyOf(arc.dependent),
    gap: arc.gap?.map(keyOf),
  });
  return {
    ...tree,
    nodes: tree.nodes.map((node) => ({ ...node, key: keyOf(node.key) })),
    multiwordTokens: tree.multiwordTokens.map((token) => ({
      ...token,
      first: keyOf(token.first),
      last: keyOf(token.last),
    })),
    arcs: tree.arcs.map(moved),
    enhancedArcs: tree.enhancedArcs.map(moved),
  };
}

function joinTrees(first: TreeView, second: TreeView): TreeView {
  return {
    ...first,
    nodes: [...first.nodes, ...second.nodes],
    multiwordTokens: [...first.multiwordTokens, ...second.multiwordTokens],
    arcs: [...first.arcs, ...second.arcs],
    enhancedArcs: [...first.enhancedArcs, ...second.enhancedArcs],
  };
}
