/** An edit of many sentences: what it adds up to, its groups and notes, and one page of its sentences. */
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  PREVIEWED_SENTENCES_A_PAGE,
  type ChangeGroupView,
  type PreviewPageState,
  type PreviewTotals,
} from '../../../server/src/protocol/preview-page';
import { counted, grouped } from '../../../server/src/wording/figures';
import { IconButton } from '../parts/icon';
import { askPreview } from './client';
import { PreviewedSentence } from './previewed-sentence';

export function PreviewPage(): VNode | null {
  const [state, setState] = useState<PreviewPageState>();
  const [shows, setShows] = useState({ lines: true, trees: true });
  useLayoutEffect(() => {
    // The first message has the whole state.
    const receive = ({ data }: MessageEvent<PreviewPageState>): void =>
      setState((before) => ({ ...before, ...data }));
    addEventListener('message', receive);
    askPreview('ready', null);
    return () => removeEventListener('message', receive);
  }, []);
  useLayoutEffect(() => scrollTo(0, 0), [state?.list]);
  if (!state) return null;

  const { title, totals, groups, notes, list, ticks, isApplying } = state;
  const toggle = (part: keyof typeof shows, name: string): VNode => (
    <button
      class="quiet"
      aria-pressed={shows[part]}
      onClick={() => setShows({ ...shows, [part]: !shows[part] })}
    >
      {name}
    </button>
  );
  return (
    <>
      <header>
        <div class="bar">
          <h1 title={title}>{title}</h1>
          <button
            class="primary"
            disabled={totals.changes === 0 || isApplying}
            onClick={() => askPreview('apply', null)}
          >
            {isApplying ? 'Applying…' : 'Apply'}
          </button>
          <button onClick={() => askPreview('discard', null)}>Discard</button>
        </div>
        <div class="bar">
          <Totals {...totals} />
          {toggle('lines', 'Lines')}
          {toggle('trees', 'Trees')}
        </div>
      </header>
      {notes.length > 0 && (
        <ul class="notes">
          {notes.map(({ text, action }, index) => (
            <li>
              {text}{' '}
              {action && (
                <button class="link" onClick={() => askPreview('actOnNote', index)}>
                  {action}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      {list.total > 0 && (
        <div class="groups">
          {groups.map((group, index) => (
            <Group {...group} index={index} isListed={index === list.group} />
          ))}
        </div>
      )}
      {list.sentences.map((sentence) => (
        <PreviewedSentence
          key={sentence.index}
          sentence={sentence}
          ticks={ticks[sentence.index] ?? []}
          shows={shows}
        />
      ))}
      {list.total > PREVIEWED_SENTENCES_A_PAGE && <Pages {...list} />}
    </>
  );
}

function Totals({ changes, sentences, files, addedErrors, removedErrors }: PreviewTotals): VNode {
  return (
    <p class="totals" role="status">
      {counted(changes, 'change')} in {counted(sentences, 'sentence')}
      {files > 1 && ` of ${counted(files, 'file')}`}.{' '}
      <span class={addedErrors > 0 ? 'adds' : undefined}>
        Adds {counted(addedErrors, 'validation error')}
      </span>{' '}
      and <span class={removedErrors > 0 ? 'removes' : undefined}>removes {grouped(removedErrors)}</span>.
    </p>
  );
}

function Group({
  label,
  changes,
  ticked,
  index,
  isListed,
}: ChangeGroupView & { index: number; isListed: boolean }): VNode {
  return (
    <span class="group">
      <input
        type="checkbox"
        aria-label={label}
        checked={ticked === changes}
        indeterminate={ticked > 0 && ticked < changes}
        onChange={({ currentTarget }) =>
          askPreview('tickGroup', { group: index, isTicked: currentTarget.checked })
        }
      />
      <button
        class="quiet"
        title="List these"
        aria-pressed={isListed}
        onClick={() => askPreview('list', { group: index, first: 0 })}
      >
        {label} <span class="aside">{grouped(changes)}</span>
      </button>
    </span>
  );
}

function Pages({ group, first, total, sentences }: PreviewPageState['list']): VNode {
  const turnTo = (start: number): (() => void) | undefined =>
    start >= 0 && start < total ? () => askPreview('list', { group, first: start }) : undefined;
  return (
    <nav class="bar">
      <IconButton
        icon="left"
        label="Previous sentences"
        onClick={turnTo(first - PREVIEWED_SENTENCES_A_PAGE)}
      />
      {grouped(first + 1)}–{grouped(first + sentences.length)} of {counted(total, 'sentence')}
      <IconButton icon="right" label="Next sentences" onClick={turnTo(first + PREVIEWED_SENTENCES_A_PAGE)} />
    </nav>
  );
}
