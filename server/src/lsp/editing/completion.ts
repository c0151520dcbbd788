/** Completion in every column. */
import { CompletionItemKind, type CompletionItem } from 'vscode-languageserver/node';
import { UNSPECIFIED } from '../../conllu/row';
import { lexiconOf } from '../../workspace/lexicon-study';
import { placeAt, rangeOf, textEditsOf } from '../places';
import type { Feature } from '../session';
import { candidatesAt, type Candidate } from './candidates';
import { isOnRow, type RowPlace } from './rows';

/** A longer list is asked for again as more is typed. */
const MAX_ITEMS = 400;

export const registerCompletion: Feature = (session) => {
  const hasLabelDetails = session.capabilities.textDocument?.completion?.completionItem?.labelDetailsSupport;
  session.connection.onCompletion(async ({ textDocument, position }) => {
    const place = placeAt(session, textDocument.uri, position);
    if (!isOnRow(place)) return [];
    const candidates = candidatesAt(place, await lexiconOf(place.file));
    const isIncomplete = candidates.length > MAX_ITEMS;
    const shown = isIncomplete ? candidates.filter((one) => beginsAsTyped(one, place)) : candidates;
    const items = shown.slice(0, MAX_ITEMS).map((one, rank) => itemOf(one, rank, place, hasLabelDetails));
    return { isIncomplete, items };
  });
  return { completionProvider: { triggerCharacters: ['|', ':'] } };
};

function itemOf(
  candidate: Candidate,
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

/** Editors show only the items that match what stands before the cursor, and an underscore must hide none. */
function filterTextOf(candidate: Candidate, place: RowPlace): string {
  const typed = typedPart(candidate, place);
  const { value, keyword = value } = candidate;
  if (typed === UNSPECIFIED) return typed + keyword;
  return /^\d/.test(typed) ? value : keyword;
}

function beginsAsTyped(candidate: Candidate, place: RowPlace): boolean {
  return filterTextOf(candidate, place).toLowerCase().startsWith(typedPart(candidate, place).toLowerCase());
}

function typedPart({ piece }: Candidate, { character }: RowPlace): string {
  return piece.text.slice(0, Math.max(character - piece.start, 0));
}
