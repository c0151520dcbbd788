/** The changes between two files as they are drawn: both trees of a sentence, with what differs marked. */
import {
  headingOfChange,
  passageIn,
  sumUp,
  describeTotal,
  type SentenceChange,
} from '../compare/compare-files';
import { alignRows, type RowAlignment } from '../compare/align-words';
import { cellForOtherSide } from '../compare/differences';
import { cellOfRow, type PassageRow, type Side } from '../compare/passage';
import { itemsIn } from '../compare/sequences';
import { splitList } from '../conllu/cell-lists';
import type { ChangesView, ChangeView } from '../protocol/changes';
import { MOST_WORDS_DRAWN, SHOWN_COLUMNS, type ChangedText, type TreeView } from '../protocol/sentence-view';
import { SentenceGraph } from '../tree/graph';
import { viewTree } from './sentence-view';

/** A browser takes several seconds to lay out more. */
const MOST_SENTENCES_DRAWN = 500;

export function viewChanges(
  names: ChangesView['names'],
  changes: readonly SentenceChange[],
  mostDrawn = MOST_SENTENCES_DRAWN,
): ChangesView {
  let drawn = 0;
  const sentences = (mostDrawn === 0 ? [] : changes).map((change) => {
    const isDrawn = change.differences.some(({ kind }) => kind !== 'comment' && kind !== 'moved');
    return {
      heading: headingOfChange(change),
      text: change.text,
      differences: change.differences.map(({ description, pattern }) => ({ description, pattern })),
      trees: isDrawn && ++drawn <= mostDrawn ? viewChange(change) : undefined,
    };
  });
  const note = drawn > mostDrawn ? ` The trees of the first ${mostDrawn} are drawn.` : '';
  return { names, total: describeTotal(changes) + note, topics: sumUp(changes), sentences };
}

export function viewChange(change: SentenceChange): ChangeView {
  const alignment = alignRows(passageIn(change.old), passageIn(change.new));
  const changed = new Set(
    change.differences.flatMap((each) =>
      each.kind === 'cell' ? each.cells.map(({ column }) => column) : [],
    ),
  );
  return {
    old: markedTrees(change, alignment, 'old'),
    new: markedTrees(change, alignment, 'new'),
    columns: SHOWN_COLUMNS.filter((column) => column === 'UPOS' || changed.has(column)),
    showsEnhanced: change.differences.some(({ topic }) => topic === 'Enhanced graph'),
  };
}

function markedTrees({ differences }: SentenceChange, alignment: RowAlignment, side: Side): TreeView[] {
  const { sentences, rows } = alignment[side];
  const replaced = new Set<PassageRow>();
  const columns = new Map<PassageRow, string[]>();
  for (const difference of differences) {
    if (difference.kind !== 'cell' && difference.kind !== 'words') continue;
    for (const row of itemsIn(rows, difference.rows[side])) {
      if (difference.kind === 'words') replaced.add(row);
      else columns.set(row, [...(columns.get(row) ?? []), ...difference.cells.map(({ column }) => column)]);
    }
  }
  /** The items of a cell that the other side lacks. */
  const changedItems = (row: PassageRow, column: string): string[] => {
    const other = alignment.counterparts.get(row);
    if (!other || !columns.get(row)?.includes(column)) return [];
    if (!['FEATS', 'DEPS', 'MISC'].includes(column)) return [cellOfRow(row, column)];
    const shared = splitList(cellForOtherSide(alignment, other, column));
    return cellOfRow(row, column)
      .split('|')
      .filter((item) => !shared.includes(item));
  };

  return sentences.flatMap((sentence, index): TreeView[] => {
    if (sentence.words.length === 0 || sentence.words.length > MOST_WORDS_DRAWN) return [];
    const graph = new SentenceGraph(sentence);
    const byLine = new Map(rows.filter((row) => row.sentence === index).map((row) => [row.source.line, row]));
    const rowOf = (key: number): PassageRow => byLine.get(graph.nodes[key - 1].row.line) as PassageRow;
    const view = viewTree(graph);
    const nodes = view.nodes.map((node) => ({
      ...node,
      isChanged: replaced.has(rowOf(node.key)),
      changedTexts: (['FORM', ...SHOWN_COLUMNS] as const).flatMap((column): ChangedText[] =>
        changedItems(rowOf(node.key), column).map((text) => ({ column, text })),
      ),
    }));
    const arcs = view.arcs.map((arc) => {
      const row = rowOf(arc.dependent);
      const isChanged =
        replaced.has(row) || ['HEAD', 'DEPREL'].some((name) => columns.get(row)?.includes(name));
      return isChanged ? { ...arc, changedIn: side } : arc;
    });
    const enhancedArcs = view.enhancedArcs.map((arc) => {
      const row = rowOf(arc.dependent);
      const item = `${arc.head === 0 ? 0 : rowOf(arc.head).id}:${arc.label}`;
      return replaced.has(row) || changedItems(row, 'DEPS').includes(item)
        ? { ...arc, changedIn: side }
        : arc;
    });
    const multiwordTokens = view.multiwordTokens.map((token) => {
      const row = rowOf(token.first).token;
      return { ...token, isChanged: row && (replaced.has(row) || columns.has(row)) };
    });
    return [{ ...view, side, nodes, arcs, enhancedArcs, multiwordTokens }];
  });
}
