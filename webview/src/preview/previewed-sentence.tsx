/** One sentence of the preview: its words, a box to tick for each change, and its trees before and after. */
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { drawArcs } from '../../../server/src/drawing/arcs';
import type { ChangeView } from '../../../server/src/protocol/changes';
import type { PreviewEntry, PreviewedChangeView } from '../../../server/src/protocol/preview-page';
import type { NodeKey, TreeView } from '../../../server/src/protocol/sentence-view';
import { listOf } from '../../../server/src/wording/lists';
import { measure } from '../measure';
import { Picture } from '../parts/picture';
import { askPreview } from './client';

const MAX_DESCRIPTIONS = 4;

interface SentenceProps {
  readonly sentence: PreviewEntry;
  readonly ticks: readonly boolean[];
  readonly shows: { readonly lines: boolean; readonly trees: boolean };
}

export function PreviewedSentence({ sentence, ticks, shows }: SentenceProps): VNode {
  const { index, place, sentId, changes, trees } = sentence;
  const tree = trees.old.at(0);
  const changed = tree ? changedWords(tree, trees.new.at(0)) : [];
  return (
    <section class={ticks.includes(true) ? undefined : 'unticked'}>
      <h2>
        <button class="link" onClick={() => askPreview('open', index)}>
          {place}
        </button>{' '}
        <bdi class="aside">{sentId}</bdi>
      </h2>
      <p class="words" dir={tree?.isRightToLeft ? 'rtl' : 'ltr'}>
        {tree?.nodes.map(({ key, cells }) => (
          <>
            <bdi class={changed.includes(key) ? 'marked' : undefined}>{cells.FORM}</bdi>{' '}
          </>
        ))}
      </p>
      {changes.map((change, at) => (
        <Change
          {...change}
          isTicked={ticks[at]}
          showsLines={shows.lines}
          onTick={(isTicked) => askPreview('tick', { sentence: index, change: at, isTicked })}
        />
      ))}
      {shows.trees && tree && <Trees view={trees} word={changed.at(0)} />}
    </section>
  );
}

function Change(
  props: PreviewedChangeView & {
    isTicked: boolean;
    showsLines: boolean;
    onTick: (isTicked: boolean) => void;
  },
): VNode {
  const { label, descriptions, lines, addedErrors, removedErrors, isTicked, showsLines, onTick } = props;
  return (
    <div class={isTicked ? 'change' : 'change unticked'}>
      <label>
        <input
          type="checkbox"
          checked={isTicked}
          onChange={({ currentTarget }) => onTick(currentTarget.checked)}
        />
        <span>
          {listOf(descriptions, 'and', String, MAX_DESCRIPTIONS)} <span class="aside">{label}</span>
        </span>
      </label>
      {addedErrors.map((message) => (
        <p class="adds">Adds an error: {message}</p>
      ))}
      {removedErrors.map((message) => (
        <p class="removes">Removes an error: {message}</p>
      ))}
      {showsLines && (
        <div class="lines">
          <table>
            {lines.map(({ sign, cells }) => (
              <tr class={sign === '-' ? 'old' : 'new'}>
                <th>{sign === '-' ? '−' : '+'}</th>
                {cells.map(({ text, isChanged }) => (
                  <td colSpan={cells.length === 1 ? 10 : undefined}>
                    <bdi class={isChanged ? 'changed' : undefined}>{text}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </table>
        </div>
      )}
    </div>
  );
}

/** Both trees scroll together, and start with `word` in the middle. */
function Trees({ view, word }: { view: ChangeView; word: NodeKey | undefined }): VNode {
  const strip = useRef<HTMLDivElement>(null);
  const [before, after] = useMemo(
    () => [view.old, view.new].map((side) => side.map((tree) => drawArcs(tree, view, measure))),
    [view],
  );
  useLayoutEffect(() => {
    const x = word === undefined ? undefined : before[0].anchors.get(word)?.x;
    if (strip.current && x !== undefined) strip.current.scrollLeft = x - strip.current.clientWidth / 2;
  }, [before, word]);
  return (
    <div class="trees" ref={strip}>
      {[before, after].map((drawings) => (
        <figure>
          <figcaption>{drawings === before ? 'before' : 'after'}</figcaption>
          {drawings.map((drawing) => (
            <Picture drawing={drawing} />
          ))}
        </figure>
      ))}
    </div>
  );
}

/** A feature that is only added is marked on the new side alone. */
function changedWords(before: TreeView, after: TreeView | undefined): NodeKey[] {
  const sides = after?.nodes.length === before.nodes.length ? [before, after] : [before];
  const keys = sides.flatMap(({ nodes, arcs, enhancedArcs }) => [
    ...nodes
      .filter(({ isChanged, changedTexts = [] }) => isChanged === true || changedTexts.length > 0)
      .map(({ key }) => key),
    ...[...arcs, ...enhancedArcs].filter(({ changedIn }) => changedIn).map(({ dependent }) => dependent),
  ]);
  return keys.sort((a, b) => a - b);
}
