/** What differs from the other version of the sentence, and the buttons that act on it. */
import type { VNode } from 'preact';
import type { ComparisonView } from '../../../server/src/protocol/comparison';
import { counted } from '../../../server/src/wording/figures';
import { ask } from '../client';
import { useSentence, type SentenceScope } from '../context';
import { IconButton } from '../parts/icon';
import { choose, currentDifference, runDifferenceCommand, verbOf } from './differences';

interface Action {
  readonly title: string;
  readonly key?: string;
  readonly isDisabled?: boolean;
  readonly run: () => void;
}

export function DifferenceList({ comparison }: { comparison: ComparisonView }): VNode {
  const scope = useSentence();
  const { source, names, differences } = comparison;
  const current = currentDifference(scope);
  const hasOwnActions = source === 'secondTree' && scope.secondTree?.actions !== undefined;
  return (
    <aside class="card comparison">
      <div class="bar">
        <h3>{source === 'conflict' ? 'Merge conflict' : names.other}</h3>
        <span class="aside">
          {differences.length > 0 ? counted(differences.length, 'difference') : 'no difference here'}
        </span>
        {source !== 'conflict' && (
          <IconButton icon="close" label="End the comparison" onClick={() => ask('endComparison', null)} />
        )}
      </div>
      <div class="actions">
        {actionsOf(scope, comparison).map(({ title, key, isDisabled, run }, index) => (
          <button
            class={index === 0 ? 'primary' : undefined}
            title={key && `In the tree: ${key}`}
            disabled={isDisabled}
            onClick={once(run)}
          >
            {title}
          </button>
        ))}
      </div>
      <div class="differences">
        {differences.map((difference) => (
          <div key={difference.id} class="difference" aria-current={difference === current}>
            <span onClick={() => scope.moveCursor(difference.line)}>{difference.description}</span>
            {!hasOwnActions && (
              <button class="link" onClick={once(() => choose(scope, [difference.id]))}>
                {verbOf(scope).toLowerCase()}
              </button>
            )}
          </div>
        ))}
      </div>
      <ul>
        {scope.secondTree?.reasons?.map(({ text, action }, index) => (
          <li>
            {text}{' '}
            {action && (
              <button class="link" onClick={() => ask('followReason', index)}>
                {action.title}
              </button>
            )}
          </li>
        ))}
      </ul>
    </aside>
  );
}

function actionsOf(scope: SentenceScope, { source, differences }: ComparisonView): Action[] {
  const takeAll = (): void => runDifferenceCommand(scope, 'takeOverSentence');
  if (source === 'conflict') {
    return [
      { title: 'Merge Cell by Cell', run: () => ask('run', 'mergeConflicts') },
      { title: 'Keep Ours', run: () => choose(scope, 'own') },
      { title: 'Take Theirs', key: 'S', run: takeAll },
    ];
  }
  if (source === 'secondTree') {
    const given = scope.secondTree?.actions?.map(({ title }, index) => ({
      title,
      run: () => ask('act', index),
    }));
    return given ?? (differences.length > 0 ? [{ title: 'Take Over All', key: 'S', run: takeAll }] : []);
  }
  const isDisabled = !currentDifference(scope);
  const verb = verbOf(scope);
  return [
    { title: verb, key: 'A', isDisabled, run: () => runDifferenceCommand(scope, 'takeOverDifference') },
    { title: `${verb} the Sentence`, key: 'S', isDisabled: differences.length === 0, run: takeAll },
    { title: 'Keep', key: 'K', isDisabled, run: () => runDifferenceCommand(scope, 'keepDifference') },
    { title: 'Next', key: 'N', run: () => runDifferenceCommand(scope, 'nextDifference') },
  ];
}

/** The second click of a double click would act on what has come up meanwhile, before that was seen. */
function once(run: () => void): (event: MouseEvent) => void {
  return ({ detail }) => (detail > 1 ? undefined : run());
}
