/** The choice of what the tree shows. */
import type { VNode } from 'preact';
import type { TreeOptions } from '../../../server/src/drawing/arcs';
import type { Preferences } from '../../../server/src/protocol/panel';
import { SHOWN_COLUMNS, type ShownColumn } from '../../../server/src/protocol/sentence-view';
import { ask } from '../client';
import { useSentence } from '../context';
import { Choice } from '../parts/choice';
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
  const { tree, columns, enhancedArcs } = useSentence().preferences;
  const toggle = (column: ShownColumn): void =>
    ask('prefer', {
      columns: SHOWN_COLUMNS.filter((other) => columns.includes(other) !== (other === column)),
    });
  return (
    <>
      <Choice
        label="Shape"
        options={SHAPES}
        value={tree}
        onChange={(shape) => ask('prefer', { tree: shape })}
      />
      <Menu label="Show">
        {SHOWN_COLUMNS.map((column) => (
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
