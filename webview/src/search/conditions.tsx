/** "What decides this?": the conditions that predict a key. Each leads to its examples and to its exceptions. */
import type { VNode } from 'preact';
import type { ConditionView, ExplanationOutcome } from '../../../server/src/protocol/explain';
import type { ConditionCases, CountTable } from '../../../server/src/protocol/search';
import { counted, percentOf } from '../../../server/src/wording/figures';
import { IconButton } from '../parts/icon';
import { NODE_COLOURS } from '../parts/node-colours';
import { shownValue } from './count-table';

/** One for each key that has more than one value. */
export function ExplainButtons(props: { table: CountTable; onExplain: (key: string) => void }): VNode {
  const { keys, rows, columns } = props.table;
  return (
    <p class="explain">
      {keys
        .filter((_, index) => [rows, columns][index].length > 1)
        .map((key) => (
          <button onClick={() => props.onExplain(key)}>{questionOf(key)}</button>
        ))}
    </p>
  );
}

interface ConditionsProps {
  readonly explained: string;
  /** Nothing until it has come. */
  readonly outcome: ExplanationOutcome | undefined;
  readonly isStopped: boolean;
  readonly within: ConditionCases | undefined;
  readonly onChoose: (within: ConditionCases | undefined) => void;
  readonly onClose: () => void;
}

export function Conditions({
  explained,
  outcome,
  isStopped,
  within,
  onChoose,
  onClose,
}: ConditionsProps): VNode {
  const explanation = outcome && 'conditions' in outcome ? outcome : undefined;
  const casesButton = ({ clauses, value }: ConditionView, areExceptions: boolean, count: number): VNode => {
    const isChosen = within?.clauses === clauses && within.areExceptions === areExceptions;
    const label = counted(count, areExceptions ? 'exception' : 'example');
    if (count === 0) return <span class="aside">no exceptions</span>;
    return (
      <button
        class="link"
        aria-pressed={isChosen}
        onClick={() => onChoose(isChosen ? undefined : { clauses, value, areExceptions })}
      >
        {label}
      </button>
    );
  };
  return (
    <section class="conditions" aria-label="Conditions">
      <header>
        <strong>{questionOf(explained)}</strong>
        <IconButton icon="close" label="Close the conditions" onClick={onClose} />
      </header>
      {!explanation?.conditions.length && (
        <p class="aside" role="status">
          {noteOf(outcome, isStopped)}
        </p>
      )}
      <ol>
        {explanation?.conditions.map((condition) => {
          const { clauses, value, cases, examples, overallShare } = condition;
          return (
            <li>
              <p title={`with { ${clauses} }`}>{wordsOf(condition, explanation.names)}</p>
              <p class="tendency">
                <span>
                  <bdi>{shownValue(value)}</bdi> in <strong>{percentOf(examples / cases)}</strong>
                  <span class="aside">, against {percentOf(overallShare)} in all</span>
                </span>
                <span>
                  {casesButton(condition, false, examples)} · {casesButton(condition, true, cases - examples)}
                </span>
              </p>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function questionOf(key: string): string {
  return key.includes('#') ? 'What decides this order?' : `What decides ${key}?`;
}

function noteOf(outcome: ExplanationOutcome | undefined, isStopped: boolean): string {
  if (!outcome) return isStopped ? 'Stopped.' : 'Looking for conditions…';
  if (!('conditions' in outcome)) return (outcome.limit ?? outcome.mistake)?.message ?? '';
  return 'No condition stands out: the key hardly varies, the cases are too few, or the annotation does not show the cause.';
}

function wordsOf({ parts }: ConditionView, names: readonly string[]): VNode[] {
  return parts.map(({ node, predicate }, index) => (
    <>
      {index > 0 && ' and '}
      {(index === 0 || parts[index - 1].node !== node) && (
        <b data-node={node % NODE_COLOURS}>{names[node]} </b>
      )}
      {predicate}
    </>
  ));
}
