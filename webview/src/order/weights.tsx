/** Trying out other weights: those that are to blame, and any by hand. The file is never touched. */
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatWeight } from '../../../server/src/drawing/poset';
import { formsOf } from '../../../server/src/drawing/word-stack';
import type {
  NodeKey,
  PredictionView,
  WeightChange,
  WordOrderView,
} from '../../../server/src/protocol/sentence-view';
import { ask } from '../client';
import { useSentence } from '../context';
import { useMarks } from '../parts/marks';

/** The others wait behind a link, so that the poset stays near the order. */
const MENDS_AT_FIRST = 2;

export function WeightControls({
  wordOrder,
  prediction,
}: {
  wordOrder: WordOrderView;
  prediction: PredictionView;
}): VNode {
  const { sentence, selected } = useSentence();
  const { method, weights, mends } = prediction;
  const forms = formsOf(sentence.view);
  const element = useRef<HTMLDivElement>(null);
  const [showsAll, showAll] = useState(false);
  // The page's own copy is ahead of the server's while a slider moves.
  const [changes, setChanges] = useState(() => changesIn(wordOrder));
  useMarks(element);

  const replace = (next: readonly WeightChange[]): void => {
    setChanges(next);
    ask('changeWeights', next);
  };
  const isOf = (word: NodeKey | undefined) => (change: WeightChange) =>
    change.method === method && change.word === word;
  const change = (word: NodeKey, distance: number): void => {
    if (Number.isFinite(distance))
      replace([...changes.filter((other) => !isOf(word)(other)), { method, word, distance }]);
  };
  const weight = weights.find(({ word }) => word === selected);
  const distance = changes.find(isOf(selected))?.distance ?? weight?.distance ?? 0;
  const reach = Math.ceil(
    Math.max(Math.min(weights.length + 1, 15), Math.abs(weight?.original ?? distance) + 3),
  );
  return (
    <div ref={element} class="weights">
      <div class="bar slider">
        {weight ? (
          <>
            <span class="pair">
              <bdi class="form">{forms[weight.word]}</bdi> {distance < 0 ? 'before' : 'after'}{' '}
              <bdi>{forms[weight.head]}</bdi>
            </span>
            <input
              type="range"
              aria-label="Weight, negative before the head"
              min={Math.min(-reach, Math.floor(distance))}
              max={Math.max(reach, Math.ceil(distance))}
              step={0.1}
              value={distance}
              onInput={({ currentTarget }) => change(weight.word, currentTarget.valueAsNumber)}
            />
            <output>{formatWeight(distance)}</output>
          </>
        ) : (
          <span class="aside">Click a word or a weight to try another value. The file is not changed.</span>
        )}
        <button disabled={changes.length === 0} onClick={() => replace([])}>
          Reset
        </button>
      </div>
      {mends.length > 0 && (
        <p class="note">
          The ringed weights are to blame. Click a change to try it.{' '}
          {mends.length > MENDS_AT_FIRST && (
            <button class="link" onClick={() => showAll(!showsAll)}>
              {showsAll ? 'Show fewer' : `Show all ${mends.length}`}
            </button>
          )}
        </p>
      )}
      <div class="rows">
        {mends.slice(0, showsAll ? undefined : MENDS_AT_FIRST).map((mend) => (
          <button
            class="quiet row mend"
            title="Try this weight"
            data-word={mend.word}
            onClick={() => change(mend.word, mend.distance)}
          >
            <span class="change">
              <bdi class="form">{forms[mend.word]}</bdi>{' '}
              {describeChange(weights.find(({ word }) => word === mend.word)?.distance ?? 0, mend.distance)}
            </span>
            <span>{mend.explanation}</span>
          </button>
        ))}
      </div>
    </div>
  );
}

function changesIn({ predictions }: WordOrderView): readonly WeightChange[] {
  return predictions.flatMap(({ method, weights }) =>
    weights
      .filter(({ original }) => original !== undefined)
      .map(({ word, distance }) => ({ method, word, distance })),
  );
}

/** The side of the head is named only where it changes. */
function describeChange(from: number, to: number): string {
  const describe = (distance: number): string =>
    formatWeight(distance) + (from < 0 === to < 0 ? '' : distance < 0 ? ' before' : ' after');
  return `${describe(from)} → ${describe(to)}`;
}
