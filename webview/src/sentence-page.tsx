/** All the views of one sentence. Pointing at a word, or clicking it, works alike in each. */
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { NodeKey } from '../../server/src/protocol/sentence-view';
import { PointedContext, useSentence, wordAt } from './context';
import { Header } from './header';
import { WordOrder } from './order/word-order';
import { TreeSection } from './tree/tree-section';

export function SentencePage({ children }: { children: ComponentChildren }): VNode {
  const { select } = useSentence();
  const selectAt = (event: MouseEvent, takesFocus: boolean): void => {
    const word = wordAt(event.target);
    if (word !== undefined) select(word, takesFocus);
  };
  return (
    <main onClick={(event) => selectAt(event, false)} onDblClick={(event) => selectAt(event, true)}>
      <Header />
      {children}
      <Pointing>
        <TreeSection />
        <Problems />
        <WordOrder />
      </Pointing>
    </main>
  );
}

function Pointing({ children }: { children: ComponentChildren }): VNode {
  const [pointed, point] = useState<NodeKey | undefined>(undefined);
  return (
    <div onPointerOver={(event) => point(wordAt(event.target))} onPointerLeave={() => point(undefined)}>
      <PointedContext value={pointed}>{children}</PointedContext>
    </div>
  );
}

function Problems(): VNode | null {
  const { sentence, moveCursor } = useSentence();
  const { source, view } = sentence;
  if (view.problems.length === 0) return null;
  return (
    <aside class="card problems">
      <h3>
        {view.nodes.length > 0 ? 'This is not a tree yet, so it has no word order' : 'Nothing is drawn'}
      </h3>
      <ul>
        {view.problems.map(({ message, line }) => (
          <li>
            <button class="link" onClick={() => moveCursor(source.line + line, true)}>
              Line {source.line + line + 1}
            </button>{' '}
            {message}
          </li>
        ))}
      </ul>
    </aside>
  );
}
