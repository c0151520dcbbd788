import { UNSPECIFIED, type Row } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import { findComment, metadataComments, type Sentence } from '../conllu/sentence';
import { ROOT_RELATION } from '../conllu/universal';
import { needsSingleRoot } from '../tree/tree';
import { nameOf } from '../wording/forms';
import { attach, bestHeadAmong } from './arcs';
import { hasSpaceAfter } from '../conllu/cell-lists';
import { draftOf, ROOT_ID, wordsOf, type DraftRow, type Reference } from './draft';
import { hasEnhancedGraph, startEnhancedGraph, watchEnhancedGraph } from './enhanced-graph';
import { deleteLines, insertLines, replaceValue } from './lines';
import { numberRows, refuseRenumbering } from './renumber';
import type { EditResult } from './result';
import { idForSecondPart, type IsTaken } from './sentence-ids';
import { multiwordTokenOf, offsetInText, spell, spellsTheSame, tokensOf } from './surface';
import { moveEdit, type TextEdit } from './text-edit';
import { writeRows } from './write';

/** Comments that run along with the sentence, such as `text` and `text_en`. Joined sentences join them. */
const RUNNING_TEXT = /^(text|translit)/;
/** Comments of which a sentence has one. */
const IDENTIFIER = /^(sent|parallel)_id$/;

/** This row starts a new sentence. Each part gets its own root; other comments stay with the first. */
export function splitSentence(sentence: Sentence, row: Row, scheme: Scheme, isTaken: IsTaken): EditResult {
  const draft = draftOf(sentence);
  const { rows } = draft;
  const refusal = refuseRenumbering(draft);
  if (refusal) return refusal;
  const target = draft.rowFor(row);
  const token = multiwordTokenOf(rows, target);
  if (target.kind === 'empty-node' || (token && token.covers[0] !== target)) {
    return { refusal: `A sentence can start at a token, and ${nameOf(target)} is none.` };
  }
  const start = token ?? target;
  const parts = [rows.slice(0, rows.indexOf(start)), rows.slice(rows.indexOf(start))];
  if (wordsOf(parts[0]).length === 0) return { refusal: `The sentence starts at ${nameOf(start)} already.` };
  const rootRelation = rows.find((other) => other.head === ROOT_ID)?.deprel ?? ROOT_RELATION;
  const reconnect = watchEnhancedGraph(rows, scheme);
  for (const part of parts) {
    detachFromOtherPart(part, rootRelation);
    reconnect(part);
    numberRows(part);
  }
  const sentId = findComment(sentence, 'sent_id');
  const text = findComment(sentence, 'text');
  const [firstText, secondText] = splitText(text?.value ?? '', parts);
  const opening = [
    '',
    ...(sentId ? [`# sent_id = ${idForSecondPart(sentId.value, isTaken)}`] : []),
    ...(text ? [`# text = ${secondText}`] : []),
  ];
  const line = (start.source ?? row).line;
  return {
    edits: [
      ...(text ? replaceValue(text, firstText) : []),
      ...insertLines(sentence, line, opening),
      ...writeRows(sentence, rows),
    ],
    focusLine: line + opening.length,
  };
}

/** `next` is the block after `sentence`, and the edits count lines from the start of `sentence`. */
export function joinSentences(sentence: Sentence, next: Sentence | undefined, scheme: Scheme): EditResult {
  if (!next || sentence.words.length === 0 || next.words.length === 0) {
    return { refusal: 'No sentence follows this one.' };
  }
  const boundary = next.comments.find(({ text }) => /^#\s*new(doc|par)\b/.test(text));
  if (boundary) return { refusal: `The next sentence has “${boundary.text}”. Delete that line first.` };
  const drafts = [draftOf(sentence), draftOf(next)];
  const refusal = drafts.map(refuseRenumbering).find(Boolean);
  if (refusal) return refusal;
  const [first, second] = drafts.map((draft) => draft.rows);
  const rows = [...first, ...second];
  // If only one of the two has an enhanced graph, it must come to cover both.
  if (hasEnhancedGraph(rows)) [first, second].forEach(startEnhancedGraph);
  const reconnect = watchEnhancedGraph(rows, scheme);
  const root = first.find((row) => row.head === ROOT_ID);
  if (root && needsSingleRoot(scheme)) {
    for (const row of second) replaceRootArcs(row, root);
  }
  reconnect(rows);
  numberRows(first, second);
  const lastToken = tokensOf(first).at(-1);
  const comments = joinComments(sentence, next, lastToken && !hasSpaceAfter(lastToken.misc) ? '' : ' ');
  const offset = sentence.lineEnds;
  const ofNext = [...next.comments.map(({ line }) => deleteLines(line)), ...writeRows(next, second)];
  return {
    edits: [
      ...comments,
      ...writeRows(sentence, first),
      ...sentence.blanks.map(({ line }) => deleteLines(line)),
      ...ofNext.map((edit) => moveEdit(edit, offset)),
    ],
  };
}

/** Words whose head is in the other part go under this part's root, which may have to be one of them. */
function detachFromOtherPart(part: readonly DraftRow[], rootRelation: string): void {
  const inside = new Set<Reference>(part);
  const isOutside = (head: Reference): boolean => typeof head !== 'string' && !inside.has(head);
  const orphans = wordsOf(part).filter((word) => isOutside(word.head));
  const root = part.find((row) => row.head === ROOT_ID) ?? bestHeadAmong(orphans, part);
  for (const word of orphans) {
    if (word === root) attach(word, ROOT_ID, rootRelation);
    else attach(word, root ?? UNSPECIFIED, word.deprel);
  }
  for (const row of part) row.deps = row.deps.filter(({ head }) => !isOutside(head));
}

function replaceRootArcs(row: DraftRow, root: DraftRow): void {
  const relation = row.upos === 'PUNCT' ? 'punct' : 'parataxis';
  if (row.head === ROOT_ID) attach(row, root, relation);
  row.deps = row.deps.map((dependency) =>
    dependency.head === ROOT_ID ? { head: root, relation } : dependency,
  );
}

/** Where the tokens do not spell the text, the first part keeps all of it, so that none is lost. */
function splitText(text: string, parts: readonly (readonly DraftRow[])[]): [string, string] {
  const [first, second] = parts.map(spell);
  if (!spellsTheSame(text, first + second)) return [text, second];
  const offset = offsetInText(text, first);
  return [text.slice(0, offset), text.slice(offset).trimStart()];
}

/** The first sentence keeps its identifiers, and takes over whatever else the second's comments say. */
function joinComments(sentence: Sentence, next: Sentence, space: string): TextEdit[] {
  const own = new Map(metadataComments(sentence).map((comment) => [comment.key, comment]));
  const keyed = new Map(metadataComments(next).map((comment) => [comment.line, comment]));
  const edits: TextEdit[] = [];
  const moved: string[] = [];
  for (const { line, text } of next.comments) {
    const comment = keyed.get(line);
    const twin = comment && own.get(comment.key);
    if (twin && RUNNING_TEXT.test(twin.key)) {
      own.delete(twin.key);
      edits.push(...replaceValue(twin, twin.value + (twin.key === 'text' ? space : ' ') + comment.value));
    } else if (
      !(twin && IDENTIFIER.test(twin.key)) &&
      sentence.comments.every((other) => other.text !== text)
    ) {
      moved.push(text);
    }
  }
  return [...edits, ...insertLines(sentence, sentence.rows[0].line, moved)];
}
