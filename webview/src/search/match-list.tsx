/** The matches, a line each, under the names of their files. Moving to one shows it in the text and in the panel. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  MAX_LISTED_MATCHES,
  type MatchView,
  type SearchQuery,
  type SearchResults,
} from '../../../server/src/protocol/search';
import { grouped } from '../../../server/src/wording/figures';
import { IconButton } from '../parts/icon';
import { NODE_COLOURS } from '../parts/node-colours';
import { askClient } from './client';
import { shownValue } from './count-table';
import { focusRequest } from './focus';

/** A plain space at the end of a line goes to the other side when the line's direction is reversed. */
const NO_BREAK_SPACE = '\u00A0';

interface MatchListProps {
  readonly results: SearchResults;
  readonly only: SearchQuery['only'];
  readonly within: SearchQuery['within'];
  /** When it changes, no match is selected any more. */
  readonly listKey: string;
  readonly onShowAll: () => void;
  readonly onShowMore: () => void;
}

const PAGE_ROWS = 10;

export function MatchList({ results, only, within, listKey, onShowAll, onShowMore }: MatchListProps): VNode {
  const { matches, names, chosen, progress } = results;
  const [selected, setSelected] = useState(-1);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => setSelected(-1), [listKey]);
  useLayoutEffect(
    () => list.current?.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest' }),
    [selected],
  );

  const hasMore = matches.length < Math.min(chosen, MAX_LISTED_MATCHES) && progress === 1;
  const open = (wanted: number, takesFocus = false): void => {
    if (matches.length === 0) return;
    const index = Math.max(0, Math.min(wanted, matches.length - 1));
    setSelected(index);
    askClient('open', { match: matches[index], takesFocus });
    if (hasMore && index === matches.length - 1) onShowMore();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: PAGE_ROWS,
      PageUp: -PAGE_ROWS,
      End: Infinity,
      Home: -Infinity,
    };
    const step = new Map(Object.entries(steps)).get(event.key);
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.key === 'Escape' || (event.key === 'ArrowUp' && selected <= 0)) focusRequest();
    else if (step !== undefined) open(selected + step);
    else if (event.key === 'Enter' || event.key === ' ') open(selected, event.key === 'Enter');
    else return;
    event.preventDefault();
  };
  return (
    <>
      {(only ?? within) && results.table && (
        <p class="chosen">
          <span>
            <strong>{grouped(chosen)}</strong> {within && 'that meet the condition, '}
            {within?.areExceptions ? 'without' : 'with'}{' '}
            {(only ?? [within?.value ?? null]).flatMap((value) =>
              value === null ? [] : <bdi>{shownValue(value)}</bdi>,
            )}
          </span>
          <IconButton icon="close" label="List all the matches" onClick={onShowAll} />
        </p>
      )}
      <div
        ref={list}
        class="matches"
        role="listbox"
        aria-label="Matches"
        aria-activedescendant={selected < 0 ? undefined : `match-${selected}`}
        tabIndex={matches.length > 0 ? 0 : undefined}
        onKeyDown={onKeyDown}
      >
        {matches.map((match, index) => (
          <>
            {(index === 0 || matches[index - 1].uri !== match.uri) && (
              <p class="file" role="presentation">
                {fileNameOf(match)}
              </p>
            )}
            <div
              id={`match-${index}`}
              role="option"
              aria-selected={index === selected}
              title={`${match.sentId ?? fileNameOf(match)}\n${textOf(match)}`}
              dir={match.isRightToLeft ? 'rtl' : 'ltr'}
              onClick={() => open(index)}
              onDblClick={() => open(index, true)}
            >
              <Context match={match} names={names} />
            </div>
          </>
        ))}
        {progress === 1 && matches.length < chosen && (
          <p class="more aside" role="presentation">
            The first {grouped(matches.length)} of {grouped(chosen)}.{' '}
            {hasMore ? (
              <button class="link" tabIndex={-1} onClick={onShowMore}>
                Show more
              </button>
            ) : (
              'The export has them all.'
            )}
          </p>
        )}
      </div>
    </>
  );
}

function Context({ match, names }: { match: MatchView; names: readonly string[] }): VNode {
  const { before, pieces, after, isRightToLeft } = match;
  return (
    <>
      {/* The outer direction puts the ellipsis at the start, and the inner one keeps the words in order. */}
      <span class="before" dir={isRightToLeft ? 'ltr' : 'rtl'}>
        <bdi dir={isRightToLeft ? 'rtl' : 'ltr'}>{before && before + NO_BREAK_SPACE}</bdi>
      </span>
      <span class="matched">
        {pieces.map(({ text, node }) =>
          node === undefined ? (
            text
          ) : (
            <mark data-node={node % NODE_COLOURS} data-name={names.length > 1 ? names[node] : undefined}>
              <bdi>{text}</bdi>
            </mark>
          ),
        )}
      </span>
      <span class="after">{pieces.length > 0 ? ` ${after}` : after}</span>
    </>
  );
}

function textOf({ before, pieces, after }: MatchView): string {
  return `${before} ${pieces.map(({ text }) => text).join('')} ${after}`.trim();
}

function fileNameOf({ uri }: MatchView): string {
  return decodeURIComponent(uri.replace(/^.*[/:]/, ''));
}
