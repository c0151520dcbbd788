/** Differences in a linguist's words. All is plain text. */
import { parseAttribute, parseDeps, splitList } from '../conllu/cell-lists';
import { UNSPECIFIED } from '../conllu/row';
import { metadata } from '../conllu/sentence';
import { ROOT_ID } from '../edits/draft';
import { isolate, quoteForm } from '../wording/forms';
import { listOf } from '../wording/lists';
import type { RowAlignment, RowPair } from './align-words';
import { cellOfRow, charactersOf, isWord, type Passage, type PassageRow } from './passage';
import { itemsIn, type RangePair } from './sequences';

export interface Wording {
  /** As in `“red”: amod of “teacher” → amod of “notebook”`. */
  readonly description: string;
  /** What like changes have in common, as in `flat → nmod:unmarked`. */
  readonly pattern: string;
  /** The kind of change, as in `Relations`. */
  readonly topic: Topic;
}

export const TOPICS = [
  'Sentences',
  'Words',
  'Heads',
  'Relations',
  'Tags',
  'Lemmas',
  'Features',
  'Enhanced graph',
  'Other columns',
  'Comments',
] as const;
export type Topic = (typeof TOPICS)[number];

const TOPIC_OF_COLUMN: Readonly<Partial<Record<string, Topic>>> = {
  FORM: 'Words',
  LEMMA: 'Lemmas',
  UPOS: 'Tags',
  XPOS: 'Tags',
  FEATS: 'Features',
  HEAD: 'Heads',
  DEPREL: 'Relations',
  DEPS: 'Enhanced graph',
};

/** `oldCell` is the first column's old cell with the new side's IDs. */
export function describeCells(
  alignment: RowAlignment,
  [old, current]: RowPair,
  [column]: readonly string[],
  oldCell: string,
): Wording {
  const topic = TOPIC_OF_COLUMN[column] ?? 'Other columns';
  const about = (change: string, pattern = change): Wording => ({
    description: `${nameIn(alignment.new, current)}: ${change}`,
    pattern,
    topic,
  });
  const [before, after] = [cellOfRow(old, column), cellOfRow(current, column)];
  if (before !== after && before.normalize() === after.normalize())
    return about(`${column} in another normal form of Unicode`);
  const relations = `${old.deprel} → ${current.deprel}`;
  switch (column) {
    case 'HEAD':
      return about(
        `${describeAttachment(alignment.old, old)} → ${describeAttachment(alignment.new, current)}`,
        `${old.deprel === current.deprel ? old.deprel : relations}, with another head`,
      );
    case 'DEPREL':
      return about(
        `${describeAttachment(alignment.new, { ...current, deprel: old.deprel })} → ${describeAttachment(alignment.new, current)}`,
        relations,
      );
    case 'FORM':
      return { ...about(`respelled, from ${quoteForm(before)}`), pattern: `form ${arrow(before, after)}` };
    case 'LEMMA':
      return about(`lemma ${arrow(before, after)}`);
    case 'FEATS':
      return about(describeAttributes(before, after, true) ?? 'FEATS in another order');
    case 'MISC': {
      const written = oldCell.includes('\0') ? before : oldCell;
      const [change, pattern] = [true, false].map((withValues) =>
        describeAttributes(written, after, withValues),
      );
      return about(`MISC ${change ?? 'in another order'}`, `MISC ${pattern ?? 'in another order'}`);
    }
    case 'DEPS':
      return about(...describeDeps(alignment, [old, current]));
    default:
      return about(`${column} ${isolate(before)} → ${isolate(after)}`);
  }
}

/** `amod of “teacher”` */
export function describeAttachment(
  passage: Passage,
  { head, deprel }: Pick<PassageRow, 'head' | 'deprel'>,
): string {
  if (head === UNSPECIFIED) return deprel === UNSPECIFIED ? 'unattached' : `${deprel} with no head`;
  if (head === ROOT_ID) return deprel === 'root' ? 'root' : `${deprel} of the root`;
  return `${deprel} of ${typeof head === 'string' ? `the missing word ${head}` : nameIn(passage, head)}`;
}

export function describeChangeOfWords({ old, new: current }: RowAlignment, rows: RangePair): Wording {
  const [olds, news] = [itemsIn(old.rows, rows.old), itemsIn(current.rows, rows.new)];
  const [oldWords, newWords] = [olds, news].map((list) => list.filter(isWord));
  const parts: (readonly [description: string, pattern: string])[] = [];
  const inserted = (passage: Passage, words: readonly PassageRow[], verb: string): void => {
    const arc = words.length === 1 ? `, ${describeAttachment(passage, words[0])}` : '';
    parts.push([`${forms(words)} ${verb}${arc}`, `words ${verb}`]);
  };
  if (oldWords.length > 0 && newWords.length > 0) {
    const [before, after] = [oldWords, newWords].map((words) =>
      charactersOf(words.map(({ form }) => form).join('')),
    );
    const isToken = olds.length + news.length > oldWords.length + newWords.length;
    const [verb, preposition] =
      before !== after && !isToken
        ? ['replaced', 'by']
        : oldWords.length === 1 && newWords.length > 1
          ? ['split', 'into']
          : newWords.length === 1 && oldWords.length > 1
            ? ['merged', 'into']
            : ['retokenised', 'as'];
    parts.push([`${forms(oldWords)} ${verb} ${preposition} ${forms(newWords)}`, `words ${verb}`]);
  } else if (newWords.length > 0) inserted(current, newWords, 'inserted');
  else if (oldWords.length > 0) inserted(old, oldWords, 'deleted');
  for (const [list, verb] of [[olds, 'removed'] as const, [news, 'added'] as const]) {
    for (const { kind, form, id, covers } of list.filter((row) => !isWord(row))) {
      const name = kind === 'empty-node' ? 'empty node' : 'multiword token';
      const detail = kind === 'empty-node' ? id : forms(covers);
      parts.push([`${name} ${quoteForm(form)} (${detail}) ${verb}`, `${name} ${verb}`]);
    }
  }
  return { description: parts.map(([text]) => text).join('; '), pattern: parts[0][1], topic: 'Words' };
}

export function describeComment(
  key: string | undefined,
  old: string | undefined,
  current: string | undefined,
): Wording {
  const name = key === undefined ? 'comment' : `# ${key}`;
  const topic = key === 'sent_id' ? 'Sentences' : 'Comments';
  if (old === undefined || current === undefined) {
    const verb = old === undefined ? 'added' : 'removed';
    return { description: `${verb} ${isolate(old ?? current ?? '')}`, pattern: `${name} ${verb}`, topic };
  }
  const [before, after] = [old, current].map((text) =>
    key ? text.slice(text.indexOf('=') + 1).trim() : text,
  );
  if (before === after)
    return { description: `${name} spaced otherwise`, pattern: `${name} spaced otherwise`, topic };
  return key === 'sent_id'
    ? { description: `renamed, from ${quoteForm(before)}`, pattern: 'sentence renamed', topic }
    : { description: `${name}: ${arrow(before, after)}`, pattern: `${name} changed`, topic };
}

export function describeBoundaries(old: Passage, current: Passage): Wording {
  const [olds, news] = [old, current].map(({ sentences }) =>
    listOf(
      sentences,
      'and',
      (sentence) => metadata(sentence, 'sent_id') ?? `${quoteForm(sentence.rows[0].form)}…`,
    ),
  );
  const [verb, pattern] =
    old.sentences.length === 1
      ? ['split into', 'sentence split']
      : current.sentences.length === 1
        ? ['joined into', 'sentences joined']
        : ['divided anew into', 'sentence boundary moved'];
  return { description: `${olds} ${verb} ${news}`, pattern, topic: 'Sentences' };
}

export function describeSentence(what: string): Wording {
  return { description: `sentence ${what}`, pattern: `sentence ${what}`, topic: 'Sentences' };
}

/** A row's form, with its ID if the passage has that form twice. */
export function nameIn({ rows }: Passage, row: PassageRow): string {
  const isAmbiguous = rows.some((other) => other.form === row.form && other.index !== row.index);
  return isAmbiguous ? `${quoteForm(row.form)} (${row.id})` : quoteForm(row.form);
}

/** `Case=Nom → Acc, +Number=Sing, −Typo=Yes`, or nothing if only the order differs. Free text can be left out. */
function describeAttributes(before: string, after: string, withValues: boolean): string | undefined {
  const [olds, news] = [before, after].map(splitList);
  const removed = olds.filter((item) => !news.includes(item));
  const shown = (item: string): string =>
    withValues || /=(?:Yes|No)$/.test(item) ? isolate(item) : nameOf(item);
  const nameOf = (item: string): string => parseAttribute(item).name;
  const changes = news
    .filter((item) => !olds.includes(item))
    .map((item) => {
      const at = removed.findIndex((other) => nameOf(other) === nameOf(item));
      if (at < 0) return `+${shown(item)}`;
      const [was] = removed.splice(at, 1);
      return withValues
        ? `${isolate(was)} → ${isolate(parseAttribute(item).value)}`
        : `${nameOf(item)} changed`;
    });
  return [...changes, ...removed.map((item) => `−${shown(item)}`)].join(', ') || undefined;
}

function describeDeps(alignment: RowAlignment, [old, current]: RowPair): [change: string, pattern: string] {
  const arcsOf = (
    passage: Passage,
    row: PassageRow,
    keyOf: (head: PassageRow) => string,
  ): Map<string, string[]> =>
    new Map(
      parseDeps(row.source.deps).map(({ head: id, relation }) => {
        const head = row.resolve(id);
        const key = `${typeof head === 'string' ? head : keyOf(head)}:${relation}`;
        return [key, [describeAttachment(passage, { head, deprel: relation }), relation]];
      }),
    );
  const olds = arcsOf(alignment.old, old, (head) => `row ${alignment.successorOf(head)?.index ?? 'gone'}`);
  const news = arcsOf(alignment.new, current, (head) => `row ${head.index}`);
  const [removed, added] = [[olds, news] as const, [news, olds] as const].map(([arcs, others]) =>
    [...arcs].filter(([key]) => !others.has(key)).map(([, texts]) => texts),
  );
  const [change, pattern] = [0, 1].map((text) =>
    removed.length === 1 && added.length === 1
      ? `${removed[0][text]} → ${added[0][text]}`
      : [...added.map((arc) => `+${arc[text]}`), ...removed.map((arc) => `−${arc[text]}`)].join(', '),
  );
  const keepsRelation = removed.length === 1 && added.length === 1 && removed[0][1] === added[0][1];
  return [
    `enhanced ${change || 'arcs in another order'}`,
    `enhanced ${keepsRelation ? `${added[0][1]}, with another head` : pattern || 'arcs in another order'}`,
  ];
}

function forms(words: readonly PassageRow[]): string {
  return words.map(({ form }) => quoteForm(form)).join(' ');
}

function arrow(before: string, after: string): string {
  return `${quoteForm(before)} → ${quoteForm(after)}`;
}
