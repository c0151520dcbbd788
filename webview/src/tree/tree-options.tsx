/** The choice of what the tree shows. */
import type { VNode } from 'preact';
import type { TreeOptions } from '../../../server/src/drawing/arcs';
import type { Preferences } from '../../../server/src/protocol/panel';
import { shownColumnsIn, type ShownColumn } from '../../../server/src/protocol/sentence-view';
import { ask } from '../client';
import { useSentence } from '../context';
import { ChoiceButtons } from '../parts/choice';
import { Menu } from '../parts/menu';

const SHAPES = [
  ['arcs', 'Arcs'],
  ['top-down', 'Top-down'],
  ['both', 'Both'],
] as const;

export function treeOptionsOf({ columns, enhancedArcs }: Preferences): TreeOptions {
  return { columns, showsEnhanced: enhancedArcs };
}

export function TreeTools(): VNode {
  const { preferences, sentence } = useSentence();
  const { tree, columns, enhancedArcs } = preferences;
  const offered = shownColumnsIn(
    [...sentence.view.nodes.flatMap(({ cells }) => Object.keys(cells)), ...columns].sort(),
  );
  const toggle = (column: ShownColumn): void =>
    ask('prefer', {
      columns: columns.includes(column) ? columns.filter((other) => other !== column) : [...columns, column],
    });
  return (
    <>
      <ChoiceButtons
        label="Shape"
        options={SHAPES}
        value={tree}
        onChange={(shape) => ask('prefer', { tree: shape })}
      />
      <Menu label="Show">
        {offered.map((column) => (
          <label>
            <input type="checkbox" checked={columns.includes(column)} onChange={() => toggle(column)} />
            {column}
          </label>
        ))}
        <label>
          <input
            type="checkbox"
            checked={enhancedArcs}
            onChange={() => ask('prefer', { enhancedArcs: !enhancedArcs })}
          />
          Enhanced dependencies
        </label>
      </Menu>
    </>
  );
}
