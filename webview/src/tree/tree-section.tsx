import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { drawArcs } from '../../../server/src/drawing/arcs';
import { drawTopDown } from '../../../server/src/drawing/top-down';
import { counted } from '../../../server/src/wording/figures';
import { useSentence } from '../context';
import { measure } from '../measure';
import { Section } from '../parts/section';
import { Comparison } from './comparison';
import { Diagram } from './diagram';
import { treeOptionsOf, TreeTools } from './tree-options';

export function TreeSection(): VNode | null {
  const { sentence, preferences, comparison } = useSentence();
  const { nodes, arcs } = sentence.view;
  if (nodes.length === 0) return null;
  const crossing = arcs.filter((arc) => arc.gap).length;
  const aside = crossing > 0 ? `${counted(crossing, 'non-projective arc')}, dashed` : undefined;
  return (
    <Section name="tree" title="Tree" aside={aside} tools={<TreeTools />}>
      <div class="diagrams">
        {/* Only the arcs have room for a second tree. */}
        {(preferences.tree !== 'top-down' || comparison) && <Drawn draw={drawArcs} />}
        {preferences.tree !== 'arcs' && <Drawn draw={drawTopDown} />}
      </div>
      {comparison && <Comparison comparison={comparison} />}
    </Section>
  );
}

function Drawn({ draw }: { draw: typeof drawArcs }): VNode {
  const { sentence, preferences } = useSentence();
  const drawing = useMemo(
    () => draw(sentence.view, treeOptionsOf(preferences), measure),
    [sentence, preferences],
  );
  return <Diagram drawing={drawing} />;
}
