/** A drawing of a whole sentence. It shrinks a little to fit, or else scrolls and keeps a word in sight. */
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Drawing } from '../../../server/src/drawing/svg';
import type { NodeKey } from '../../../server/src/protocol/sentence-view';
import { useSentence } from '../context';
import { firstSight } from './first-sight';
import { useMarks } from './marks';
import { Picture } from './picture';
import { useWidth } from './width';
import { navigate, onPlainKey } from './word-keys';

/** Below this, labels are too small to read. */
const LEAST_SCALE = 0.82;
/** In pixels, so that a word's neighbours are in sight too. */
const SCROLL_MARGIN = 90;
/** A browser takes longer over a long sentence than the eye will wait, so what is out of sight is drawn this much later. */
const REST_DELAY_MS = 50;

interface StripProps {
  readonly drawing: Drawing;
  readonly label: string;
  /** If not the selected one. */
  readonly inSight?: NodeKey;
  /** Goes before the keys that move, and says whether it used the key. */
  readonly onKey?: (key: string) => boolean;
  readonly children?: ComponentChildren;
}

export function Strip({ drawing, label, inSight, onKey, children }: StripProps): VNode {
  const scope = useSentence();
  const { view } = scope.sentence;
  const { wordsKey } = scope.sentence.source;
  const element = useRef<HTMLDivElement>(null);
  const width = useWidth(element);
  const fit = (width - 1) / drawing.width;
  const word = inSight ?? scope.selected;
  // What has been clicked stays under the mouse.
  const isMouseAtWork = useRef(false);
  const scale = fit >= LEAST_SCALE ? Math.min(fit, 1) : 1;
  const [wholeKey, setWholeKey] = useState(wordsKey);
  const isWhole = wholeKey === wordsKey;
  const sight = useMemo(
    () => (isWhole || fit >= LEAST_SCALE ? undefined : firstSight(drawing, width, word, view.isRightToLeft)),
    [isWhole, wordsKey],
  );

  useMarks(element);
  useLayoutEffect(() => {
    // Right to left, the scroll position counts down from 0.
    if (sight) element.current?.scrollTo({ left: view.isRightToLeft ? sight[1] - drawing.width : sight[0] });
    const timer = setTimeout(() => setWholeKey(wordsKey), REST_DELAY_MS);
    return () => clearTimeout(timer);
  }, [wordsKey]);
  useLayoutEffect(() => {
    if (element.current && word && isWhole && !isMouseAtWork.current) scrollToWord(element.current, word);
  }, [word, isWhole]);
  useLayoutEffect(() => {
    if (element.current) keepCaptionsInSight(element.current);
  }, [drawing]);
  return (
    <div
      ref={element}
      class="picture strip"
      dir={view.isRightToLeft ? 'rtl' : 'ltr'}
      tabIndex={0}
      role="application"
      aria-label={label}
      onPointerDown={() => (isMouseAtWork.current = true)}
      onKeyDownCapture={() => (isMouseAtWork.current = false)}
      onBlur={() => (isMouseAtWork.current = false)}
      onScroll={({ currentTarget }) => keepCaptionsInSight(currentTarget)}
      onKeyDown={onPlainKey((key) => onKey?.(key) === true || navigate(scope, key))}
    >
      <Picture drawing={drawing} scale={scale} only={sight}>
        {children}
      </Picture>
    </div>
  );
}

function keepCaptionsInSight(strip: HTMLElement): void {
  const shift = `${strip.scrollLeft}px`;
  for (const caption of strip.querySelectorAll<SVGElement>('.caption')) caption.style.translate = shift;
}

/** `scrollIntoView` would move the whole page too. */
function scrollToWord(strip: HTMLElement, word: NodeKey): void {
  const box = strip.querySelector(`.word[data-word="${word}"]`)?.getBoundingClientRect();
  const frame = strip.getBoundingClientRect();
  if (!box || (box.left >= frame.left + SCROLL_MARGIN && box.right <= frame.right - SCROLL_MARGIN)) return;
  strip.scrollBy({ left: (box.left + box.right - frame.left - frame.right) / 2 });
}
