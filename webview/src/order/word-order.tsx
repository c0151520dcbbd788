/** The three sections on word order. With several linearizers, the poset and the reasons are those of one. */
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { drawOrders } from '../../../server/src/drawing/orders';
import type { ModelView } from '../../../server/src/protocol/panel';
import { MOST_WORDS_ORDERED, type WordOrderView } from '../../../server/src/protocol/sentence-view';
import { counted } from '../../../server/src/wording/figures';
import { ask } from '../client';
import { useSentence } from '../context';
import { measure } from '../measure';
import { ChoiceButtons } from '../parts/choice';
import { Section } from '../parts/section';
import { Strip } from '../parts/strip';
import { Posets } from './posets';
import { Reasons } from './reasons';
import { WeightControls } from './weights';

const MODEL_CHOICES = [
  [false, 'Active model'],
  [true, 'All linearizers'],
] as const;

export function WordOrder(): VNode | null {
  const { sentence, comparesAll } = useSentence();
  const { wordOrder, problems } = sentence.view;
  const [method, setMethod] = useState<string | undefined>(undefined);
  if (problems.length > 0) return null;
  if (!wordOrder) return <p class="note">Word order is shown for at most {MOST_WORDS_ORDERED} words.</p>;
  const { predictions } = wordOrder;
  const prediction = predictions.find((each) => each.method === method) ?? predictions.at(0);
  const methods = predictions.map((each) => [each.method, each.method] as const);
  const pickMethod = methods.length > 1 && (
    <ChoiceButtons label="Linearizer" options={methods} value={prediction?.method} onChange={setMethod} />
  );
  const pickModels = (
    <ChoiceButtons
      label="Models"
      options={MODEL_CHOICES}
      value={comparesAll}
      onChange={(all) => ask('compareAll', all)}
    />
  );
  const moved = predictions.length === 1 ? predictions[0].moved.length : 0;
  return (
    <>
      <Section
        name="order"
        title="Word order"
        aside={moved ? `${counted(moved, 'word')} moved, boxed` : ''}
        tools={pickModels}
      >
        <Orders wordOrder={wordOrder} />
        {sentence.models.map((model) => (
          <ModelNote model={model} />
        ))}
      </Section>
      {wordOrder.attested.weights.length > 0 && (
        <Section name="poset" title="Weighted poset" tools={pickMethod}>
          {prediction && (
            <WeightControls key={sentence.textKey} wordOrder={wordOrder} prediction={prediction} />
          )}
          <Posets attested={wordOrder.attested} prediction={prediction} />
        </Section>
      )}
      {prediction && (
        <Section name="why" title="Why" tools={pickMethod}>
          <Reasons wordOrder={wordOrder} prediction={prediction} />
        </Section>
      )}
    </>
  );
}

function Orders({ wordOrder }: { wordOrder: WordOrderView }): VNode {
  const { view } = useSentence().sentence;
  const drawing = useMemo(() => drawOrders(view, wordOrder, measure), [view]);
  return <Strip drawing={drawing} label="Attested and predicted order" />;
}

function ModelNote({ model }: { model: ModelView }): VNode {
  return (
    <p class={model.isReady ? 'note brief' : 'note'} title={model.detail}>
      {model.detail}{' '}
      {!model.isReady && (
        <button class="link" onClick={() => ask('run', 'pickModel')}>
          Pick a model…
        </button>
      )}
    </p>
  );
}
