/** A sentence beside another version of it, wherever that version comes from. */
import type { SentenceChange } from '../../compare/compare-files';
import type { Difference } from '../../compare/differences';
import { differencesByKey, takeOverDifferences, takeOverSentence } from '../../compare/take-over';
import { isRefusal, type EditResult } from '../../edits/result';
import type {
  ComparedVersions,
  ComparisonView,
  DifferenceView,
  TakeOverChoice,
  TakeOverOutcome,
} from '../../protocol/comparison';
import { viewTwoTrees } from '../../views/two-trees';
import type { OpenFile } from '../../workspace/open/workspace';
import { applyToFile, textEditsOf } from '../places';
import type { Session } from '../session';

export interface ComparedSentence extends ComparedVersions {
  readonly source: ComparisonView['source'];
  /** Nothing if the versions agree. */
  readonly change: SentenceChange | undefined;
  /** Which of the own side's sentences is at the cursor, if any is. */
  readonly shown: number;
  /** Sets the ids of its differences apart from those of other sentences. */
  readonly idPrefix?: string;
  /** Where a line of the own side is in the file, if that is not the same. */
  readonly fileLineOf?: (line: number) => number;
  /** In the place of `editsOfChoice`. */
  readonly choose?: (choice: TakeOverChoice) => EditResult;
}

export function differencesOfSentence(
  compared: Omit<ComparedSentence, 'shown'>,
): Map<Difference, DifferenceView> {
  const { change, ownSide, idPrefix = '', fileLineOf = (line: number): number => line } = compared;
  const views = new Map<Difference, DifferenceView>();
  if (!change) return views;
  for (const [key, difference] of differencesByKey(change)) {
    const line = fileLineOf(change[ownSide].firstLine + difference.lines[ownSide]);
    views.set(difference, { id: idPrefix + key, description: difference.description, line });
  }
  return views;
}

export function viewComparison(compared: ComparedSentence): ComparisonView {
  const { source, names, ownSide, change, shown } = compared;
  const trees = change?.differences.length
    ? viewTwoTrees(change, ownSide, shown, differencesOfSentence(compared))
    : { columns: [], showsEnhanced: false, differences: [] };
  return { source, names, ownSide, ...trees };
}

export function editsOfChoice(compared: Omit<ComparedSentence, 'shown'>, choice: TakeOverChoice): EditResult {
  const { change, ownSide } = compared;
  if (!change || choice === 'own') return { edits: [] };
  if (choice === 'other') return takeOverSentence(change, ownSide);
  const wanted = [...differencesOfSentence(compared)].flatMap(([difference, { id }]) =>
    choice.includes(id) ? difference : [],
  );
  return takeOverDifferences(change, wanted, ownSide);
}

/** As one edit. Their lines count from the top of the file. If only some were refused, the others are made. */
export async function applyChoices(
  session: Session,
  file: OpenFile,
  results: readonly EditResult[],
): Promise<TakeOverOutcome> {
  const refusals = results.filter(isRefusal);
  const changes = results.flatMap((result) => (isRefusal(result) ? [] : result));
  if (changes.length === 0) return refusals.at(0) ?? {};
  const edits = textEditsOf(
    { firstLine: 0 },
    changes.flatMap((change) => change.edits),
  );
  const notes = new Set([
    ...refusals.map(({ refusal }) => `Not all could be changed. ${refusal}`),
    ...changes.flatMap((change) => change.notes ?? []),
  ]);
  const outcome = await applyToFile(session, file, 'Take over from another version', edits);
  return outcome.refusal || notes.size === 0 ? outcome : { note: [...notes].join(' ') };
}
