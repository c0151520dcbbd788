import type { DiagramEdit, TextAction } from '../../../server/src/protocol/panel';
import type { TreeView } from '../../../server/src/protocol/sentence-view';

/** The tree with the cells and heads that are on their way into the text, so that a quick next edit builds on them. */
export function withPendingEdits(view: TreeView, wordsKey: string, pending: readonly TextAction[]): TreeView {
  return pending
    .flatMap((action) =>
      action.kind === 'edit' && action.params.wordsKey === wordsKey ? action.params.edit : [],
    )
    .reduce(withEdit, view);
}

function withEdit(view: TreeView, edit: DiagramEdit): TreeView {
  if (edit.kind === 'cell') {
    const { word, column, value } = edit;
    const nodes = view.nodes.map((node) =>
      node.key === word ? { ...node, cells: { ...node.cells, [column]: value } } : node,
    );
    return { ...view, nodes };
  }
  if (edit.kind !== 'attach') return view;
  const { word, head, deprel } = edit;
  const others = view.arcs.filter((arc) => arc.dependent !== word);
  const attached = { ...view, arcs: [...others, { head, dependent: word, label: deprel ?? '' }] };
  return deprel ? withEdit(attached, { kind: 'cell', word, column: 'DEPREL', value: deprel }) : attached;
}
