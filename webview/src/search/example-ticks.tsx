/** "Find others like this": ticking what matters about the words writes the request. */
import type { VNode } from 'preact';
import type { SearchExample, TickedTrait } from '../../../server/src/protocol/search';
import { NODE_COLOURS } from '../parts/node-colours';

export function ExampleTicks(props: {
  example: SearchExample;
  onToggle: (trait: TickedTrait) => void;
}): VNode {
  const { words, order } = props.example;
  const tick = (trait: TickedTrait): VNode => (
    <label class="tick" title={trait.kind}>
      <input
        type="checkbox"
        aria-label={`${trait.kind} ${trait.label}`}
        checked={trait.isTicked}
        onChange={() => props.onToggle(trait)}
      />
      {['form', 'lemma', 'XPOS'].includes(trait.kind) && <small>{trait.kind}</small>}
      <bdi>{trait.label}</bdi>
    </label>
  );
  return (
    <div class="example">
      <p class="aside">Tick what the others must share.</p>
      {words.map(({ name, form, features, arc }, index) => (
        <div class="ticks" role="group" aria-label={`${name}, ${form}`}>
          <b data-node={index % NODE_COLOURS}>{name}</b>
          <div>
            {features.filter(({ kind }) => kind !== 'feature' && kind !== 'XPOS').map(tick)}
            {arc?.relation && tick(arc.relation)}
            {features.filter(({ kind }) => kind === 'feature' || kind === 'XPOS').map(tick)}
          </div>
        </div>
      ))}
      {order.length > 0 && (
        <div class="ticks" role="group" aria-label="Order">
          <span />
          <div>{order.map(tick)}</div>
        </div>
      )}
    </div>
  );
}
