/** Which values a treebank’s cells take, counted in the contexts that predict them. */
import type { ColumnName } from '../conllu/columns';
import { isFilled, type Row } from '../conllu/row';
import type { Sentence } from '../conllu/sentence';
import { parseAttributes, parseDeps } from '../conllu/cell-lists';
import { addCount, commonestFirst, type Counts } from '../learning/counts';
import { SentenceGraph } from '../tree/graph';
import { NO_HEAD, ROOT, type WordId } from '../tree/tree';

/** What is counted, each with the contexts that it is counted in. */
export type LexiconTable =
  /** LEMMA, UPOS, XPOS and FEATS together; by form. */
  | 'analysis'
  /** By ending, and overall. */
  | 'upos'
  /** By UPOS, and overall. */
  | 'xpos'
  /** By UPOS. */
  | 'feats'
  /** A `headPlace`; by form and UPOS, and by UPOS. */
  | 'head'
  /** By form or UPOS with the head's tag and side, by UPOS, and overall. */
  | 'deprel'
  /** Enhanced relations; by DEPREL, and overall. */
  | 'deps'
  /** Items that belong to a form by form, and names overall. */
  | 'misc'
  /** By first letter. */
  | 'form'
  /** The names of the columns that words with a head have filled; by UPOS, and overall. */
  | 'filled';

/**
 * Each table and context, with its values and their counts packed in one string. A worker hands over a map of
 * strings several times faster than a map of maps, and the request thread pays for that.
 */
export interface Lexicon {
  readonly sentences: number;
  readonly packed: ReadonlyMap<string, string>;
}

export const EMPTY_LEXICON: Lexicon = { sentences: 0, packed: new Map() };

/** MISC attributes whose value goes with the word, and not with its place in a text. */
const LEXICAL_MISC = /^(L?Translit|M?Gloss|LGloss|MSeg|Lang|CorrectForm|Root)$/;
const ENDING_LETTERS = 3;

/** Unfinished sentences count too, with the cells that they have. */
export function countLexicon(sentences: Iterable<Sentence>): Lexicon {
  const tables = new Map<string, Map<string, number>>();
  const count: Count = (value, table, ...context) => {
    if (!isFilled(value)) return;
    const key = keyOf(table, context);
    let counts = tables.get(key);
    if (!counts) tables.set(key, (counts = new Map<string, number>()));
    addCount(counts, value);
  };
  let total = 0;
  for (const sentence of sentences) {
    const { words } = sentence;
    if (words.length > 0) total++;
    for (const word of words) if (word.hasAllColumns) countWord(word, count);
    countArcs(new SentenceGraph(sentence), count);
  }
  const pack = (counts: Counts): string => commonestFirst(counts).flat().join('\n');
  return { sentences: total, packed: new Map(Array.from(tables, ([key, counts]) => [key, pack(counts)])) };
}

/** The commonest first. */
export function lookUp(lexicon: Lexicon, table: LexiconTable, ...context: readonly string[]): Counts {
  const fields = lexicon.packed.get(keyOf(table, context))?.split('\n') ?? [];
  const counts = new Map<string, number>();
  for (let index = 0; index < fields.length; index += 2) counts.set(fields[index], Number(fields[index + 1]));
  return counts;
}

/** Whether most finished words of this UPOS, or of any, fill the column. Nothing while there are none. */
export function isUsuallyFilled(
  lexicon: Lexicon,
  column: ColumnName,
  ...upos: string[]
): boolean | undefined {
  const counts = lookUp(lexicon, 'filled', ...upos);
  const finished = counts.get('HEAD');
  return finished === undefined ? undefined : 2 * (counts.get(column) ?? 0) >= finished;
}

export const formKey = (form: string): string => form.toLowerCase();
export const endingOf = (form: string): string => formKey(form).slice(-ENDING_LETTERS);
export const initialOf = (form: string): string => formKey(form).slice(0, 1);

/** The head's tag and side, such as `NOUN after`. */
export function headKind(tags: readonly string[], word: WordId, head: WordId): string {
  return head === ROOT ? 'root' : `${tags[head - 1]} ${head < word ? 'before' : 'after'}`;
}

/** `NOUN after 1` is the first noun after the word. That says more than a distance does. */
export function headPlace(tags: readonly string[], word: WordId, head: WordId): string {
  if (head === ROOT) return 'root';
  const step = Math.sign(head - word);
  let rank = 1;
  for (let between = word + step; between !== head; between += step) {
    if (tags[between - 1] === tags[head - 1]) rank++;
  }
  return `${headKind(tags, word, head)} ${rank}`;
}

type Count = (value: string, table: LexiconTable, ...context: string[]) => void;

function countWord({ form, lemma, upos, xpos, feats, deprel, deps, misc }: Row, count: Count): void {
  count(form, 'form', initialOf(form));
  if (isFilled(upos)) count([lemma, upos, xpos, feats].join('\t'), 'analysis', formKey(form));
  count(upos, 'upos', endingOf(form));
  count(upos, 'upos');
  count(xpos, 'xpos', upos);
  count(xpos, 'xpos');
  count(feats, 'feats', upos);
  count(deprel, 'deprel', upos);
  count(deprel, 'deprel');
  for (const { relation } of parseDeps(deps)) {
    count(relation, 'deps', deprel);
    count(relation, 'deps');
  }
  for (const { name, value } of parseAttributes(misc)) {
    if (LEXICAL_MISC.test(name)) count(`${name}=${value}`, 'misc', formKey(form));
    count(name === 'SpaceAfter' ? `${name}=${value}` : `${name}=`, 'misc');
  }
}

function countArcs({ words, heads }: SentenceGraph, count: Count): void {
  const tags = words.map((word) => word.upos);
  words.forEach(({ form, lemma, upos, xpos, feats, head: HEAD, deprel }, index) => {
    const [word, head] = [index + 1, heads[index + 1]];
    if (head === NO_HEAD || head === word) return;
    const [kind, place] = [headKind(tags, word, head), headPlace(tags, word, head)];
    count(place, 'head', formKey(form), upos);
    count(place, 'head', upos);
    count(deprel, 'deprel', formKey(form), upos, kind);
    count(deprel, 'deprel', upos, kind);
    for (const [column, cell] of Object.entries({
      LEMMA: lemma,
      UPOS: upos,
      XPOS: xpos,
      FEATS: feats,
      HEAD,
    })) {
      if (!isFilled(cell)) continue;
      count(column, 'filled', upos);
      count(column, 'filled');
    }
  });
}

function keyOf(table: LexiconTable, context: readonly string[]): string {
  return [table, ...context].join('\t');
}
