/** The count, and what can be done with the search. */
import type { VNode } from 'preact';
import type { SearchPageState, SearchResults } from '../../../server/src/protocol/search';
import { counted, percent } from '../../../server/src/wording/figures';
import { Menu } from '../parts/menu';
import { askClient } from './client';

interface SummaryProps {
  readonly results: SearchResults | undefined;
  readonly activity: SearchPageState['activity'];
  readonly onRetry: () => void;
}

export function Summary({ results, activity, onRetry }: SummaryProps): VNode {
  const isWhole = results?.progress === 1;
  return (
    <div class="summary" aria-busy={activity === 'searching'}>
      <p role="status" title={results?.treebank}>
        {results && (
          <strong>
            {isWhole && results.count === 0 ? 'No matches' : counted(results.count, 'match', 'matches')}
          </strong>
        )}
        {results && <span class="aside"> {scopeOf(results)}</span>}
      </p>
      {activity === 'searching' && (
        <button class="quiet stop" onClick={() => askClient('stop', null)}>
          Stop
        </button>
      )}
      {activity === 'stopped' && (
        <button class="quiet" onClick={onRetry}>
          Stopped. Search again
        </button>
      )}
      {activity !== 'stopped' && isWhole && results.count > 0 && (
        <Menu label="Export" closesOnClick>
          <button class="quiet" onClick={() => askClient('export', 'matches')}>
            Matches as TSV…
          </button>
          {results.table && (
            <button class="quiet" onClick={() => askClient('export', 'counts')}>
              Counts as TSV…
            </button>
          )}
        </Menu>
      )}
    </div>
  );
}

function scopeOf({ progress, count, sentences, treebank }: SearchResults): string {
  if (progress < 1) return `in the first ${percent(progress)}`;
  return count === 0 ? `in ${treebank}` : `in ${counted(sentences, 'sentence')} of ${treebank}`;
}
