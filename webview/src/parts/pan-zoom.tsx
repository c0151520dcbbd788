/** A drawing in a frame: drag to pan, and Ctrl with the wheel, a pinch or the buttons to zoom. */
import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Drawing } from '../../../server/src/drawing/svg';
import { useSentence } from '../context';
import { IconButton } from './icon';
import { useMarks } from './marks';
import { Picture } from './picture';
import { useWidth } from './width';
import { navigate, onPlainKey } from './word-keys';

/** It opens no smaller than this, even if it then does not fit. */
const LEAST_READABLE_SCALE = 0.72;
const ZOOM_STEP = 1.3;
const TALLEST_PX = 380;

export function PanZoom({
  title,
  drawing,
  isStale,
}: {
  title: string;
  drawing: Drawing;
  isStale: boolean;
}): VNode {
  const scope = useSentence();
  const { width, height } = drawing;
  const [frame, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const frameWidth = useWidth(frame);
  const openingScale = Math.max(LEAST_READABLE_SCALE, Math.min(1, frameWidth / width, TALLEST_PX / height));
  const frameHeight = Math.min(TALLEST_PX, Math.ceil(height * openingScale));
  useMarks(frame);

  const behaviour = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .scaleExtent([0.05, 4])
        .clickDistance(4)
        // The wheel alone scrolls the page, and a double click goes to the text.
        .filter((event: MouseEvent) =>
          event.type === 'wheel'
            ? event.ctrlKey || event.metaKey
            : event.type !== 'dblclick' && !event.button,
        )
        .wheelDelta(
          (event: WheelEvent) => -Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 50, 0.3),
        )
        .on('zoom', ({ transform: { x, y, k } }: D3ZoomEvent<HTMLDivElement, unknown>) => {
          canvas.current?.style.setProperty('transform', `translate(${x}px, ${y}px) scale(${k})`);
        }),
    [],
  );
  const act = (action: (selection: ReturnType<typeof select<HTMLDivElement, unknown>>) => void): void => {
    if (frame.current) action(select(frame.current));
  };
  const zoomBy = (factor: number): void => act((selection) => behaviour.scaleBy(selection, factor));
  const centre = (scale: number): void =>
    act((selection) => {
      const [x, y] = [(frameWidth - width * scale) / 2, (frameHeight - height * scale) / 2];
      behaviour.transform(selection, zoomIdentity.translate(x, y).scale(scale));
    });
  const fit = (): void => centre(Math.min(1, frameWidth / width, frameHeight / height));

  useLayoutEffect(() => act(behaviour), []);
  useLayoutEffect(() => {
    behaviour
      .extent([
        [0, 0],
        [frameWidth, frameHeight],
      ])
      .translateExtent([
        [0, 0],
        [width, height],
      ]);
    centre(openingScale);
  }, [width, height, frameWidth]);
  useLayoutEffect(() => {
    const element = frame.current;
    const box = element?.querySelector('.word[data-selected] .box');
    if (!element || !box || isStale) return;
    // From its attributes, since measuring it would force a layout.
    const [x, y, boxWidth, boxHeight] = ['x', 'y', 'width', 'height'].map((name) =>
      Number(box.getAttribute(name)),
    );
    const transform = zoomTransform(element);
    const [[left, top], [right, bottom]] = [
      transform.apply([x, y]),
      transform.apply([x + boxWidth, y + boxHeight]),
    ];
    if (left >= 0 && top >= 0 && right <= frameWidth && bottom <= frameHeight) return;
    behaviour.translateTo(select(element), x + boxWidth / 2, y);
  }, [scope.selected, width, height, frameWidth, isStale]);

  const keys = new Map([
    ['+', () => zoomBy(ZOOM_STEP)],
    ['=', () => zoomBy(ZOOM_STEP)],
    ['-', () => zoomBy(1 / ZOOM_STEP)],
    ['0', fit],
  ]);
  const onKey = (key: string): boolean => {
    keys.get(key)?.();
    return keys.has(key) || navigate(scope, key);
  };
  return (
    <figure
      class="pan-zoom"
      aria-busy={isStale}
      style={{ flexBasis: `${width * LEAST_READABLE_SCALE + 4}px` }}
    >
      <figcaption class="bar">
        <strong>{title}</strong>
        <IconButton icon="minus" label="Zoom out (−)" onClick={keys.get('-')} />
        <IconButton icon="plus" label="Zoom in (+)" onClick={keys.get('+')} />
        <IconButton icon="fit" label="Fit (0)" onClick={fit} />
      </figcaption>
      <div
        ref={frame}
        class="picture frame"
        style={{ height: `${frameHeight}px` }}
        tabIndex={0}
        role="application"
        aria-label={`${title}: weighted poset`}
        onKeyDown={onPlainKey(onKey)}
      >
        <div ref={canvas}>
          <Picture drawing={drawing} />
        </div>
      </div>
    </figure>
  );
}
