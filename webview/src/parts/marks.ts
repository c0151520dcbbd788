import type { RefObject } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { MarkedMatch } from '../../../server/src/protocol/panel';
import type { NodeKey, SentenceView } from '../../../server/src/protocol/sentence-view';
import { PointedContext, useSentence } from '../context';
import { NODE_COLOURS } from './node-colours';

/** Marks the selected word, the word pointed at, the gap of its arc, and a search's match. Nothing is drawn again for that. */
export function useMarks(container: RefObject<Element | null>): void {
  const { sentence, selected, match } = useSentence();
  const pointed = useContext(PointedContext);
  useLayoutEffect(() => {
    const gap = new Set(sentence.view.arcs.find((arc) => arc.dependent === (pointed ?? selected))?.gap);
    const matched = matchedWords(sentence.view, match);
    for (const element of container.current?.querySelectorAll('[data-word]') ?? []) {
      const word = Number(element.getAttribute('data-word'));
      element.toggleAttribute('data-selected', word === selected);
      element.toggleAttribute('data-pointed', word === pointed);
      element.toggleAttribute('data-in-gap', gap.has(word));
      const node = matched.indexOf(word);
      if (node < 0) element.removeAttribute('data-node');
      else element.setAttribute('data-node', String(node % NODE_COLOURS));
    }
  });
}

/** In the order of the request's nodes. None if the match is in another sentence. */
function matchedWords({ nodes, sentId }: SentenceView, match: MarkedMatch | null): (NodeKey | undefined)[] {
  const forms = nodes.flatMap(({ isEmptyNode, cells }) => (isEmptyNode ? [] : cells.FORM));
  if (!match || match.sentId !== sentId || match.forms.join('\t') !== forms.join('\t')) return [];
  return match.ids.map((id) => nodes.find(({ cells }) => cells.ID === id)?.key);
}
