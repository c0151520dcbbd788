/** In Why: the condition on its relation's order that applies to the word. It comes later than the rest. */
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { NodeView } from '../../../server/src/protocol/sentence-view';
import { ask } from '../client';
import { useSentence } from '../context';

/** A cursor that only passes over a word starts no work. */
const PAUSE_MS = 150;

export function ConditionLine({ node }: { node: NodeView }): VNode | null {
  const { sentence, citation } = useSentence();
  const { uri } = sentence.source;
  const line = sentence.source.line + node.line;
  const id = `${sentence.textKey} ${node.key}`;
  useEffect(() => {
    const timer = setTimeout(() => ask('citeCondition', { id, uri, line }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [id, uri, line]);
  const condition = citation?.id === id ? citation.condition : null;
  return (
    condition && (
      <p class="condition">
        {condition.text}{' '}
        <button class="link" onClick={() => ask('search', condition)}>
          Show these cases
        </button>
      </p>
    )
  );
}
