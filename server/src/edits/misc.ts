/**
 * What becomes of MISC when rows are merged, split or renumbered: `Gloss=VFOC` and `Gloss=eat` merge to
 * `Gloss=VFOC-eat`. A value that cannot be worked out is kept and named in the draft's notes, and so is named whatever
 * is removed. The attributes are those of https://universaldependencies.org/misc.html, and Stanza's offsets.
 */
import { attributeIn, joinList, parseAttribute, splitList, type Attribute } from '../conllu/cell-lists';
import { UNSPECIFIED } from '../conllu/row';
import { setOf } from '../conllu/universal';
import { nameOf, quote } from '../wording/forms';
import { listOf } from '../wording/lists';
import { idOf, type Draft, type DraftRow, type Reference } from './draft';

const OF_TOKEN_START = setOf('SpacesBefore NewPar AlignBegin start_char');
const OF_TOKEN_END = setOf('SpaceAfter SpacesAfter CorrectSpaceAfter AlignEnd end_char');
const OF_LEMMA = setOf('LTranslit LGloss LId LDeriv Root');
/** Other spellings of the form, which are joined as the forms are. */
const SPELLINGS = setOf('Translit CorrectForm');
/** Values with a hyphen between their morphemes. */
const SEGMENTED = setOf('Gloss MGloss MSeg');
/** Values that say what part a word plays in the sentence, however it is spelled. */
const OF_SYNTAX = setOf('Cxn CxnElt CopyOf CheckAttachment CheckReln Edep Subject');

/** Attributes that name other nodes: `CopyOf=6` and `CxnElt=4:Conditional.Protasis,9:…`. */
const WITH_REFERENCES = /(?<=^|\|)(CopyOf|CxnElt|CheckAttachment|Edep)=[^|]*/g;
const REFERENCE = /(?<=[=,])\d+(?:\.\d+)?(?=[:,]|$)/g;
/** An attribute of any other name may be a reference if it looks like an item of DEPS. */
const LIKE_REFERENCE = /^(\d+(?:\.\d+)?):\p{L}/u;

/**
 * Gives `kept` the MISC of both rows, which must still have their own forms. `gap` is what stands between those in the
 * merged form.
 */
export function mergeMisc(
  [first, second]: readonly [DraftRow, DraftRow],
  kept: DraftRow,
  gap: string,
  areLemmasJoined: boolean,
): { readonly stale: string[]; readonly removed: string[] } {
  const other = kept === first ? second : first;
  const inner = [...takeItems(first, isOfTokenEnd), ...takeItems(second, isOfTokenStart)];
  const removed = inner.filter((item) => !/^SpaceAfter=|=\d+$/.test(item));
  if (!areLemmasJoined) {
    const ofLemma = takeItems(other, ({ name }) => OF_LEMMA.has(name));
    removed.push(...ofLemma.filter((item) => !splitList(kept.misc).includes(item)));
  }
  const separatorOf = (name: string): string | undefined =>
    SEGMENTED.has(name)
      ? '-'
      : SPELLINGS.has(name) || (areLemmasJoined && name === 'LTranslit')
        ? gap
        : undefined;
  const stale: string[] = [];
  for (const name of new Set([kept, other].flatMap(({ misc }) => splitList(misc).map(nameOfItem)))) {
    const separator = separatorOf(name);
    const values = [first, second].flatMap(
      (row) => valuesOf(row, name) ?? (name === 'CorrectForm' ? row.form : []),
    );
    const distinct = [...new Set(values)];
    if (separator === undefined ? distinct.length > 1 && !name.startsWith('Cxn') : values.length < 2)
      stale.push(name);
    if (values.length < 2)
      addItems(
        kept,
        takeItems(other, (attribute) => attribute.name === name),
      );
    else setAttribute(kept, name, separator === undefined ? distinct.join(',') : values.join(separator));
  }
  return { stale, removed };
}

/**
 * Shares out the MISC of `kept`, one of the parts of what was one word. Gives the names of the values that may be
 * stale.
 */
export function splitMisc(parts: readonly DraftRow[], kept: DraftRow, hasNewLemma: boolean): string[] {
  const language = attributeIn(kept.misc, 'Lang');
  const stale = splitList(kept.misc)
    .map(parseAttribute)
    .filter(({ name, value }) => {
      if (OF_LEMMA.has(name)) return hasNewLemma && value !== UNSPECIFIED;
      const spellings = SPELLINGS.has(name) ? splitSpelling(value, parts) : undefined;
      spellings?.forEach((spelling, index) => setAttribute(parts[index], name, spelling));
      return (
        !spellings && !OF_SYNTAX.has(name) && !/^(Lang|Spaces?(After|Before))$/.test(name) && value !== 'Yes'
      );
    });
  if (language !== undefined) for (const part of parts) setAttribute(part, 'Lang', language);
  moveEdges(kept, parts);
  return stale.map(({ name }) => name);
}

/** A word's spelling and its place in the text go to the multiword token that is written as the word was. */
export function moveMiscToToken(word: DraftRow, token: DraftRow): void {
  moveEdges(word, [token]);
  addItems(
    token,
    takeItems(word, ({ name }) => SPELLINGS.has(name)),
  );
}

/** Hands the MISC of a multiword token that is going away to its words. What they have no room for is `removed`. */
export function moveMiscToWords(token: DraftRow): { readonly stale: string[]; readonly removed: string[] } {
  const { covers: words, form } = token;
  for (const word of words) takeItems(word, ({ name }) => name.startsWith('Space'));
  moveEdges(token, words);
  if (words.length === 1 && words[0].form === form) {
    for (const { name, value } of splitList(token.misc).map(parseAttribute))
      setAttribute(words[0], name, value);
    return { stale: [], removed: [] };
  }
  const removed = takeItems(token, ({ name }) => attributeIn(words[0].misc, name) !== undefined);
  addItems(words[0], splitList(token.misc));
  return { stale: splitList(token.misc).map(nameOfItem), removed };
}

/** MISC that names a row which is merged into another comes to name that other. */
export function redirectMisc({ rows, resolve }: Draft, merged: DraftRow, kept: DraftRow): void {
  for (const row of rows)
    row.misc = replaceMiscReferences(row.misc, (id) => (resolve(id) === merged ? kept.id : id));
}

/**
 * Writes the rows' new IDs into the references in MISC. `isLost` says that a reference names no row of the sentence
 * any more.
 */
export function renumberMisc(
  { rows, resolve, notes }: Draft,
  isLost: (reference: Reference) => boolean,
): void {
  for (const row of rows) {
    if (row.misc === UNSPECIFIED) continue;
    for (const { name, value } of splitList(row.misc).map(parseAttribute)) {
      const id = OF_SYNTAX.has(name) ? undefined : LIKE_REFERENCE.exec(value)?.[1];
      if (id !== undefined && (isLost(resolve(id)) || idOf(resolve(id)) !== id))
        notes.push(`Check ${quote(name)} of ${nameOf(row)}: it may name a word by its old number.`);
    }
    row.misc = replaceMiscReferences(row.misc, (id, name) => {
      if (!isLost(resolve(id))) return idOf(resolve(id));
      notes.push(
        `Fill in ${name} of ${nameOf(row)}: the word ${id} that it named is no longer in the sentence.`,
      );
      return UNSPECIFIED;
    });
  }
}

/** Tells the annotator of the values of a row that may no longer fit it, and of those that are gone. */
export function noteValues(
  { notes }: Draft,
  row: DraftRow,
  { stale = [], removed = [] }: { readonly stale?: readonly string[]; readonly removed?: readonly string[] },
): void {
  if (stale.length > 0)
    notes.push(
      `Check ${listOf(stale, 'and', quote)} of ${quote(row.form)}, written before its form changed.`,
    );
  if (removed.length > 0)
    notes.push(`Not kept for ${quote(row.form)}: ${listOf(removed, 'and', quote, Infinity)}.`);
}

/** A spelling can be cut where it has the spaces between the parts, or where it writes a part as the form does. */
function splitSpelling(spelling: string, parts: readonly DraftRow[]): string[] | undefined {
  const [{ form: start }, { form: end }] = parts;
  const cuts = [
    spelling.split(' '),
    spelling.startsWith(start) ? [start, spelling.slice(start.length)] : [],
    spelling.endsWith(end) ? [spelling.slice(0, -end.length), end] : [],
  ];
  return cuts.find((cut) => cut.length === parts.length && cut.every((piece) => /^\S+$/.test(piece)));
}

function moveEdges(from: DraftRow, parts: readonly DraftRow[]): void {
  const [first, last] = [parts[0], parts[parts.length - 1]];
  if (first !== from) addItems(first, takeItems(from, isOfTokenStart));
  if (last !== from) addItems(last, takeItems(from, isOfTokenEnd));
}

/** A MISC cell with another ID wherever an attribute names a node. */
export function replaceMiscReferences(misc: string, replace: (id: string, name: string) => string): string {
  return misc.replace(WITH_REFERENCES, (item, name: string) =>
    item.replace(REFERENCE, (id) => replace(id, name)),
  );
}

/** Removes the items that match from the row's MISC, and gives them. */
function takeItems(row: DraftRow, matches: (attribute: Attribute) => boolean): string[] {
  const items = splitList(row.misc);
  const taken = items.filter((item) => matches(parseAttribute(item)));
  if (taken.length > 0) row.misc = joinList(items.filter((item) => !taken.includes(item)));
  return taken;
}

/** Each item goes where the alphabet puts it, unless the row has it already. */
function addItems(row: DraftRow, added: readonly string[]): void {
  for (const item of added) {
    const items = splitList(row.misc);
    if (!items.includes(item))
      row.misc = joinList(items.toSpliced(items.findLastIndex((other) => other < item) + 1, 0, item));
  }
}

function setAttribute(row: DraftRow, name: string, value: string): void {
  const items = splitList(row.misc);
  const index = items.findIndex((item) => nameOfItem(item) === name);
  if (index < 0) addItems(row, [`${name}=${value}`]);
  else row.misc = joinList(items.with(index, `${name}=${value}`));
}

/** The value of an attribute, or all its values with commas between them if the row repeats it. */
function valuesOf({ misc }: DraftRow, name: string): string | undefined {
  const items = splitList(misc).filter((item) => item.startsWith(`${name}=`));
  return items.length === 0 ? undefined : items.map((item) => parseAttribute(item).value).join(',');
}

function nameOfItem(item: string): string {
  return parseAttribute(item).name;
}

function isOfTokenStart({ name }: Attribute): boolean {
  return OF_TOKEN_START.has(name);
}

function isOfTokenEnd({ name }: Attribute): boolean {
  return OF_TOKEN_END.has(name);
}
