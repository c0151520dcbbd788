/** What the model expected of the selected word and of each misplaced one, and on what evidence. */
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { drawDistanceHistogram } from '../../../server/src/drawing/distance-histogram';
import type { NodeView, PredictionView, WordOrderView } from '../../../server/src/protocol/sentence-view';
import { useSentence } from '../context';
import { useMarks } from '../parts/marks';
import { Picture } from '../parts/picture';

interface ReasonsProps {
  readonly wordOrder: WordOrderView;
  readonly prediction: PredictionView;
}

export function Reasons({ wordOrder, prediction }: ReasonsProps): VNode {
  const { sentence, selected } = useSentence();
  const element = useRef<HTMLDivElement>(null);
  useMarks(element);
  const nodes = sentence.view.nodes.filter(
    ({ key, isEmptyNode }) => !isEmptyNode && (key === selected || prediction.moved.includes(key)),
  );
  return (
    <div ref={element} class="reasons">
      {prediction.moved.length === 0 && <p class="note">Every word is where the model expected it.</p>}
      {nodes.map((node) => (
        <div key={node.key} class="reason" data-word={node.key}>
          <div>
            <h3>
              <button class="link form" dir="auto">
                {node.cells.FORM}
              </button>{' '}
              <span class="aside">
                {node.cells.DEPREL}
                {prediction.moved.includes(node.key) && ' · moved'}
              </span>
            </h3>
            <p>{prediction.reasons[node.key - 1].join(' ')}</p>
          </div>
          {(node.key === selected || nodes.length === 1) && <Tolerance node={node} wordOrder={wordOrder} />}
        </div>
      ))}
    </div>
  );
}

function Tolerance({ node, wordOrder }: { node: NodeView; wordOrder: WordOrderView }): VNode | null {
  const tolerance = wordOrder.tolerances.find(({ relation }) => relation === node.cells.DEPREL);
  const marked = wordOrder.attested.weights.find(({ word }) => word === node.key)?.distance;
  if (!tolerance || marked === undefined) return null;
  return <Picture drawing={drawDistanceHistogram(tolerance, { marked })} />;
}
