/** Mistakes in the request and the keys, and limits that the search met. */
import type { VNode } from 'preact';
import type { Mistake, SearchFailure } from '../../../server/src/protocol/search';
import { askClient } from './client';
import { selectMistake } from './focus';

interface MessagesProps {
  readonly mistakes: readonly Mistake[];
  readonly failure: SearchFailure | undefined;
  readonly notes: readonly string[];
  readonly onAccept: (mistake: Mistake, suggestion: string) => void;
}

export function Messages({ mistakes, failure, notes, onAccept }: MessagesProps): VNode {
  const place = failure?.limit?.place;
  return (
    <div class="messages" role="status">
      {mistakes.map((mistake) => (
        <p class={failure ? 'message error' : 'message'}>
          <button class="link" onClick={() => selectMistake(mistake)}>
            {mistake.key === undefined ? `Line ${mistake.line}` : `Key ${mistake.key + 1}`}, column{' '}
            {mistake.column}
          </button>
          : {mistake.message}{' '}
          {mistake.suggestions.map((suggestion) => (
            <button onClick={() => onAccept(mistake, suggestion)}>Use {suggestion}</button>
          ))}
        </p>
      ))}
      {failure?.limit && (
        <p class="message error">
          {failure.limit.message}{' '}
          {place && (
            <button class="link" onClick={() => askClient('openPlace', place)}>
              Go to the sentence
            </button>
          )}
        </p>
      )}
      {notes.map((note) => (
        <p class="message">{note}</p>
      ))}
    </div>
  );
}
