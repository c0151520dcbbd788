import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ask } from './client';
import { SentenceContext, type SentenceScope } from './context';
import { useEditorKeys } from './editor-keys';
import { usePageState, type KnownState } from './page-state';
import { RevealContext } from './parts/section';
import { SentencePage } from './sentence-page';
import { TrainingSection } from './training-section';

const NOTICE_MS = 8000;

export function App(): VNode {
  const [state, actOnText] = usePageState();
  useEditorKeys(actOnText);
  const scope = scopeOf(state, actOnText);
  const training = <TrainingSection trainings={state.trainings} />;
  return (
    <RevealContext value={state.reveal}>
      {scope ? (
        <SentenceContext value={scope}>
          <SentencePage>{training}</SentencePage>
        </SentenceContext>
      ) : (
        <main>
          {training}
          {state.sentence === null && <Welcome />}
        </main>
      )}
      <Notice notice={state.notice} />
    </RevealContext>
  );
}

function scopeOf(state: KnownState, actOnText: SentenceScope['actOnText']): SentenceScope | undefined {
  const { sentence, cursorLine } = state;
  if (!sentence) return undefined;
  const { source, view } = sentence;
  const moveCursor: SentenceScope['moveCursor'] = (line, takesFocus) =>
    actOnText({ kind: 'moveCursor', line, takesFocus });
  return {
    ...state,
    sentence,
    actOnText,
    moveCursor,
    selected: view.nodes.find(({ line }) => source.line + line === cursorLine)?.key,
    select: (word, takesFocus) => {
      const node = view.nodes.find(({ key }) => key === word);
      if (node) moveCursor(source.line + node.line, takesFocus);
    },
  };
}

function Welcome(): VNode {
  return (
    <div class="welcome">
      <p>Put the cursor in a sentence of a CoNLL-U file to see its tree and its word order.</p>
      <button class="primary" onClick={() => ask('run', 'openSample')}>
        Open the Sample Treebank
      </button>
    </div>
  );
}

function Notice({ notice }: Pick<KnownState, 'notice'>): VNode {
  const [dismissed, dismiss] = useState<KnownState['notice']>(null);
  useEffect(() => {
    const timer = setTimeout(() => dismiss(notice), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div role="alert">
      {notice && notice !== dismissed && (
        <p class="notice" onClick={() => dismiss(notice)}>
          {notice.text}
        </p>
      )}
    </div>
  );
}
