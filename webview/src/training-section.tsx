/** The learning curves of the latest training. It shows once it has been asked for. */
import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { drawLearningCurves } from '../../server/src/drawing/learning-curves';
import type { TrainingReport } from '../../server/src/protocol/models';
import { ask } from './client';
import { measure } from './measure';
import { IconButton } from './parts/icon';
import { Picture } from './parts/picture';
import { RevealContext, Section } from './parts/section';

const STATES = { running: 'training', done: 'trained', cancelled: 'cancelled', failed: 'failed' } as const;

export function TrainingSection({ trainings }: { trainings: readonly TrainingReport[] }): VNode | null {
  const reveal = useContext(RevealContext);
  const [isShown, show] = useState(false);
  useLayoutEffect(() => {
    if (reveal?.section === 'training') show(true);
  }, [reveal]);
  if (!isShown) return null;
  const close = <IconButton icon="close" label="Hide the training" onClick={() => show(false)} />;
  return (
    <Section name="training" title="Training" tools={close}>
      {trainings.map((report) => (
        <Training key={report.method} report={report} />
      ))}
      {trainings.length === 0 && (
        <p class="note">
          Nothing has been trained in this window.{' '}
          <button class="link" onClick={() => ask('run', 'trainModel')}>
            Train a model…
          </button>
        </p>
      )}
    </Section>
  );
}

function Training({ report }: { report: TrainingReport }): VNode {
  const { method, treebank, state, fraction, curve } = report;
  return (
    <div class="training" data-method={method}>
      <div class="bar">
        <strong>{method}</strong>
        <span class="aside">
          {STATES[state]} on {treebank}
        </span>
        {state === 'running' && (
          <>
            <progress value={fraction} aria-label={`Training ${method}`} />
            <button onClick={() => ask('run', 'cancelTraining')}>Cancel</button>
          </>
        )}
      </div>
      <div class="charts">
        {drawLearningCurves(curve, measure).map((drawing) => (
          <Picture drawing={drawing} />
        ))}
      </div>
    </div>
  );
}
