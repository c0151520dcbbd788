import { UNSPECIFIED, type Row } from '../conllu/row';
import { findComment, metadataComments, type Sentence } from '../conllu/sentence';
import { ROOT_RELATION } from '../conllu/universal';
import { needsSingleRoot } from '../tree/tree';
import { nameOf, quote } from '../wording/forms';
import { listOf } from '../wording/lists';
import { attach, bestHeadAmong } from './arcs';
import { hasSpaceAfter } from '../conllu/cell-lists';
import { draftOf, ROOT_ID, wordsOf, type Draft, type DraftRow, type Reference } from './draft';
import { hasEnhancedArcs, startEnhancedGraph, watchEnhancedGraph } from './enhanced-graph';
import { deleteLines, insertLines, replaceValue } from './lines';
import { numberRows, refuseRenumbering } from './renumber';
import { repairTree, type RepairContext } from './repair';
import { noteTranslations, splitTransliteration, translationsOf } from './translations';
import type { EditResult } from './result';
import { idForSecondPart, type IsTaken } from './sentence-ids';
import { multiwordTokenOf, offsetInText, spell, spellsTheSame, tokensOf } from './surface';
import { moveEdit, type TextEdit } from './text-edit';
import { writeRows } from './write';

/** The keys of the comments that a sentence may have only once. */
const IDENTIFIER = /^(sent|parallel)_id$/;

/** Starts a new sentence at `row`. Each part gets its own root. Comments that cannot be cut stay with the first. */
export function splitSentence(
  sentence: Sentence,
  row: Row,
  context: RepairContext & { readonly isTaken: IsTaken },
): EditResult {
  const { scheme, isTaken } = context;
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
  const drafts = parts.map((part): Draft => ({ ...draft, rows: part }));
  const faulty = drafts.flatMap((part) => {
    const orphans = detachFromOtherPart(part.rows, rootRelation);
    reconnect(part.rows);
    numberRows(part);
    if (orphans.length > 0)
      draft.notes.push(`Check the head of ${listOf(orphans, 'and', nameOf)}: it was in the other part.`);
    return repairTree(part, [sentence], context) ?? [];
  });
  const comments = splitComments(draft, parts);
  const sentId = findComment(sentence, 'sent_id');
  const opening = [
    '',
    ...(sentId ? [`# sent_id = ${idForSecondPart(sentId.value, isTaken)}`] : []),
    ...comments.secondLines,
  ];
  const focus = faulty.at(0) ?? start;
  return {
    edits: [
      ...comments.firstEdits,
      ...insertLines(sentence, (start.source ?? row).line, opening),
      ...writeRows(sentence, rows),
    ],
    focusLine: (focus.source ?? row).line + (parts[1].includes(focus) ? opening.length : 0),
    notes: draft.notes,
  };
}

/** `next` is the block after `sentence`, and the edits count lines from the start of `sentence`. */
export function joinSentences(
  sentence: Sentence,
  next: Sentence | undefined,
  context: RepairContext,
): EditResult {
  const { scheme } = context;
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
  if (hasEnhancedArcs(rows)) [first, second].forEach(startEnhancedGraph);
  const reconnect = watchEnhancedGraph(rows, scheme);
  const root = first.find((row) => row.head === ROOT_ID);
  if (root && needsSingleRoot(scheme)) {
    for (const row of second) replaceRootArcs(row, root);
  }
  reconnect(rows);
  numberRows(...drafts);
  const joined: Draft = { ...drafts[0], rows, notes: drafts.flatMap(({ notes }) => notes) };
  const faulty = repairTree(joined, [sentence, next], context);
  const lastToken = tokensOf(first).at(-1);
  const comments = joinComments(joined, next, lastToken && !hasSpaceAfter(lastToken.misc) ? '' : ' ');
  const offset = sentence.lineEnds;
  const ofNext = [...next.comments.map(({ line }) => deleteLines(line)), ...writeRows(next, second)];
  return {
    edits: [
      ...comments.edits,
      ...writeRows(sentence, first),
      ...sentence.blanks.map(({ line }) => deleteLines(line)),
      ...ofNext.map((edit) => moveEdit(edit, offset)),
    ],
    focusLine: faulty && sentence.rows[0].line + comments.addedLines + rows.indexOf(faulty),
    notes: joined.notes,
  };
}

/**
 * Words whose head is in the other part go under this part's root, which may have to be one of them. Gives those that
 * went under it.
 */
function detachFromOtherPart(part: readonly DraftRow[], rootRelation: string): DraftRow[] {
  const inside = new Set<Reference>(part);
  const isOutside = (head: Reference): boolean => typeof head !== 'string' && !inside.has(head);
  const orphans = wordsOf(part).filter((word) => isOutside(word.head));
  const root = part.find((row) => row.head === ROOT_ID) ?? bestHeadAmong(orphans, part);
  for (const word of orphans) {
    if (word === root) attach(word, ROOT_ID, rootRelation);
    else attach(word, root ?? UNSPECIFIED, word.deprel);
  }
  for (const row of part) row.deps = row.deps.filter(({ head }) => !isOutside(head));
  return orphans.filter((word) => word !== root && word.deprel !== 'punct');
}

function replaceRootArcs(row: DraftRow, root: DraftRow): void {
  const relation = row.upos === 'PUNCT' ? 'punct' : 'parataxis';
  if (row.head === ROOT_ID) attach(row, root, relation);
  row.deps = row.deps.map((dependency) =>
    dependency.head === ROOT_ID ? { head: root, relation } : dependency,
  );
}

/** Cuts `# text` and the transliterations between the parts, and names the comments that it cannot cut. */
function splitComments(
  draft: Draft,
  parts: readonly (readonly DraftRow[])[],
): { firstEdits: TextEdit[]; secondLines: string[] } {
  const { sentence } = draft;
  const text = findComment(sentence, 'text');
  const texts = splitText(text?.value ?? '', parts);
  const others = [
    ...translationsOf(sentence),
    ...metadataComments(sentence).filter(({ key }) => key === 'parallel_id'),
  ];
  const cuts = others.flatMap((comment) => {
    const values = splitTransliteration(comment, parts, text ? texts : parts.map(spell));
    return values ? { comment, values } : [];
  });
  const uncut = others.filter((comment) => !cuts.some((cut) => cut.comment === comment));
  noteTranslations(draft, 'the first part has what was written for the whole', uncut);
  if (text) cuts.unshift({ comment: text, values: texts });
  return {
    firstEdits: cuts.flatMap(({ comment, values }) => replaceValue(comment, values[0])),
    secondLines: cuts.map(({ comment, values }) => `# ${comment.key} = ${values[1]}`),
  };
}

/** Where the tokens do not spell the text, the first part keeps all of it, so that none is lost. */
function splitText(text: string, parts: readonly (readonly DraftRow[])[]): [string, string] {
  const [first, second] = parts.map(spell);
  if (!spellsTheSame(text, first + second)) return [text, second];
  const offset = offsetInText(text, first);
  return [text.slice(0, offset), text.slice(offset).trimStart()];
}

/** The first sentence keeps its identifiers, and takes over whatever else the second's comments say. */
function joinComments(
  draft: Draft,
  next: Sentence,
  space: string,
): { edits: TextEdit[]; addedLines: number } {
  const { sentence, notes } = draft;
  const translations = [sentence, next].flatMap(translationsOf);
  const unpaired = translations.filter(
    ({ key }) => translations.filter((other) => other.key === key).length === 1,
  );
  noteTranslations(draft, 'only one of the two sentences had it', unpaired);
  const own = new Map(metadataComments(sentence).map((comment) => [comment.key, comment]));
  const keyed = new Map(metadataComments(next).map((comment) => [comment.line, comment]));
  const edits: TextEdit[] = [];
  const moved: string[] = [];
  for (const { line, text } of next.comments) {
    const comment = keyed.get(line);
    const twin = comment && own.get(comment.key);
    if (twin && (twin.key === 'text' || translations.some(({ key }) => key === twin.key))) {
      own.delete(twin.key);
      edits.push(
        ...replaceValue(twin, twin.value + (/^text$|translit/.test(twin.key) ? space : ' ') + comment.value),
      );
    } else if (twin && IDENTIFIER.test(twin.key)) {
      if (twin.key !== 'sent_id') notes.push(`Not kept, since a sentence has only one: ${quote(text)}.`);
    } else if (sentence.comments.every((other) => other.text !== text)) moved.push(text);
  }
  return {
    edits: [...edits, ...insertLines(sentence, sentence.rows[0].line, moved)],
    addedLines: moved.length,
  };
}
