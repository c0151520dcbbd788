/** Comparing a sentence with another version. A second tree goes before a merge conflict, and that before a file. */
import { compareBlocks } from '../../compare/compare-files';
import { textOfSecondTree } from '../../edits/second-tree';
import {
  COMPARE_FILE,
  LIST_CHANGES,
  TAKE_OVER,
  TAKE_OVER_CHANGES,
  type ComparisonParams,
} from '../../protocol/comparison';
import { placeOfLine, wordsKeyOf, type Place } from '../places';
import { handle, type Session } from '../session';
import { applyChoices, editsOfChoice, type ComparedSentence } from './compared-sentence';
import { compareConflict } from './conflict';
import { ComparedFiles } from './file-comparison';

export type CompareAt = (place: Place, params: ComparisonParams) => ComparedSentence | undefined;

export function serveComparing(session: Session): CompareAt {
  const files = new ComparedFiles(session);
  const compareAt: CompareAt = (place, params) =>
    compareSecondTree(place, params) ?? compareConflict(place) ?? files.at(place, params.markedId);

  handle(session, COMPARE_FILE, (params) => (params ? files.start(params) : (files.end(), {})));
  handle(session, LIST_CHANGES, () => files.list());
  handle(session, TAKE_OVER_CHANGES, ({ ids, isWhole }) => files.takeOver(ids, isWhole));
  handle(session, TAKE_OVER, ({ choice, source, ...params }) => {
    const place = placeOfLine(session, params);
    const compared = place && compareAt(place, params);
    if (!place || compared?.source !== source)
      return { refusal: 'That comparison has ended, so nothing was edited.' };
    return applyChoices(session, place.file, [compared.choose?.(choice) ?? editsOfChoice(compared, choice)]);
  });
  return compareAt;
}

function compareSecondTree(place: Place, { secondTree }: ComparisonParams): ComparedSentence | undefined {
  if (!secondTree || (secondTree.wordsKey ?? wordsKeyOf(place)) !== wordsKeyOf(place)) return undefined;
  const { block, sentence, file } = place;
  const text = textOfSecondTree(sentence, secondTree, file.document.dialect);
  if (text === undefined) return undefined;
  const change = compareBlocks(block.text, text, file.document.dialect.columns);
  return {
    source: 'secondTree',
    names: { own: 'Your tree', other: secondTree.caption },
    ownSide: 'old',
    change: { ...change, old: { ...change.old, firstLine: block.firstLine } },
    shown: 0,
  };
}
