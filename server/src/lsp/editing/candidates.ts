/** What completion offers in each column, the likeliest first. */
import { STANDARD_COLUMN_NAMES } from '../../conllu/columns';
import { isFilled } from '../../conllu/row';
import { ROOT_RELATION } from '../../conllu/universal';
import { splitList } from '../../conllu/cell-lists';
import { cellPieceAt, cellsIn, cut, pieceAt, relationOf, type Piece } from '../../edits/terms';
import { replaceCell, type TextEdit } from '../../edits/text-edit';
import { explainFeature, explainRelation, explainTag } from '../../glossary/glossary';
import type { Lexicon } from '../../lexicon/lexicon';
import {
  ANALYSIS_COLUMNS,
  suggestAnalyses,
  suggestFeatures,
  suggestValues,
  type SuggestedValue,
} from '../../lexicon/suggestions';
import { describeEvidence, describeHead } from './evidence';
import { likelyHeads } from './likely-heads';
import type { RowPlace } from './rows';

export interface CompletionCandidate {
  /** The characters that it replaces. */
  readonly piece: Piece;
  readonly value: string;
  /** Shown after the value, as part of it. */
  readonly suffix?: string;
  /** What one would type to find it, if not the value. */
  readonly keyword?: string;
  readonly evidence?: string;
  readonly meaning?: string;
  /** Of the row's other cells. */
  readonly otherEdits?: readonly TextEdit[];
  /** Whether `otherEdits` change a filled cell. Such a candidate must be picked on purpose. */
  readonly overwrites?: boolean;
}

export async function candidatesAt(place: RowPlace, lexicon: Lexicon): Promise<CompletionCandidate[]> {
  const { file, sentence, row, character } = place;
  const { scheme } = file.document.dialect;
  const cell = cellPieceAt(row, character);
  const item = pieceAt(cut(cell, '|'), character);
  const column = STANDARD_COLUMN_NAMES.find((name) => name === cell.column);
  if (!column) return [];
  const values = (piece: Piece, explain?: Explain): CompletionCandidate[] =>
    candidatesFrom(piece, suggestValues(lexicon, sentence, row, column, scheme), explain);
  const relation: Explain = (value) => explainRelation(value, scheme);
  const isWord = sentence.words.includes(row);
  switch (column) {
    case 'ID':
      return [];
    case 'FORM':
      return values(cell);
    case 'LEMMA':
    case 'XPOS':
    case 'UPOS': {
      const singles = values(cell, column === 'UPOS' ? explainTag : undefined);
      // The form itself is a mere guess at the lemma, and a lemma is often the start of its form.
      const isWanted = ({ evidence }: CompletionCandidate): boolean =>
        column !== 'LEMMA' || Boolean(evidence) || !isFilled(cell.text);
      return withOverwritingLast([...analyses(place, lexicon, cell, column), ...singles.filter(isWanted)]);
    }
    case 'FEATS': {
      const others = new Set(
        splitList(cell.text).flatMap((text) => (text === item.text ? [] : nameOf(text))),
      );
      const features = suggestFeatures(lexicon, row, scheme).filter(
        ({ value }) => !others.has(nameOf(value)),
      );
      const bundles = item.text === cell.text ? values(cell).slice(0, BUNDLES_SHOWN) : [];
      const singles = candidatesFrom(item, features, explainFeature);
      return [
        ...bundles,
        ...singles.filter(({ value }) => bundles.every((bundle) => bundle.value !== value)),
      ];
    }
    case 'HEAD':
      return isWord ? heads(place, lexicon, cell) : [];
    case 'DEPREL':
      return isWord ? values(cell, relation) : [];
    case 'DEPS':
      return item.text.includes(':') ? values(relationOf(item), relation) : enhancedHeads(place, item);
    case 'MISC':
      return values(item);
  }
}

type Explain = (value: string) => { readonly meaning: string } | undefined;
type AnalysisColumn = (typeof ANALYSIS_COLUMNS)[number];

/** More whole FEATS cells than this would bury the single features. */
const BUNDLES_SHOWN = 12;

function candidatesFrom(
  piece: Piece,
  suggestions: readonly SuggestedValue[],
  explain?: Explain,
): CompletionCandidate[] {
  return (
    suggestions
      // A value that was counted half typed has no meaning, and no case but this one.
      .filter(
        ({ value, evidence }) => value !== piece.text || evidence?.count !== 1 || !explain || explain(value),
      )
      .map(({ value, evidence }) => ({
        piece,
        value,
        evidence: describeEvidence(evidence),
        meaning: explain?.(value)?.meaning,
      }))
  );
}

/** The form's lemma, tags and features all at once, where that would change more than this cell. */
function analyses(
  { row }: RowPlace,
  lexicon: Lexicon,
  piece: Piece,
  own: AnalysisColumn,
): CompletionCandidate[] {
  const others = ANALYSIS_COLUMNS.filter((column) => column !== own);
  return suggestAnalyses(lexicon, row).flatMap(({ analysis, evidence }) => {
    const otherEdits = others.flatMap((column) => replaceCell(row, column, analysis[column]));
    if (otherEdits.length === 0 || !isFilled(analysis[own])) return [];
    const overwrites = others.some((column) =>
      cellsIn(row, column).some(({ text }) => isFilled(text) && text !== analysis[column]),
    );
    const suffix = others
      .map((column) => analysis[column])
      .filter(isFilled)
      .join(' ');
    return [
      { piece, value: analysis[own], suffix, evidence: describeEvidence(evidence), otherEdits, overwrites },
    ];
  });
}

/** An editor ranks equal matches in the order given, so a candidate that overwrites goes after its value alone. */
function withOverwritingLast(candidates: readonly CompletionCandidate[]): CompletionCandidate[] {
  const harmless = candidates.filter(({ overwrites }) => !overwrites);
  const overwriting = candidates.filter(({ overwrites }) => overwrites);
  for (const { piece, value } of overwriting) {
    if (harmless.every((other) => other.value !== value)) harmless.push({ piece, value });
  }
  return [...harmless, ...overwriting];
}

async function heads(place: RowPlace, lexicon: Lexicon, piece: Piece): Promise<CompletionCandidate[]> {
  return (await likelyHeads(place, lexicon)).flatMap(({ head, makesCycle }) => {
    const { id, word, tag } = describeHead(head);
    // A digit that is typed is always an ID.
    const keyword = (head?.form ?? word).replace(/\d/g, '');
    return makesCycle ? [] : [{ piece, value: id, suffix: word, keyword, evidence: tag }];
  });
}

/** The basic arc, and then every other node, the nearest first. */
function enhancedHeads({ sentence, row }: RowPlace, piece: Piece): CompletionCandidate[] {
  const nodes = sentence.rows
    .filter((node) => node !== row && node.kind !== 'multiword-token')
    .sort((a, b) => Math.abs(a.line - row.line) - Math.abs(b.line - row.line));
  const arc = (id: string, relation: string): CompletionCandidate => {
    const head = nodes.find((node) => node.id === id);
    const { word, tag } = describeHead(head);
    return { piece, value: `${id}:${relation}`, suffix: word, keyword: head?.form ?? word, evidence: tag };
  };
  const basic = isFilled(row.head) && isFilled(row.deprel) ? [arc(row.head, row.deprel)] : [];
  return [
    ...basic,
    ...nodes.map(({ id }) => arc(id, '')),
    ...(row.head === '0' ? [] : [arc('0', ROOT_RELATION)]),
  ];
}

function nameOf(feature: string): string {
  return feature.split('=')[0];
}
