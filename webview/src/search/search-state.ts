/** What the boxes hold, and what the client has answered. A change of the first is searched for at once. */
import { useLayoutEffect, useState } from 'preact/hooks';
import type { SearchPageState, SearchResults } from '../../../server/src/protocol/search';
import { askClient, storedDraft, storeDraft } from './client';
import { queryDraftOf, draftOfExample, type QueryDraft } from './draft';

export interface SearchState extends SearchPageState {
  /** The latest, which stay in sight while a half-typed request has a mistake. */
  readonly results?: SearchResults;
}

const AT_FIRST: SearchState = { given: null, answer: null, explanation: null, activity: 'idle' };

export function useSearchState(): [
  state: SearchState,
  draft: QueryDraft,
  setDraft: (draft: QueryDraft) => void,
] {
  const [state, setState] = useState(AT_FIRST);
  const [draft, setDraft] = useState(() => storedDraft() ?? queryDraftOf({ request: '' }));

  useLayoutEffect(() => {
    const receive = ({ data }: MessageEvent<Partial<SearchPageState>>): void => {
      const { query, example } = data.given ?? {};
      const given = example ? draftOfExample(example) : query && queryDraftOf(query);
      if (given) setDraft(given);
      setState((before) => {
        const after = { ...before, ...data };
        const outcome = after.answer?.outcome;
        const kept = outcome && !given && !('limit' in outcome) ? before.results : undefined;
        return { ...after, results: data.answer && outcome && 'matches' in outcome ? outcome : kept };
      });
    };
    addEventListener('message', receive);
    askClient('ready', null);
    return () => removeEventListener('message', receive);
  }, []);

  useLayoutEffect(() => {
    const { request, keys, only, explained, within, listed } = draft;
    storeDraft(draft);
    askClient('search', { query: { request, keys, only, explained, within }, listed });
  }, [draft]);
  return [state, draft, setDraft];
}
