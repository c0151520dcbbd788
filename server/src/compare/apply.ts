/**
 * Makes one side of a change like the other, in one difference or in the whole sentence. Taking over is applying to
 * the old side, and reverting is applying to the new. The edits are minimal, and their lines count in that side's file.
 */
import { countLineEnds, splitLines } from '../conllu/blocks';
import { spanOfCell } from '../conllu/row';
import { newRow, type DraftRow, type Reference } from '../edits/draft';
import { isInMergeConflict } from '../edits/editable';
import { deleteLines, insertLines } from '../edits/lines';
import { numberRows, refuseRenumbering } from '../edits/renumber';
import { isRefusal, type EditResult } from '../edits/result';
import { moveEdit, replaceSpan, type TextEdit } from '../edits/text-edit';
import { editSentence, refuseShiftedCells } from '../edits/write';
import { alignRows, type RowAlignment } from './align-words';
import { missingEndOf, passageIn, type Excerpt, type SentenceChange } from './compare-files';
import {
  cellForOtherSide,
  MISSING_ID,
  type CellDifference,
  type CommentDifference,
  type Difference,
  type WordsDifference,
} from './differences';
import { isWord, otherSide, renumberedCell, type PassageRow, type Side } from './passage';
import { commonSubsequence, gapsBetween, itemsIn, sizeOf } from './sequences';

const NEEDS_WORD = {
  refusal: 'This names a word that the sentence lacks here. Apply the change of words first.',
};

export function applyDifference(change: SentenceChange, difference: Difference, side: Side): EditResult {
  const target = change[side];
  if (difference.kind === 'moved') return { edits: moveTo(target, target.blocks.join('')) };
  if (difference.kind !== 'cell' && difference.kind !== 'words' && difference.kind !== 'comment')
    return { edits: replaceBlocks(change, side) };
  const alignment = alignRows(passageIn(change.old), passageIn(change.new));
  if (alignment[side].sentences.some(isInMergeConflict))
    return { refusal: 'This sentence has a merge conflict. Resolve that first.' };
  if (difference.kind !== 'cell' && change.old.blocks.length + change.new.blocks.length > 2)
    return { refusal: 'This sentence was split or joined. Apply that first, or the whole sentence.' };
  const result =
    difference.kind === 'cell'
      ? applyCells(alignment, difference, side)
      : difference.kind === 'words'
        ? applyWords(alignment, difference, side)
        : applyComment(alignment, difference, side);
  if (isRefusal(result)) return result;
  return { edits: result.edits.map((edit) => moveEdit(edit, target.firstLine)), notes: result.notes };
}

/** All the differences of these sentences at once. */
export function applySentences(changes: readonly SentenceChange[], side: Side): TextEdit[] {
  const model = otherSide(side);
  const edits = changes
    .toSorted((a, b) => a[model].firstLine - b[model].firstLine)
    .flatMap((change) =>
      change.differences.some(({ kind }) => kind === 'moved')
        ? moveTo(change[side], change[model].blocks.join(''))
        : replaceBlocks(change, side),
    );
  return inTextOrder(edits);
}

/** An insertion goes before a change of what it precedes, and insertions at one place keep their order. */
function inTextOrder(edits: readonly TextEdit[]): TextEdit[] {
  const compare = (a: TextEdit['start'], b: TextEdit['start']): number =>
    a.line - b.line || a.character - b.character;
  return edits.toSorted((a, b) => compare(a.start, b.start) || compare(a.end, b.end));
}

function replaceBlocks(change: SentenceChange, side: Side): TextEdit[] {
  const target = change[side];
  const wanted = change[otherSide(side)].blocks.join('');
  if (target.blocks.length === 0 || wanted === '') return moveTo(target, wanted);
  const [olds, news] = [target.blocks.join(''), wanted].map(linesWithoutBlanksAtEnd);
  // Rows that were only renumbered are the same rows.
  const [oldKeys, newKeys] = [olds, news].map((lines) => lines.map((line) => line.replace(/\d+/g, '')));
  const pairs = commonSubsequence(oldKeys, newKeys);
  const edits = pairs.flatMap(([a, b]) => changeLine(a, olds[a], news[b]));
  for (const gap of gapsBetween(pairs, olds.length, news.length)) {
    const shared = Math.min(sizeOf(gap.old), sizeOf(gap.new));
    const lines = itemsIn(news, gap.new);
    lines.slice(0, shared).forEach((text, at) => {
      edits.push(...changeLine(gap.old.from + at, olds[gap.old.from + at], text));
    });
    const line = gap.old.from + shared;
    if (line < gap.old.to) edits.push(deleteLines(line, gap.old.to - line));
    if (shared === lines.length) continue;
    const added = lines.slice(shared).join(target.lineEnd);
    const end = olds[olds.length - 1].length;
    edits.push(
      line < olds.length
        ? replaceSpan({ line, start: 0, end: 0 }, added + target.lineEnd)
        : replaceSpan({ line: line - 1, start: end, end }, target.lineEnd + added),
    );
  }
  return inTextOrder(edits).map((edit) => moveEdit(edit, target.firstLine));
}

function linesWithoutBlanksAtEnd(text: string): string[] {
  const lines = splitLines(text);
  return lines.slice(0, lines.findLastIndex((line) => line.trim() !== '') + 1 || 1);
}

/** Cell by cell, where both lines have the same cells. */
function changeLine(line: number, before: string, after: string): TextEdit[] {
  const [olds, news] = [before, after].map((text) => text.split('\t'));
  if (olds.length !== news.length) return [replaceSpan({ line, start: 0, end: before.length }, after)];
  let end = -1;
  return olds.flatMap((cell, index) => {
    const start = end + 1;
    end = start + cell.length;
    return cell === news[index] ? [] : [replaceSpan({ line, start, end }, news[index])];
  });
}

/** Removes the excerpt's blocks, and puts the text where the other file has it. */
function moveTo({ blocks, firstLine, insertion, lineEnd }: Excerpt, text: string): TextEdit[] {
  const written = blocks.join('');
  const lines = countLineEnds(written) + Number(/[^\r\n]/.test(written.slice(-1)));
  const block = splitLines(text).join(lineEnd);
  const inserted = insertion.missingEnd + block + missingEndOf(block, lineEnd);
  return [
    ...(text === '' ? [] : [replaceSpan({ line: insertion.line, start: 0, end: 0 }, inserted)]),
    ...(written === '' ? [] : [deleteLines(firstLine, lines)]),
  ];
}

function applyComment(alignment: RowAlignment, difference: CommentDifference, side: Side): EditResult {
  const [has, wanted] = [difference[side], difference[otherSide(side)]];
  const line = difference.lines[side];
  if (wanted === undefined) return { edits: [deleteLines(line)] };
  if (has === undefined) return { edits: insertLines(alignment[side].sentences[0], line, [wanted]) };
  return { edits: [replaceSpan({ line, start: 0, end: has.length }, wanted)] };
}

function applyCells(alignment: RowAlignment, { rows, cells }: CellDifference, side: Side): EditResult {
  const [row, model] = [side, otherSide(side)].map((each) => alignment[each].rows[rows[each].from]);
  const values = cells.map(({ column }) => cellForOtherSide(alignment, model, column));
  if (values.some((value) => value.includes(MISSING_ID))) return NEEDS_WORD;
  const indexes = cells.map(({ column }) => row.source.columns.names.indexOf(column));
  if (indexes.some((index) => index < 0 || index >= row.source.cells.length))
    return { refusal: 'This line has no such column.' };
  const result =
    cells[0].column === 'FORM'
      ? editSentence(alignment[side].sentences[row.sentence], ({ rowFor }) => {
          rowFor(row.source).form = values[0];
          return undefined;
        })
      : (refuseShiftedCells([row.source]) ?? {
          edits: indexes.map((index, at) => replaceSpan(spanOfCell(row.source, index), values[at])),
        });
  if (isRefusal(result)) return result;
  return { ...result, edits: result.edits.map((edit) => moveEdit(edit, row.line - row.source.line)) };
}

function applyWords(alignment: RowAlignment, { rows }: WordsDifference, side: Side): EditResult {
  const { counterparts, successorOf } = alignment;
  const target = alignment[side];
  if (target.rows.length === 0)
    return { refusal: 'This sentence has no words here. Apply the whole sentence.' };
  const removed = new Set(itemsIn(target.rows, rows[side]));
  const models = itemsIn(alignment[otherSide(side)].rows, rows[otherSide(side)]);
  return editSentence(target.sentences[0], (draft) => {
    const refusal = refuseRenumbering(draft);
    if (refusal) return refusal;
    const copies = new Map(
      models.map((model) => {
        const { form, lemma, upos, xpos, feats, deprel } = model;
        return [model, newRow(model.kind, { form, lemma, upos, xpos, feats, deprel })];
      }),
    );
    /** What stands in the draft for a row of the other side. */
    const drafted = (model: PassageRow | string): Reference | undefined => {
      if (typeof model === 'string') return model;
      const own = successorOf(model);
      return copies.get(model) ?? (own && draft.rowFor(own.source));
    };
    const isRemoved = (reference: Reference): boolean =>
      typeof reference !== 'string' && removed.has(target.rows[draft.rows.indexOf(reference)]);
    const depsLike = (model: PassageRow): DraftRow['deps'] =>
      model.deps.flatMap(({ head, relation }) => {
        const own = drafted(head as PassageRow | string);
        return own === undefined ? [] : [{ head: own, relation }];
      });
    const wordsLike = (token: PassageRow): DraftRow[] =>
      token.covers.flatMap((word) =>
        copies.has(word) || counterparts.has(word) ? (drafted(word) as DraftRow) : [],
      );

    for (const [model, copy] of copies)
      Object.assign(copy, {
        head: drafted(model.head) ?? '_',
        deps: depsLike(model),
        covers: wordsLike(model),
      });
    // What hung on a removed word is attached as on the other side.
    for (const row of target.rows.filter((each) => !removed.has(each))) {
      const own = draft.rowFor(row.source);
      const model = counterparts.get(row);
      if (isWord(row) && isRemoved(own.head))
        own.head = drafted(model?.head ?? successorOf(row.head as PassageRow) ?? '_') ?? '_';
      if (own.deps.some(({ head }) => isRemoved(head)))
        own.deps = model ? depsLike(model) : own.deps.filter(({ head }) => !isRemoved(head));
      const joining = model?.covers.flatMap((word) => copies.get(word) ?? []) ?? [];
      own.covers = [...own.covers.filter((word) => !isRemoved(word)), ...joining];
    }
    draft.rows.splice(rows[side].from, removed.size, ...copies.values());
    for (const token of draft.rows)
      token.covers = token.covers.toSorted((a, b) => draft.rows.indexOf(a) - draft.rows.indexOf(b));
    if (draft.rows.some(({ kind, covers }) => kind === 'multiword-token' && covers.length < 2))
      return { refusal: 'A multiword token would be left with one word. Apply the whole sentence.' };
    numberRows(draft);
    for (const [model, copy] of copies)
      copy.misc = renumberedCell(
        model,
        'MISC',
        (named) => (drafted(named) as DraftRow | undefined)?.id ?? '_',
      );
    return undefined;
  });
}
