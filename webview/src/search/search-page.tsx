import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MATCHES_A_PAGE, type Mistake } from '../../../server/src/protocol/search';
import { Conditions, ExplainButtons } from './conditions';
import { CountTableView } from './count-table';
import {
  queryDraftOf,
  draftOfExample,
  withKey,
  withSuggestion,
  withTraitToggled,
  type QueryDraft,
} from './draft';
import { ExampleTicks } from './example-ticks';
import { focusRequest, focusTicks } from './focus';
import { Introduction } from './introduction';
import { KeyBoxes } from './key-boxes';
import { MatchList } from './match-list';
import { Messages } from './messages';
import { RequestBox } from './request-box';
import { useSearchState, type SearchState } from './search-state';
import { Summary } from './summary';

export function SearchPage(): VNode {
  const [state, draft, setDraft] = useSearchState();
  const { given, answer, explanation, activity, results } = state;
  const { request, keys, only, explained, within, example } = draft;
  useLayoutEffect(() => {
    if (given) (given.example ? focusTicks : focusRequest)();
  }, [given]);

  const failure = answer && !('matches' in answer.outcome) ? answer.outcome : undefined;
  const mistakes = mistakesOf(state, draft);
  const isBlank = request.trim() === '';
  const choose = (choice: Pick<QueryDraft, 'only' | 'within' | 'explained'>): void =>
    setDraft({ ...draft, only: undefined, within: undefined, listed: MATCHES_A_PAGE, ...choice });
  // A chosen count or condition belongs to the treebank that it was chosen in.
  const searched = useRef<{ treebank: string; given: unknown }>(null);
  useLayoutEffect(() => {
    if (!results) return;
    const former = searched.current;
    searched.current = { treebank: results.treebank, given };
    if (former && former.given === given && former.treebank !== results.treebank) choose({});
  }, [results]);
  return (
    <main>
      <div class="search-form" role="search">
        {example && (
          <ExampleTicks
            example={example}
            onToggle={(trait) => setDraft(draftOfExample(withTraitToggled(example, trait), keys))}
          />
        )}
        <RequestBox
          text={request}
          mistakes={mistakes.filter(({ key }) => key === undefined)}
          isError={failure?.mistake !== undefined}
          onChange={(text) => setDraft(queryDraftOf({ request: text, keys: text === '' ? [] : keys }))}
        />
        {!isBlank && (
          <KeyBoxes
            keys={keys}
            suggestions={results?.keys ?? []}
            mistakes={mistakes}
            onChange={(index, key) => setDraft(withKey(draft, index, key))}
          />
        )}
        <Messages
          mistakes={mistakes}
          failure={failure}
          notes={results?.leftOut ?? []}
          onAccept={(mistake, suggestion) => setDraft(withSuggestion(draft, mistake, suggestion))}
        />
      </div>
      {activity === 'noTreebank' && <p class="introduction">Open a CoNLL-U file to search its treebank.</p>}
      {isBlank && activity !== 'noTreebank' && (
        <Introduction onChoose={(query) => setDraft(queryDraftOf(query))} />
      )}
      {!isBlank && (
        <div class={failure ? 'results outdated' : 'results'}>
          <Summary results={results} activity={activity} onRetry={() => setDraft({ ...draft })} />
          {results?.table && results.count > 0 && (
            <>
              <CountTableView
                table={results.table}
                total={results.count}
                only={only}
                onChoose={(values) => choose({ only: values })}
              />
              {explained === undefined ? (
                <ExplainButtons table={results.table} onExplain={(key) => choose({ explained: key })} />
              ) : (
                <Conditions
                  explained={explained}
                  outcome={explanation ?? undefined}
                  isStopped={activity === 'stopped'}
                  within={within}
                  onChoose={(cases) => choose({ within: cases })}
                  onClose={() => choose({ explained: undefined })}
                />
              )}
            </>
          )}
          {results && (
            <MatchList
              results={results}
              only={answer?.query.only}
              within={answer?.query.within}
              listKey={JSON.stringify(answer?.query)}
              onShowAll={() => choose({})}
              onShowMore={() => setDraft({ ...draft, listed: results.matches.length + MATCHES_A_PAGE })}
            />
          )}
        </div>
      )}
    </main>
  );
}

/** Where the text has changed since, a suggestion would land in the wrong place. */
function mistakesOf({ answer }: SearchState, { request, keys }: QueryDraft): Mistake[] {
  if (!answer) return [];
  const { outcome, query } = answer;
  const all = 'matches' in outcome ? outcome.warnings : outcome.mistake ? [outcome.mistake] : [];
  return all.map((mistake) => {
    const isCurrent =
      mistake.key === undefined ? query.request === request : query.keys?.[mistake.key] === keys[mistake.key];
    return isCurrent ? mistake : { ...mistake, suggestions: [] };
  });
}
