/** The attested poset beside the predicted one, or above it where the panel is too narrow for both. */
import type { ElkNode } from 'elkjs/lib/elk-api';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { nameOfPrediction } from '../../../server/src/drawing/orders';
import { drawPoset, posetGraph, type PosetView } from '../../../server/src/drawing/poset';
import type { OrderView, PredictionView } from '../../../server/src/protocol/sentence-view';
import { useSentence } from '../context';
import { layOut } from '../layout';
import { measure } from '../measure';
import { PanZoom } from '../parts/pan-zoom';

export function Posets({
  attested,
  prediction,
}: {
  attested: OrderView;
  prediction?: PredictionView;
}): VNode {
  return (
    <div class="posets">
      <Poset title="Attested" poset={attested} />
      {prediction && <Poset title={nameOfPrediction(prediction)} poset={prediction} />}
    </div>
  );
}

function Poset({ title, poset }: { title: string; poset: PosetView }): VNode {
  const { view } = useSentence().sentence;
  const graph = useMemo(() => JSON.stringify(posetGraph(view, poset, measure)), [poset]);
  const laidOut = useLayout(graph);
  const layout = laidOut?.graph === graph ? laidOut.layout : undefined;
  const drawing = useMemo(() => layout && drawPoset(view, poset, layout), [poset, layout]);
  // Until the new layout comes the old drawing stays, so that nothing jumps.
  const shown = useRef(drawing);
  shown.current = drawing ?? shown.current;
  if (laidOut?.failure) return <p class="note">The poset could not be laid out. {laidOut.failure}</p>;
  if (!shown.current) return <p class="note">Laying out the poset…</p>;
  return <PanZoom title={title} drawing={shown.current} isStale={!drawing} />;
}

interface LaidOut {
  readonly graph: string;
  readonly layout?: ElkNode;
  readonly failure?: string;
}

/** One layout at a time, so that the sentences that a held key rushes past are never laid out. */
function useLayout(graph: string): LaidOut | undefined {
  const [laidOut, setLaidOut] = useState<LaidOut | undefined>(undefined);
  const isBusy = useRef(false);
  useLayoutEffect(() => {
    if (isBusy.current || laidOut?.graph === graph) return;
    isBusy.current = true;
    const finish = (result: LaidOut): void => {
      isBusy.current = false;
      setLaidOut(result);
    };
    layOut(JSON.parse(graph) as ElkNode).then(
      (layout) => finish({ graph, layout }),
      (error: unknown) => finish({ graph, failure: String(error) }),
    );
  }, [graph, laidOut]);
  return laidOut;
}
