/**
 * Finds the words of each token. A token may be read whole, as the treebank has read it, or by a pattern that the
 * treebank has for other stems:
 *
 *     precedents   Ann's = Ann 's    Bob's = Bob 's
 *     pattern      …'s = … 's
 *     so           Eve's = Eve 's
 *
 * Where there is a choice, a linear model makes it from the token, its stem and its neighbours.
 */
import type { Token } from '../edits/plain-text';
import { addCount, commonestFirst, countAll, totalOf, type Counts } from '../learning/counts';
import { Features } from '../learning/features';
import { hashText, mix } from '../learning/hash';
import { LinearTrainer } from '../learning/linear-trainer';
import type { Random } from '../learning/random';
import { runEpochs } from '../learning/training';
import { sumWeights } from '../learning/weight-table';
import { fold, type Precedent } from './precedents';

const TRAINING = { rate: 0.15, damping: 0.3, weightsPerWord: 128, mostWeights: 2 ** 20 };
const EPOCHS = 5;
const MOST_FEATURES = 32;
/** A pattern is tried on new tokens once it has had this many stems, each of this many characters. */
const LEAST_STEMS = 2;
const SHORTEST_STEM = 2;
/** These bound the work on one token. */
const MOST_PATTERNS = 300;
const LONGEST_TOKEN = 40;
/** More cases of a token that is always read in one way teach nothing new. */
const MOST_CASES_OF_ONE_READING = 4;

/** The words of a token, with tabs between them. A token that is read whole has the empty string. */
type Words = string;
const WHOLE: Words = '';

/** A token that has `prefix` and `suffix` round a stem has the words `before + stem + after`. */
interface Pattern {
  readonly prefix: string;
  readonly suffix: string;
  readonly before: Words;
  readonly after: Words;
}

interface Reading {
  readonly words: Words;
  readonly pattern?: Pattern;
}

/** What the precedents hold, by folded form. */
interface Inventory {
  readonly readings: ReadonlyMap<string, Counts>;
  /** How many distinct tokens each word has been in, or been. */
  readonly words: Counts;
  readonly patterns: readonly Pattern[];
  /** The words of each multiword token that is written in just this way, by its form, a line break and its `Words`. */
  readonly spellings: ReadonlyMap<string, readonly string[]>;
}

export function learnMultiwordTokens(
  precedents: readonly Precedent[],
  random: Random,
): (tokens: readonly Token[]) => readonly Token[] {
  if (!precedents.some((tokens) => tokens.some(({ words }) => words.length > 0))) return (tokens) => tokens;
  const inventory = takeInventory(precedents);
  const known = new Map<string, Reading[]>();
  const readingsOf = (key: string): Reading[] => {
    const readings = known.get(key) ?? findReadings(inventory, key);
    known.set(key, readings);
    return readings;
  };

  const cases = new Map<string, number>();
  const examples = precedents.flatMap((tokens) =>
    tokens.flatMap((token, index) => {
      const key = fold(token.form);
      const readings = readingsOf(key);
      if (readings.length < 2) return [];
      if (inventory.readings.get(key)?.size === 1 && addCount(cases, key) > MOST_CASES_OF_ONE_READING)
        return [];
      const features = readings.map((reading) => describeReading(inventory, tokens, index, reading));
      const right = readings.findIndex(({ words }) => words === wordsOf(token));
      return { features, choices: [...readings.keys()], right };
    }),
  );
  const trainer = new LinearTrainer(TRAINING, examples.length);
  runEpochs(examples, { epochs: EPOCHS, random }, ({ features, choices, right }) =>
    trainer.learnCandidate(choices, (choice) => features[choice], right),
  );

  const choose = (tokens: readonly Token[], index: number): Reading => {
    const key = fold(tokens[index].form);
    const attested = inventory.readings.get(key);
    const readings = readingsOf(key).filter(({ words }) => attested?.has(words) ?? true);
    if (readings.length === 1) return readings[0];
    const scores = readings.map((reading) =>
      sumWeights(trainer.weights, describeReading(inventory, tokens, index, reading)),
    );
    return readings[scores.indexOf(Math.max(...scores))];
  };
  return (tokens) =>
    tokens.map((token, index) => ({
      ...token,
      words: spellOut(inventory, token.form, choose(tokens, index)),
    }));
}

function wordsOf({ words }: Token): Words {
  return words.length === 0 ? WHOLE : fold(words.join('\t'));
}

function takeInventory(precedents: readonly Precedent[]): Inventory {
  const readings = new Map<string, Map<Words, number>>();
  const spellings = new Map<string, readonly string[]>();
  for (const token of precedents.flat()) {
    const key = fold(token.form);
    const counts = readings.get(key) ?? new Map<Words, number>();
    readings.set(key, counts);
    addCount(counts, wordsOf(token));
    if (token.words.length > 0) spellings.set(`${token.form}\n${wordsOf(token)}`, token.words);
  }
  const words = new Map<string, number>();
  const patterns: string[] = [];
  for (const [key, counts] of readings) {
    for (const word of wordsIn(key, counts)) addCount(words, word);
    for (const reading of counts.keys()) {
      const pattern = reading === WHOLE ? undefined : patternOf(key, reading);
      if (pattern) patterns.push(JSON.stringify(pattern));
    }
  }
  const common = commonestFirst(countAll(patterns)).filter(([, stems]) => stems >= LEAST_STEMS);
  return {
    readings,
    words,
    spellings,
    patterns: common.slice(0, MOST_PATTERNS).map(([pattern]) => JSON.parse(pattern) as Pattern),
  };
}

function wordsIn(key: string, readings: Counts | undefined): Set<string> {
  return new Set([...(readings?.keys() ?? [])].flatMap((words) => (words || key).split('\t')));
}

/** The stem is the longest beginning of one of the words that the token contains. */
function patternOf(key: string, words: Words): Pattern | undefined {
  if (key.length > LONGEST_TOKEN) return undefined;
  let best = { stem: '', start: 0 };
  let start = 0;
  for (const word of words.split('\t')) {
    let stem = word.slice(0, key.length);
    while (!key.includes(stem)) stem = stem.slice(0, -1);
    // "do" and not "n't" is the stem of "don't", and "l" and not "'" that of "l'".
    if (stem.length > best.stem.length && /^[\p{L}\p{N}]/u.test(stem)) best = { stem, start };
    start += word.length + 1;
  }
  const { stem } = best;
  const at = best.start === 0 ? key.indexOf(stem) : key.lastIndexOf(stem);
  if (stem.length < SHORTEST_STEM || stem === key) return undefined;
  return {
    prefix: key.slice(0, at),
    suffix: key.slice(at + stem.length),
    before: words.slice(0, best.start),
    after: words.slice(best.start + stem.length),
  };
}

/** The first is the whole token. */
function findReadings({ readings, patterns }: Inventory, key: string): Reading[] {
  const found = new Map<Words, Reading>([[WHOLE, { words: WHOLE }]]);
  // A multiword token cannot hold a space.
  if (key.includes(' ')) return [...found.values()];
  for (const pattern of patterns) {
    const { prefix, suffix, before, after } = pattern;
    if (!key.startsWith(prefix) || !key.endsWith(suffix)) continue;
    if (key.length - prefix.length - suffix.length < SHORTEST_STEM) continue;
    const words = before + stemOf(key, pattern) + after;
    if (!found.has(words)) found.set(words, { words, pattern });
  }
  for (const words of readings.get(key)?.keys() ?? []) if (!found.has(words)) found.set(words, { words });
  return [...found.values()];
}

function stemOf(form: string, { prefix, suffix }: Pattern): string {
  return form.slice(prefix.length, form.length - suffix.length);
}

function describeReading(
  inventory: Inventory,
  tokens: readonly Token[],
  index: number,
  { words, pattern }: Reading,
): Features {
  const { form } = tokens[index];
  const key = fold(form);
  const attested = inventory.readings.get(key);
  const features = new Features(MOST_FEATURES);
  const choice = hashText(pattern ? `${pattern.before}\n${pattern.suffix}\n${pattern.after}` : words);
  let template = 0;
  const add = (value: string | number, context = choice): void =>
    features.add(mix(mix(context, ++template), typeof value === 'string' ? hashText(value) : value));
  const [previous, next] = [index - 1, index + 1].map((at) => (at in tokens ? fold(tokens[at].form) : ''));

  // A word that only this token has had counts as unknown, as it will for a token that is new.
  const stem = pattern ? stemOf(key, pattern) + pattern.after.split('\t')[0] : key;
  const uses = (inventory.words.get(stem) ?? 0) - Number(wordsIn(key, attested).has(stem));
  const fame = Math.min(uses, 3);
  const isWhole = Number(words === WHOLE);
  add(0);
  add(fame);
  add(fame, isWhole);
  add(mix(Math.sign(fame), Math.min(stem.length, 6)), isWhole);
  add(Math.min(stem.length, 8));
  add(Number(form !== key));
  for (const length of [1, 2, 3]) {
    add(stem.slice(0, length));
    add(stem.slice(-length));
    add(stem.slice(0, length), isWhole);
  }
  add(previous);
  add(next);
  add(previous.slice(0, 1));
  add(next.slice(0, 1));
  add(previous.slice(-2));
  add(next.slice(-2));
  if (attested && attested.size > 1) {
    const exact = mix(hashText(key), hashText(words));
    add(Math.round((4 * (attested.get(words) ?? 0)) / totalOf(attested)), 0);
    for (const value of [0, previous, next, previous.slice(-1), previous.slice(-3)]) add(value, exact);
  }
  return features;
}

/** The words in the token's own letter case and apostrophes, as far as they spell it. */
function spellOut({ spellings }: Inventory, form: string, { words, pattern }: Reading): readonly string[] {
  if (words === WHOLE) return [];
  const parts = words.split('\t');
  if (parts.join('') === fold(form)) {
    let end = 0;
    return parts.map(({ length }) => form.slice(end, (end += length)));
  }
  const attested = spellings.get(`${form}\n${words}`);
  if (attested) return attested;
  const [first, ...rest] = pattern
    ? (pattern.before + stemOf(form, pattern) + pattern.after).split('\t')
    : parts;
  if (/^\p{Lu}{2,}$/u.test(form)) return [first, ...rest].map((word) => word.toUpperCase());
  return [/^\p{Lu}/u.test(form) ? first.replace(/^./u, (letter) => letter.toUpperCase()) : first, ...rest];
}
