/** What the keys, the buttons and the mouse do with the differences of the sentence that is compared. */
import {
  differenceAt,
  type DifferenceCommand,
  type DrawnDifference,
  type TakeOverChoice,
} from '../../../server/src/protocol/comparison';
import type { SentenceScope } from '../context';
import type { Hit } from './elements';

const COMMAND_OF_KEY = new Map<string, DifferenceCommand>([
  ['a', 'takeOverDifference'],
  ['s', 'takeOverSentence'],
  ['k', 'keepDifference'],
  ['n', 'nextDifference'],
  ['p', 'previousDifference'],
]);

export function verbOf({ sentence }: SentenceScope): string {
  return sentence.comparison?.ownSide === 'new' ? 'Revert' : 'Take Over';
}

/** Without those that are on their way into the text. */
export function openDifferences({ sentence, pending }: SentenceScope): DrawnDifference[] {
  const taken = pending.flatMap((action) => (action.kind === 'takeOver' ? action.choice : []));
  return sentence.comparison?.differences.filter(({ id }) => !taken.includes(id)) ?? [];
}

export function currentDifference(scope: SentenceScope): DrawnDifference | undefined {
  return differenceAt(openDifferences(scope), scope.cursorLine, scope.markedId ?? undefined);
}

export function choose({ sentence, actOnText }: SentenceScope, choice: TakeOverChoice): void {
  const { comparison, source } = sentence;
  if (comparison) actOnText({ kind: 'takeOver', line: source.line, source: comparison.source, choice });
}

/** A click on a marked arc or value of the other version takes it over. One on a form only selects. */
export function takeOverClicked(scope: SentenceScope, { word, column = 'DEPREL', enhanced }: Hit): void {
  const wanted = enhanced ? ['DEPS'] : column === 'DEPREL' ? ['HEAD', 'DEPREL'] : [column.split(':')[0]];
  const clicked = openDifferences(scope).find(
    ({ words, columns }) => words.includes(word) && columns.some((each) => wanted.includes(each)),
  );
  if (clicked && column !== 'FORM') choose(scope, [clicked.id]);
}

/** Whether the key was used. */
export function runDifferenceKey(scope: SentenceScope, key: string): boolean {
  const command = COMMAND_OF_KEY.get(key);
  if (!command || !scope.sentence.comparison) return false;
  runDifferenceCommand(scope, command);
  return true;
}

/** Between files, the Changes view knows which difference is next. Otherwise that is one of this sentence. */
export function runDifferenceCommand(scope: SentenceScope, command: DifferenceCommand): void {
  if (scope.sentence.comparison?.source === 'file') return scope.actOnText({ kind: 'changes', command });
  if (command === 'takeOverSentence') return choose(scope, 'other');
  const current = currentDifference(scope);
  const isTaking = command === 'takeOverDifference';
  if (isTaking && !current) return;
  if (isTaking && current) choose(scope, [current.id]);
  const lines = openDifferences(scope).flatMap((each) => (isTaking && each === current ? [] : each.line));
  const { cursorLine } = scope;
  const next =
    command === 'previousDifference'
      ? (lines.findLast((line) => line < cursorLine) ?? lines.at(-1))
      : (lines.find((line) => line > cursorLine || (isTaking && line === cursorLine)) ?? lines.at(0));
  if (next !== undefined) scope.moveCursor(next);
}
