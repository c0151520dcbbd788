/** The line under a diagram: what can be done now. A screen reader hears the word and its arc from it too. */
import type { VNode } from 'preact';
import { ROOT_KEY, type NodeKey } from '../../../server/src/protocol/sentence-view';
import { useSentence } from '../context';
import { verbOf } from './differences';
import { shownCellOf, headOf, type Moving, type Subject } from './gestures';

type Keys = Readonly<Record<string, string>>;

const WHILE_MOVING: Keys = { '← →': 'choose', Enter: 'attach', 0: 'root', Esc: 'cancel' };
const ON_A_WORD: Keys = { H: 'head', R: 'relation', T: 'tag', L: 'lemma', F: 'features', E: 'enhanced arc' };
const ON_AN_ENHANCED_ARC: Keys = { H: 'head', R: 'relation', Delete: 'remove', '↓': 'next arc' };

export function Hint(props: { subject?: Subject; moving?: Moving; isDragging: boolean }): VNode {
  const { subject, moving, isDragging } = props;
  const scope = useSentence();
  const { view, comparison } = scope.sentence;
  const name = (word: NodeKey | undefined): VNode => (
    <bdi>
      {word === undefined ? 'none' : word === ROOT_KEY ? 'the root' : shownCellOf(view, word, 'FORM')}
    </bdi>
  );
  if (moving) {
    return (
      <p class="hint" aria-live="polite">
        <span>
          New head of {name(moving.word)}:{' '}
          <strong>{name(moving.head === moving.word ? undefined : moving.head)}</strong>
        </span>
        <KeyList keys={isDragging ? { Esc: 'cancel' } : WHILE_MOVING} />
      </p>
    );
  }
  const comparing: Keys | undefined = comparison && {
    A: verbOf(scope).toLowerCase(),
    S: 'whole sentence',
    ...(comparison.source === 'file' && { K: 'keep' }),
    N: 'next',
  };
  return (
    <p class="hint" aria-live="polite">
      <span class="for-mouse">
        Drag an arc or a word to its new head. Click a relation or a tag to change it.
      </span>
      <span class="for-keys">
        {subject && (
          <span class="unseen">
            {name(subject.word)}, {shownCellOf(view, subject.word, 'DEPREL')}, head{' '}
            {name(headOf(view, subject))}
          </span>
        )}
        <KeyList
          keys={{
            ...comparing,
            '← →': 'word',
            ...(subject && (subject.enhanced ? ON_AN_ENHANCED_ARC : ON_A_WORD)),
          }}
        />
      </span>
    </p>
  );
}

function KeyList({ keys }: { keys: Keys }): VNode {
  return (
    <span class="keys" aria-live="off">
      {Object.entries(keys).map(([key, effect]) => (
        <span>
          <kbd>{key}</kbd> {effect}
        </span>
      ))}
    </span>
  );
}
