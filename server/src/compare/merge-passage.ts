/**
 * The three-way merge of one sentence, by cell and by feature. Every cell of all three versions is first written with
 * the IDs of the result, so that what is left to compare is only what the two sides meant.
 */
import { splitLines } from '../conllu/blocks';
import { joinDeps, joinFeatures, joinList, parseAttribute, parseDeps, splitList } from '../conllu/cell-lists';
import { UNSPECIFIED } from '../conllu/row';
import { metadata, readSentence, type Sentence } from '../conllu/sentence';
import { isRefusal } from '../edits/result';
import { spellsTheSame, spellTokens } from '../edits/surface';
import { isNumberedInOrder, SentenceGraph } from '../tree/graph';
import { findCycles, rootsOf } from '../tree/tree';
import { isolate, quoteForm } from '../wording/forms';
import { listOf } from '../wording/lists';
import { alignRows, type RowAlignment } from './align-words';
import { describeAttachment, nameIn } from './describe';
import { cellForOtherSide, columnsOf, keyOfComment, MISSING_ID } from './differences';
import { mergeRows, someVersionOf, type MergedRow, type MergedRows } from './merge-rows';
import {
  mapVersions,
  mergeLists,
  otherParty,
  PARTIES,
  winnerOf,
  type OnConflict,
  type Party,
  type Versions,
} from './merge-values';
import {
  cellOfRow,
  charactersOfSentence,
  renumberedCell,
  tokenRowsOf,
  type Passage,
  type PassageRow,
} from './passage';

/** The texts have LF between their lines, and no line end after the last. */
export type PassageMerge = { readonly merged: string } | PassageConflict;

export interface PassageConflict {
  /** Each side's text. Where only cells or comments conflict, both have all the other changes merged in. */
  readonly ours: string;
  readonly theirs: string;
  readonly reasons: readonly string[];
}

/** Stands in DEPS for the arc that repeats HEAD and DEPREL, so that it follows a merge of those. */
const BASIC_ARC = 'basic';

export function mergePassages(passages: Versions<Passage>): PassageMerge {
  const texts = mapVersions(passages, ({ sentences }) =>
    sentences.map(({ text }) => bodyOf(text)).join('\n\n'),
  );
  const winner = winnerOf(texts);
  if (winner) return { merged: texts[winner] };
  const asTheyAre = (...reasons: string[]): PassageConflict => ({
    ours: texts.ours,
    theirs: texts.theirs,
    reasons,
  });
  const obstacle = obstacleIn(passages);
  if (obstacle) return asTheyAre(obstacle);

  const alignments = {
    ours: alignRows(passages.base, passages.ours),
    theirs: alignRows(passages.base, passages.theirs),
  };
  const divider = winnerOf(mapVersions(passages, boundariesOf));
  if (!divider) return asTheyAre('The two sides divide the sentences differently.');
  const merged = mergeRows(alignments, divider);
  if (isRefusal(merged)) return asTheyAre(merged.refusal);
  const lostEdit = findLostEdit(alignments, merged);
  if (lostEdit) return asTheyAre(lostEdit);

  const [ours, theirs] = PARTIES.map((party) =>
    new Writer(passages, alignments, merged, divider, party).write(),
  );
  const fault = ours.fault ?? theirs.fault;
  if (fault) return asTheyAre(...(ours.reasons.length > 0 ? ours.reasons : [fault]));
  return ours.reasons.length === 0
    ? { merged: ours.text }
    : { ours: ours.text, theirs: theirs.text, reasons: ours.reasons };
}

/** A block without the blank lines at its end, and with LF between its lines. */
export function bodyOf(block: string): string {
  const lines = splitLines(block);
  return lines.slice(0, lines.findLastIndex((line) => line.trim() !== '') + 1).join('\n');
}

function obstacleIn(passages: Versions<Passage>): string | undefined {
  const all = [passages.base, passages.ours, passages.theirs];
  if (passages.base.sentences.length === 0) return 'Both sides added this sentence, differently.';
  const remover = PARTIES.find((party) => passages[party].sentences.length === 0);
  if (remover) return `This sentence is removed in ${remover} and changed in ${otherParty(remover)}.`;
  if (new Set(all.flatMap(({ rows }) => rows.at(0)?.source.columns.names.join() ?? [])).size > 1)
    return 'The versions have different columns.';
  return all.every(({ sentences }) => sentences.every(isRegular))
    ? undefined
    : 'Both sides changed this sentence, and one version has broken lines or IDs. "stemma check" says which.';
}

/** Whether the sentence can be written again from its comments and cells with no line lost or misread. */
function isRegular({ text, comments, rows, words }: Sentence): boolean {
  const lines = [...comments, ...rows].map((line) => line.text).join('\n');
  return lines === bodyOf(text) && isNumberedInOrder(words) && rows.every((row) => row.hasAllColumns);
}

function boundariesOf({ sentences }: Passage): string {
  return sentences.length === 1 ? '' : sentences.map(charactersOfSentence).join('\n');
}

/** An edit of a row that the other side has deleted, split or merged. */
function findLostEdit(
  alignments: Readonly<Record<Party, RowAlignment>>,
  { replacedBy }: MergedRows,
): string | undefined {
  for (const [row, party] of replacedBy) {
    const alignment = alignments[otherParty(party)];
    const kept = alignment.counterparts.get(row) as PassageRow;
    const column = columnsOf(alignment.old).find(
      (name) => cellForOtherSide(alignment, row, name) !== cellOfRow(kept, name),
    );
    if (column)
      return `${quoteForm(row.form)} is gone in ${party}, and its ${column} is changed in ${otherParty(party)}.`;
  }
  return undefined;
}

/** Writes the merged passage, with one side's value wherever the two conflict. */
class Writer {
  readonly #reasons: string[] = [];
  #fault: string | undefined;

  constructor(
    private readonly passages: Versions<Passage>,
    private readonly alignments: Readonly<Record<Party, RowAlignment>>,
    private readonly merged: MergedRows,
    private readonly divider: Party,
    private readonly preferred: Party,
  ) {}

  /** With a `fault` the text is of no use. */
  write(): { text: string; reasons: string[]; fault: string | undefined } {
    const texts = this.passages[this.divider].sentences.map((_, index) => {
      const rows = this.merged.rows.filter(({ sentence }) => sentence === index);
      const lines = rows.map((row) => this.#lineOf(row));
      if (rows.length === 0) return this.#commentsOf(index, undefined).join('\n');
      const sentence = readSentence(lines.join('\n'), someVersionOf(rows[0]).source.columns);
      this.#fault ??= this.#faultOfTree(sentence, rows);
      return [...this.#commentsOf(index, sentence), ...lines].join('\n');
    });
    return { text: texts.join('\n\n'), reasons: this.#reasons, fault: this.#fault };
  }

  #lineOf(row: MergedRow): string {
    const { source } = someVersionOf(row);
    const cells = new Map<string, string>([['ID', row.id]]);
    for (const column of source.columns.names)
      if (column !== 'ID' && column !== 'DEPS') cells.set(column, this.#cellOf(row, column));
    cells.set('DEPS', this.#depsOf(row, `${cells.get('HEAD') ?? ''}:${cells.get('DEPREL') ?? ''}`));
    const dangling = [...cells].find(([, cell]) => cell.includes(MISSING_ID));
    if (dangling)
      this.#fault ??= `The ${dangling[0]} of ${quoteForm(source.form)} names a word that the other side has removed from the sentence.`;
    return source.columns.names.map((column) => cells.get(column)).join('\t');
  }

  /** A row that only one side has is that side's in all three versions. One that both added had no cells before. */
  #valuesOf(row: MergedRow, column: string): Versions<string> {
    const { mergedOf } = this.merged;
    const some = someVersionOf(row);
    const base = row.base ?? (row.ours && row.theirs ? undefined : some);
    return mapVersions({ base, ours: row.ours ?? some, theirs: row.theirs ?? some }, (version) =>
      version
        ? renumberedCell(version, column, (named) => {
            const target = mergedOf.get(named);
            if (target?.sentence === row.sentence) return target.id;
            // A word that is gone must still be known as the same word in the base and on the side that kept it.
            return `${MISSING_ID}${this.#inBase(named)?.index ?? 'new'}`;
          })
        : UNSPECIFIED,
    );
  }

  #inBase(row: PassageRow): PassageRow | undefined {
    const { ours, theirs } = this.alignments;
    return ours.old.rows[row.index] === row
      ? row
      : (ours.counterparts.get(row) ?? theirs.counterparts.get(row));
  }

  #cellOf(row: MergedRow, column: string): string {
    const values = this.#valuesOf(row, column);
    const winner = winnerOf(values);
    if (winner) return values[winner];
    const onConflict = this.#conflictIn(row, column);
    if (column !== 'FEATS' && column !== 'MISC') return values[onConflict(values)];
    const items = mergeLists(mapVersions(values, splitList), (item) => parseAttribute(item).name, onConflict);
    return column === 'FEATS' ? joinFeatures(items) : joinList(items);
  }

  #depsOf(row: MergedRow, basicArc: string): string {
    const [values, heads, relations] = ['DEPS', 'HEAD', 'DEPREL'].map((column) =>
      this.#valuesOf(row, column),
    );
    const winner = winnerOf(values);
    if (winner) return values[winner];
    const lists = mapVersions(values, (cell, version) =>
      splitList(cell).map((item) => (item === `${heads[version]}:${relations[version]}` ? BASIC_ARC : item)),
    );
    const onConflict = this.#conflictIn(row, 'DEPS');
    // An arc that is gone on both sides may have been put in two different places.
    const isMovedTwice = lists.base.some(
      (item) => !lists.ours.includes(item) && !lists.theirs.includes(item),
    );
    const items = isMovedTwice
      ? lists[winnerOf(mapVersions(lists, joinList)) ?? onConflict(values)]
      : mergeLists(lists, (item) => item.split(':')[0], onConflict);
    return joinDeps(parseDeps(joinList(items.map((item) => (item === BASIC_ARC ? basicArc : item)))));
  }

  #conflictIn(row: MergedRow, column: string): OnConflict {
    return (values) => {
      const [ours, theirs] = PARTIES.map((party) =>
        column === 'HEAD'
          ? describeAttachment(this.passages[party], row[party] as PassageRow)
          : isolate(values[party]?.replace(/\0\w+/g, '?') ?? 'none'),
      );
      this.#reasons.push(
        `${column} of ${nameIn(this.passages.ours, someVersionOf(row))}: ${ours} in ours, ${theirs} in theirs.`,
      );
      return this.preferred;
    };
  }

  #commentsOf(index: number, rows: Sentence | undefined): string[] {
    const { passages, divider } = this;
    const linesOf = ({ comments }: Pick<Passage, 'comments'>): string[] => comments.map(({ text }) => text);
    if (boundariesOf(passages.base) !== boundariesOf(passages[divider])) {
      const other = otherParty(divider);
      const [before, after, divided] = [passages.base, passages[other], passages[divider]].map((each) =>
        linesOf(each).join('\n'),
      );
      if (after !== before && after !== divided)
        this.#fault ??= `The sentence is split or joined in ${divider}, and its text or comments are changed in ${other}.`;
      return linesOf(passages[divider].sentences[index]);
    }
    const sentences = mapVersions(passages, (passage) => passage.sentences[index]);
    const lists = mapVersions(sentences, linesOf);
    const texts = mapVersions(sentences, (sentence) => metadata(sentence, 'text'));
    const isSpelled = (party: Party): boolean =>
      spellsTheSame((texts[party] ?? '').normalize(), charactersOfSentence(sentences[party]));
    const keyOf = (text: string): string => keyOfComment({ text }) ?? text;
    // Where both sides kept the text in step with their words, the merged words spell the merged text.
    const respelled =
      rows && !winnerOf(texts) && PARTIES.every(isSpelled)
        ? `# text = ${spellTokens(tokenRowsOf(rows))}`
        : undefined;
    return mergeLists(
      mapVersions(lists, (lines) =>
        lines.map((line) => (respelled && keyOf(line) === 'text' ? respelled : line)),
      ),
      keyOf,
      ({ ours, theirs }, key = '') => {
        const [a, b] = [ours, theirs].map((line) => (line === undefined ? 'none' : quoteForm(line)));
        this.#reasons.push(`The comment ${isolate(key)}: ${a} in ours, ${b} in theirs.`);
        return this.preferred;
      },
    );
  }

  /** A cycle or a further root that neither side has by itself, within one of its sentences. */
  #faultOfTree(sentence: Sentence, rows: readonly MergedRow[]): string | undefined {
    const words = rows.filter((row) => someVersionOf(row).kind === 'word');
    const { heads } = new SentenceGraph(sentence);
    const isOneSides = (ids: readonly number[]): boolean =>
      PARTIES.some((party) =>
        ids.every(
          (id) =>
            words[id - 1][party] &&
            words[id - 1][party]?.sentence === words[ids[0] - 1][party]?.sentence &&
            this.#valuesOf(words[id - 1], 'HEAD')[party] === String(heads[id]),
        ),
      );
    const named = (ids: readonly number[]): string =>
      listOf(ids, 'and', (id) => quoteForm(sentence.words[id - 1].form));
    const cycle = findCycles(heads).find((ids) => !isOneSides(ids));
    if (cycle) return `Together the two sides make a cycle of ${named(cycle)}.`;
    const roots = rootsOf(heads);
    return roots.length > 1 && !isOneSides(roots)
      ? `Together the two sides make roots of both ${named(roots)}.`
      : undefined;
  }
}
