/** The box for the request. A copy of its text lies under it, which gives it its height and its underlines. */
import type { VNode } from 'preact';
import type { Mistake } from '../../../server/src/protocol/search';
import { offsetsOf } from './draft';
import { focusMatches } from './focus';

interface RequestBoxProps {
  readonly text: string;
  readonly mistakes: readonly Mistake[];
  readonly isError: boolean;
  readonly onChange: (text: string) => void;
}

export function RequestBox({ text, mistakes, isError, onChange }: RequestBoxProps): VNode {
  return (
    <div class={isError ? 'request-box error' : 'request-box'}>
      <div aria-hidden="true">{underlined(`${text} `, mistakes)}</div>
      <textarea
        aria-label="Request"
        aria-invalid={isError}
        placeholder="Words, or pattern { X [upos=VERB] }"
        rows={1}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onKeyDown={(event) => {
          const { value, selectionStart } = event.currentTarget;
          const isAtEnd = selectionStart === value.length && !event.shiftKey && !event.isComposing;
          // In a request, Enter starts a line. After plain words it goes to the results.
          if (!isAtEnd || !(event.key === 'ArrowDown' || (event.key === 'Enter' && !value.includes('{'))))
            return;
          event.preventDefault();
          focusMatches();
        }}
      />
    </div>
  );
}

function underlined(text: string, mistakes: readonly Mistake[]): (string | VNode)[] {
  const ranges = mistakes.map((mistake) => offsetsOf(text, mistake)).sort(([a], [b]) => a - b);
  let done = 0;
  const pieces = ranges.flatMap(([start, end]) => {
    if (start < done) return [];
    const before = text.slice(done, start);
    done = Math.max(end, start + 1);
    return [before, <u>{text.slice(start, done)}</u>];
  });
  return [...pieces, text.slice(done)];
}
