/** What the model expected of the selected word and of each misplaced one, and on what evidence. */
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { drawDistanceHistogram } from '../../../server/src/drawing/distance-histogram';
import type { NodeView, PredictionView, WordOrderView } from '../../../server/src/protocol/sentence-view';
import { useSentence } from '../context';
import { useMarks } from '../parts/marks';
import { Picture } from '../parts/picture';
import { ConditionLine } from './cited-condition';

export function Reasons({
  wordOrder,
  prediction,
}: {
  wordOrder: WordOrderView;
  prediction: PredictionView;
}): VNode {
  const { sentence, selected } = useSentence();
  const element = useRef<HTMLDivElement>(null);
  useMarks(element);
  const words = sentence.view.nodes.filter((node) => !node.isEmptyNode);
  const moved = words.filter(({ key }) => prediction.movedByModel.includes(key));
  const chosen = words.find(({ key }) => key === selected) ?? moved.at(0);
  const others = moved.filter((node) => node !== chosen);
  return (
    <div ref={element} class="reasons">
      {prediction.weights.some(({ original }) => original !== undefined) && (
        <p class="note">This is about the model’s own order, without the weights that you are trying.</p>
      )}
      {chosen && (
        <div class="card reason">
          <Reason node={chosen} prediction={prediction} citesCondition />
          <Tolerance node={chosen} wordOrder={wordOrder} />
        </div>
      )}
      {moved.length === 0 && <p class="note">Every word is where the model expected it.</p>}
      {others.map((node) => (
        <div key={node.key} class="reason" data-word={node.key}>
          <Reason node={node} prediction={prediction} />
        </div>
      ))}
    </div>
  );
}

function Reason({
  node,
  prediction,
  citesCondition,
}: {
  node: NodeView;
  prediction: PredictionView;
  citesCondition?: true;
}): VNode {
  return (
    <div>
      <h3>
        <bdi>{node.cells.FORM}</bdi>{' '}
        <span class="aside">
          {node.cells.DEPREL}
          {prediction.movedByModel.includes(node.key) && ' · moved'}
        </span>
      </h3>
      {prediction.reasons[node.key - 1].map((reason) => (
        <p>{reason}</p>
      ))}
      {citesCondition && <ConditionLine node={node} />}
    </div>
  );
}

function Tolerance({ node, wordOrder }: { node: NodeView; wordOrder: WordOrderView }): VNode | null {
  const tolerance = wordOrder.tolerances.find(({ relation }) => relation === node.cells.DEPREL);
  const marked = wordOrder.attested.weights.find(({ word }) => word === node.key)?.distance;
  if (!tolerance || marked === undefined) return null;
  return <Picture drawing={drawDistanceHistogram(tolerance, { marked })} />;
}
