import type { RefObject } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { PointedContext, useSentence } from '../context';

/** Marks the selected word, the word pointed at, and the gap of its arc. Nothing is drawn again for that. */
export function useMarks(container: RefObject<Element | null>): void {
  const { sentence, selected } = useSentence();
  const pointed = useContext(PointedContext);
  useLayoutEffect(() => {
    const gap = new Set(sentence.view.arcs.find((arc) => arc.dependent === (pointed ?? selected))?.gap);
    for (const element of container.current?.querySelectorAll('[data-word]') ?? []) {
      const word = Number(element.getAttribute('data-word'));
      element.toggleAttribute('data-selected', word === selected);
      element.toggleAttribute('data-pointed', word === pointed);
      element.toggleAttribute('data-in-gap', gap.has(word));
    }
  });
}
