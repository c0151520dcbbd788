/** The three-way merge of a file: which sentences it has and in what order, with git's markers round a conflict. */
import { countLineEnds, lineEndOf } from '../conllu/blocks';
import type { Columns } from '../conllu/columns';
import { readFile } from '../conllu/file';
import { metadata, readSentence } from '../conllu/sentence';
import { alignSentences, type ComparedFile, type SentenceMatch } from './align-sentences';
import { missingEndOf } from './compare-files';
import { bodyOf, mergePassages, type PassageConflict } from './merge-passage';
import { mapVersions, otherParty, PARTIES, winnerOf, type Party, type Versions } from './merge-values';
import { charactersOfSentence, alignmentNameOf, readPassage } from './passage';
import { pairEqualKeys, sizeOf } from './sequences';

export interface MergeConflict {
  readonly sentId: string | undefined;
  /** The line of its first marker in the merged text, from 0. */
  readonly line: number;
  /** The blocks between the markers. Where only cells or comments conflict, both have all the other changes. */
  readonly ours: string;
  readonly theirs: string;
  readonly reasons: readonly string[];
}

export interface FileMerge {
  /** Without a byte order mark. */
  readonly text: string;
  readonly conflicts: readonly MergeConflict[];
  /** The sides that have hardly a sentence in common with the base. */
  readonly unrelated: readonly Party[];
}

/** What is merged as a whole: a sentence, or those that either side has split or joined. Each list has blocks' indexes. */
interface Unit extends Versions<number[]> {
  readonly movedBy: Set<Party>;
  /** Set if the sides disagree on where it goes or on whether it stays. */
  dispute?: string;
}

/** A unit in its place in the result. A sentence that the sides put in two places is shown in each for one side. */
interface Slot {
  readonly unit: Unit;
  readonly only?: Party;
}

export const GIT_MARKER_SIZE = 7;

/** The three versions of one sentence, or of any stretch of a file, such as a conflict that git has left. */
export function mergeTexts(texts: Versions<string>, columns: Columns): FileMerge {
  return mergeFiles(mapVersions(texts, (text) => ({ blocks: readFile(text).blocks, dialect: { columns } })));
}

export function mergeFiles(files: Versions<ComparedFile>, markerSize = GIT_MARKER_SIZE): FileMerge {
  const [ours, theirs] = PARTIES.map((party) => alignSentences(files.base, files[party]));
  const unrelated = PARTIES.filter((party) => !{ ours, theirs }[party].areRelated);
  const whole = mapVersions(files, ({ blocks }) => blocks.join(''));
  const winner = winnerOf(whole);
  if (winner) return { text: whole[winner], conflicts: [], unrelated };

  const lineEnds = mapVersions(whole, lineEndOf);
  const lineEnd = lineEnds[winnerOf(lineEnds) ?? 'ours'];
  const orders = unitsOf(files, { ours: ours.matches, theirs: theirs.matches });
  disputeSharedNames(files, orders);
  const pieces: string[] = [];
  const conflicts: MergeConflict[] = [];
  let line = 0;
  let missingEnd = '';
  for (const slot of inMergedOrder(orders)) {
    const { text, conflict } = mergeSlot(slot, files, lineEnd, markerSize);
    if (text === '') continue;
    line += countLineEnds(missingEnd);
    if (conflict) conflicts.push({ ...conflict, line });
    pieces.push(missingEnd, text);
    line += countLineEnds(text);
    missingEnd = conflict ? '' : missingEndOf(text, lineEnd);
  }
  return { text: pieces.join(''), conflicts, unrelated };
}

function mergeSlot(
  { unit, only }: Slot,
  files: Versions<ComparedFile>,
  lineEnd: string,
  markerSize: number,
): { text: string; conflict?: Omit<MergeConflict, 'line'> } {
  const blocks = mapVersions(files, (file, version) => unit[version].map((index) => file.blocks[index]));
  const texts = mapVersions(blocks, (each) => each.join(''));
  const withLineEnd = (text: string): string => text.replace(/\r\n|\n|\r/g, lineEnd);
  const winner = unit.dispute === undefined && winnerOf(texts);
  if (winner) {
    const isConverted = lineEndOf(files[winner].blocks.at(0) ?? '') !== lineEnd;
    return { text: isConverted ? withLineEnd(texts[winner]) : texts[winner] };
  }
  const result = mergePassages(
    mapVersions(blocks, (each, version) => readPassage(each, files[version].dialect.columns)),
  );
  if ('merged' in result && unit.dispute === undefined) {
    const ends = mapVersions(texts, (text) =>
      withLineEnd(/[\r\n]\s*$/.exec(text.slice(text.trimEnd().length))?.[0] ?? ''),
    );
    return { text: result.merged && withLineEnd(result.merged) + ends[winnerOf(ends) ?? 'ours'] };
  }
  const sides: PassageConflict =
    'merged' in result
      ? { ...mapVersions(texts, (text) => result.merged || bodyOf(text)), reasons: [] }
      : result;
  const [ours, theirs] = PARTIES.map((party) =>
    only === otherParty(party) || unit[party].length === 0 ? '' : withLineEnd(`${sides[party]}\n\n`),
  );
  const shown = unit.ours.length > 0 ? 'ours' : 'theirs';
  const sentId = metadata(readSentence(blocks[shown][0], files[shown].dialect.columns), 'sent_id');
  const reasons = [...(unit.dispute === undefined ? [] : [unit.dispute]), ...sides.reasons];
  return {
    text: withMarkers(ours, theirs, lineEnd, markerSize),
    conflict: { sentId, ours, theirs, reasons },
  };
}

/** The blank line follows the markers, unless one side is empty: choosing that must leave no second blank line. */
function withMarkers(ours: string, theirs: string, lineEnd: string, size: number): string {
  const blank = ours === '' || theirs === '' ? '' : lineEnd;
  const [first, second] = [ours, theirs].map((text) => text.slice(0, text.length - blank.length));
  const marker = (sign: string, label = ''): string => sign.repeat(size) + label + lineEnd;
  return marker('<', ' ours') + first + marker('=') + second + marker('>', ' theirs') + blank;
}

/** Each side's units in its order, with those that it has removed where they stood. */
function unitsOf(
  files: Versions<ComparedFile>,
  matches: Readonly<Record<Party, readonly SentenceMatch[]>>,
): Record<Party, Unit[]> {
  const newUnit = (): Unit => ({ base: [], ours: [], theirs: [], movedBy: new Set() });
  const continues = new Set<number>();
  for (const { old } of [...matches.ours, ...matches.theirs])
    for (let index = old.from + 1; index < old.to; index++) continues.add(index);
  const ofBase: Unit[] = [];
  files.base.blocks.forEach((_, index) => {
    ofBase.push(continues.has(index) ? ofBase[index - 1] : newUnit());
    ofBase[index].base.push(index);
  });
  const [ours, theirs] = PARTIES.map((party) => {
    const order = new Set<Unit>();
    for (const match of matches[party]) {
      const unit = sizeOf(match.old) > 0 ? ofBase[match.old.from] : newUnit();
      if (sizeOf(match.new) > 0 && unit[party].length > 0 && unit[party].at(-1) !== match.new.from - 1)
        unit.dispute = `These sentences are joined in ${otherParty(party)}, and stand apart in ${party}.`;
      for (let index = match.new.from; index < match.new.to; index++) unit[party].push(index);
      if (match.isMoved) unit.movedBy.add(party);
      order.add(unit);
    }
    return [...order];
  });
  return { ours, theirs: withSharedAdditions(files, ours, theirs) };
}

/** A sentence that both sides added is one unit: it has the same sent_id on both, or else the same text and place. */
function withSharedAdditions(
  files: Versions<ComparedFile>,
  ours: readonly Unit[],
  theirs: readonly Unit[],
): Unit[] {
  const additions = (order: readonly Unit[], party: Party): [Unit[], string[]] => {
    let place = -1;
    const keyed = order.flatMap((unit) => {
      place = unit.base.at(0) ?? place;
      if (unit.base.length > 0) return [];
      const sentence = readSentence(files[party].blocks[unit[party][0]], files[party].dialect.columns);
      return { unit, key: alignmentNameOf(sentence) || `\n${place} ${charactersOfSentence(sentence)}` };
    });
    return [keyed.map(({ unit }) => unit), keyed.map(({ key }) => key)];
  };
  const [[ourUnits, ourKeys], [theirUnits, theirKeys]] = [
    additions(ours, 'ours'),
    additions(theirs, 'theirs'),
  ];
  const shared = new Map<Unit, Unit>();
  for (const [a, b] of pairEqualKeys(ourKeys, theirKeys)) {
    ourUnits[a].theirs.push(...theirUnits[b].theirs);
    shared.set(theirUnits[b], ourUnits[a]);
  }
  return theirs.map((unit) => shared.get(unit) ?? unit);
}

/** One side may rename a sentence, or a part of one that it splits, to a sent_id that the other gives to a new one. */
function disputeSharedNames(
  files: Versions<ComparedFile>,
  orders: Readonly<Record<Party, readonly Unit[]>>,
): void {
  const namesIn = (unit: Unit, version: keyof Versions<unknown>): string[] =>
    unit[version].map((index) =>
      alignmentNameOf(readSentence(files[version].blocks[index], files[version].dialect.columns)),
    );
  const [ours, theirs] = PARTIES.map((party) => {
    const changed = orders[party].filter((unit) =>
      unit[party].some((index, at) => files[party].blocks[index] !== files.base.blocks[unit.base[at]]),
    );
    return new Map(
      changed.flatMap((unit) => {
        const before = namesIn(unit, 'base');
        return namesIn(unit, party)
          .filter((name) => name !== '' && !before.includes(name))
          .map((name) => [name, unit]);
      }),
    );
  });
  for (const [name, unit] of theirs) {
    if ((ours.get(name) ?? unit) !== unit)
      unit.dispute = `The two sides give the sent_id ${name.split('\t')[0]} to different sentences.`;
  }
}

/** What a side has added or moved follows the sentence that it follows there. Of two in one place, ours is the first. */
function inMergedOrder(orders: Readonly<Record<Party, readonly Unit[]>>): Slot[] {
  const stays = (unit: Unit): boolean => unit.base.length > 0 && unit.movedBy.size === 0;
  const anchorsOf = (party: Party): Map<Unit, Unit | undefined> => {
    let anchor: Unit | undefined;
    return new Map(orders[party].map((unit) => [unit, stays(unit) ? (anchor = unit) : anchor]));
  };
  const anchors = { ours: anchorsOf('ours'), theirs: anchorsOf('theirs') };
  const followers = new Map<Unit | undefined, Slot[]>();
  for (const party of PARTIES) {
    for (const [unit, anchor] of anchors[party]) {
      const isPlacedHere =
        unit.base.length === 0 ? party === 'ours' || unit.ours.length === 0 : unit.movedBy.has(party);
      const isInTwoPlaces = unit.movedBy.size === 2 && anchors.ours.get(unit) !== anchors.theirs.get(unit);
      if (!isPlacedHere || (party === 'theirs' && unit.movedBy.size === 2 && !isInTwoPlaces)) continue;
      if (isInTwoPlaces) unit.dispute = 'The two sides moved this sentence to different places.';
      else if (unit.base.length > 0 && unit[otherParty(party)].length === 0)
        unit.dispute = `This sentence is moved in ${party} and removed in ${otherParty(party)}.`;
      const slots = followers.get(anchor) ?? [];
      slots.push({ unit, only: isInTwoPlaces ? party : undefined });
      followers.set(anchor, slots);
    }
  }
  return [undefined, ...orders.ours.filter(stays)].flatMap((unit) => [
    ...(unit ? [{ unit }] : []),
    ...(followers.get(unit) ?? []),
  ]);
}
