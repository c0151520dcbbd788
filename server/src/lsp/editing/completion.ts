/**
 * Completion in every column. Keys may come faster than answers, so a list is made for the editor to filter by itself:
 * whatever is typed after it was asked for, its first match changes no other filled cell and lengthens no whole value.
 */
import { CompletionItemKind, type CompletionItem } from 'vscode-languageserver/node';
import { UNSPECIFIED } from '../../conllu/row';
import { requestLexicon } from '../../workspace/open/lexicon-task';
import { cellPieceAt } from '../../edits/terms';
import { placeAt, rangeOf, textEditsOf } from '../places';
import type { ServerFeature } from '../session';
import { candidatesAt, type CompletionCandidate } from './candidates';
import { isOnRow, type RowPlace } from './rows';

const MAX_ITEMS = 400;

export const serveCompletion: ServerFeature = (session) => {
  const hasLabelDetails = session.capabilities.textDocument?.completion?.completionItem?.labelDetailsSupport;
  session.connection.onCompletion(async ({ textDocument, position }) => {
    const place = placeAt(session, textDocument.uri, position);
    if (!isOnRow(place)) return [];
    const candidates = await candidatesAt(place, await requestLexicon(place.file));
    const shown = candidates
      .filter((one) => candidates.length <= MAX_ITEMS || beginsAsTyped(one, place))
      .sort((a, b) => Number(isTypedInFull(b, place)) - Number(isTypedInFull(a, place)));
    const items = shown.slice(0, MAX_ITEMS).map((one, rank) => itemOf(one, rank, place, hasLabelDetails));
    return { isIncomplete: candidates.length > MAX_ITEMS, items };
  });
  return { completionProvider: { triggerCharacters: ['|', ':'] } };
};

function itemOf(
  candidate: CompletionCandidate,
  rank: number,
  place: RowPlace,
  hasLabelDetails = false,
): CompletionItem {
  const { piece, value, suffix, evidence, meaning, otherEdits } = candidate;
  const detail = suffix ? ` ${suffix}` : '';
  return {
    ...(hasLabelDetails
      ? { label: value, labelDetails: { detail, description: evidence } }
      : { label: value + detail, detail: evidence }),
    kind: otherEdits ? CompletionItemKind.Struct : CompletionItemKind.EnumMember,
    documentation: meaning,
    sortText: String(rank).padStart(String(MAX_ITEMS).length, '0'),
    preselect: rank === 0,
    filterText: filterTextOf(candidate, place),
    textEdit: { range: rangeOf(place.block, piece), newText: value },
    additionalTextEdits: otherEdits && textEditsOf(place.block, otherEdits),
  };
}

/** Editors show only the items that match what stands before the cursor, and rank a whole match first. */
function filterTextOf(candidate: CompletionCandidate, place: RowPlace): string {
  const typed = typedPart(candidate, place);
  const { value, keyword = value } = candidate;
  // An underscore hides no item. The first letter typed over it hides them all, and the editor asks again.
  if (typed === UNSPECIFIED) return typed;
  if (/^\d/.test(typed)) return value;
  // A subtype matches only up to its separator, so a new subtype is not taken for the start of a known one.
  const isBareRelation = cellPieceAt(place.row, place.character).column === 'DEPREL' && !/[:@]/.test(typed);
  return isBareRelation ? value.replace(/(?<=[:@]).*/, '') : keyword;
}

/** A value typed in full goes first: `obl` is not the start of a likelier `obl:tmod`, nor head 1 of head 12. */
function isTypedInFull(candidate: CompletionCandidate, place: RowPlace): boolean {
  return candidate.value === typedPart(candidate, place);
}

function beginsAsTyped(candidate: CompletionCandidate, place: RowPlace): boolean {
  return filterTextOf(candidate, place).toLowerCase().startsWith(typedPart(candidate, place).toLowerCase());
}

function typedPart({ piece }: CompletionCandidate, { character }: RowPlace): string {
  return piece.text.slice(0, Math.max(character - piece.start, 0));
}
