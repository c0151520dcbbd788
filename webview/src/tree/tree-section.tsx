import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { drawArcs, type TreeDrawing, type TreeOptions } from '../../../server/src/drawing/arcs';
import { drawTopDown } from '../../../server/src/drawing/top-down';
import { drawTwoTrees } from '../../../server/src/drawing/two-trees';
import type { ShownSentence } from '../../../server/src/protocol/panel';
import { shownColumnsIn } from '../../../server/src/protocol/sentence-view';
import { counted } from '../../../server/src/wording/figures';
import { useSentence } from '../context';
import { measure } from '../measure';
import { Section } from '../parts/section';
import { DifferenceList } from './comparison';
import { Diagram } from './diagram';
import { treeOptionsOf, TreeTools } from './tree-options';

export function TreeSection(): VNode | null {
  const { sentence, preferences } = useSentence();
  const { comparison } = sentence;
  const { nodes, arcs } = sentence.view;
  if (nodes.length === 0) return comparison ? <DifferenceList comparison={comparison} /> : null;
  const crossing = arcs.filter((arc) => arc.gap).length;
  const aside = crossing > 0 ? `${counted(crossing, 'non-projective arc')}, dashed` : undefined;
  return (
    <Section name="tree" title="Tree" aside={aside} tools={<TreeTools />}>
      <div class="diagrams">
        {/* Only the arcs have room for a second tree. */}
        {(preferences.tree !== 'top-down' || comparison) && <Drawn draw={drawCompared} />}
        {preferences.tree !== 'arcs' && (
          <Drawn draw={({ view }, options) => drawTopDown(view, options, measure)} />
        )}
      </div>
      {comparison && <DifferenceList comparison={comparison} />}
    </Section>
  );
}

function Drawn({ draw }: { draw: typeof drawCompared }): VNode {
  const { sentence, preferences } = useSentence();
  const drawing = useMemo(() => draw(sentence, treeOptionsOf(preferences)), [sentence, preferences]);
  return <Diagram drawing={drawing} />;
}

/** The arcs, over those of the other version if that differs. The enhanced graph then shows only if it differs too. */
function drawCompared({ view, comparison }: ShownSentence, options: TreeOptions): TreeDrawing {
  if (!comparison?.other) return drawArcs(view, options, measure);
  const { names, own, other, columns, showsEnhanced } = comparison;
  return drawTwoTrees(
    [
      { name: names.own, view: own ?? view },
      { name: own ? names.other : `${names.other} also has`, view: other },
    ],
    { columns: shownColumnsIn([...options.columns, ...columns]), showsEnhanced },
    measure,
  );
}
