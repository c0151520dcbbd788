/** A drawing of a whole sentence. It shrinks a little to fit, or else scrolls and keeps a word in sight. */
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Drawing } from '../../../server/src/drawing/svg';
import type { NodeKey } from '../../../server/src/protocol/sentence-view';
import { useSentence } from '../context';
import { useMarks } from './marks';
import { Picture } from './picture';
import { useWidth } from './width';
import { navigate, onPlainKey } from './word-keys';

/** Below this, labels are too small to read. */
const LEAST_SCALE = 0.82;
/** In pixels, so that a word's neighbours are in sight too. */
const SCROLL_MARGIN = 90;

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
  const { view, wordsKey } = scope.sentence;
  const element = useRef<HTMLDivElement>(null);
  const fit = (useWidth(element) - 1) / drawing.width;
  const word = inSight ?? scope.selected;
  // What has been clicked stays under the mouse.
  const isMouseAtWork = useRef(false);
  const scale = fit >= LEAST_SCALE ? Math.min(fit, 1) : 1;
  useMarks(element);
  useLayoutEffect(() => element.current?.scrollTo({ left: 0 }), [wordsKey]);
  useLayoutEffect(() => {
    if (element.current && word && !isMouseAtWork.current) scrollToWord(element.current, word);
  }, [word, wordsKey]);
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
      <Picture drawing={drawing} scale={scale}>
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
