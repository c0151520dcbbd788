/** What a second tree would change, and the buttons that act on it. */
import type { VNode } from 'preact';
import { formsOf } from '../../../server/src/drawing/word-stack';
import type { TreeComparison } from '../../../server/src/protocol/panel';
import { ROOT_KEY, type ArcView, type NodeKey } from '../../../server/src/protocol/sentence-view';
import { counted } from '../../../server/src/wording/figures';
import { ask } from '../client';
import { useSentence } from '../context';
import { IconButton } from '../parts/icon';

export function Comparison({ comparison }: { comparison: TreeComparison }): VNode {
  const { sentence, actOnText } = useSentence();
  const { source, view } = sentence;
  const { caption, arcs, reasons = [], actions } = comparison;
  const { proposals = [] } = view;
  const forms = formsOf(view);
  const takeOver = (word?: NodeKey): void =>
    actOnText({ kind: 'edit', params: { ...source, edit: { kind: 'takeOver', word, arcs } } });
  const describe = (arc: ArcView | undefined): VNode => (
    <>
      {arc?.label ?? 'no head'}
      {arc && arc.head !== ROOT_KEY && (
        <>
          {' of '}
          <bdi>{forms[arc.head]}</bdi>
        </>
      )}
    </>
  );
  return (
    <aside class="card comparison">
      <div class="bar">
        <h3>{caption}</h3>
        <span class="aside">
          below the words ·{' '}
          {proposals.length > 0 ? `differs in ${counted(proposals.length, 'arc')}` : 'the same as yours'}
        </span>
        <IconButton icon="close" label="End the comparison" onClick={() => ask('endComparison', null)} />
      </div>
      <div class="rows">
        {proposals.map((proposal) => (
          <button
            class="quiet row"
            title="Take over this arc"
            data-word={proposal.dependent}
            onClick={() => takeOver(proposal.dependent)}
          >
            <bdi class="form">{forms[proposal.dependent]}</bdi>
            <span>
              {describe(view.arcs.find((arc) => arc.dependent === proposal.dependent))} →{' '}
              <span class="proposed">{describe(proposal)}</span>
            </span>
          </button>
        ))}
      </div>
      <ul>
        {reasons.map((reason) => (
          <li>{reason}</li>
        ))}
      </ul>
      <div class="actions">
        {actions?.map(({ title }, index) => (
          <button class={index === 0 ? 'primary' : undefined} onClick={() => ask('act', index)}>
            {title}
          </button>
        ))}
        {!actions && proposals.length > 0 && (
          <button class="primary" onClick={() => takeOver()}>
            Take Over All
          </button>
        )}
      </div>
    </aside>
  );
}
