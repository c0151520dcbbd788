/** A sentence as its characters, and the features of each gap between two of them. */
import type { Counts } from '../learning/counts';
import type { Features } from '../learning/features';
import { hashText, mix } from '../learning/hash';
import { fold } from './precedents';
import { tokensByRule } from './unicode-rules';

/** Gap `at` lies before character `at`. A character includes its combining marks, and a space is none. */
export interface Characters {
  readonly count: number;
  /** Where each starts in the text. */
  readonly offsets: readonly number[];
  readonly hashes: readonly number[];
  /** `LETTER` and the like, or for a mark its hash. */
  readonly shapes: readonly number[];
  /** For each gap: `JOINED`, `CUT` or `SPACE`. */
  readonly byRule: readonly number[];
}

export const JOINED = 0;
const CUT = 1;
export const SPACE = 2;

/** Shapes. Kana have their own, since a change of script is a sign of a boundary in Japanese. */
const [EDGE, LETTER, CAPITAL, HIRAGANA, KATAKANA, DIGIT] = [0, 1, 2, 3, 4, 5];
const SHAPE_PATTERNS = [
  [/^['’ʼ]/, hashText("'")],
  [/^\p{Lu}/u, CAPITAL],
  [/^\p{sc=Hira}/u, HIRAGANA],
  [/^\p{sc=Kana}/u, KATAKANA],
  [/^\p{L}/u, LETTER],
  [/^\p{N}/u, DIGIT],
] as const;

export const isAlphanumeric = (shape: number): boolean => shape >= LETTER && shape <= DIGIT;

interface Chunk extends Pick<Characters, 'hashes' | 'shapes' | 'byRule'> {
  readonly lengths: readonly number[];
}

/** Gives a reader of tidy sentences, which works each distinct chunk out once. */
export function characterReader(): (text: string) => Characters {
  const chunks = new Map<string, Chunk>();
  const known = new Map<string, readonly [hash: number, shape: number]>();
  const describe = (character: string): readonly [number, number] => {
    const hash = hashText(fold(character));
    const described = [
      hash,
      SHAPE_PATTERNS.find(([pattern]) => pattern.test(character))?.[1] ?? hash,
    ] as const;
    known.set(character, described);
    return described;
  };
  const readChunk = (text: string): Chunk => {
    const [lengths, hashes, shapes, byRule]: number[][] = [[], [], [], []];
    for (const form of tokensByRule(text)) {
      form.match(/[^]\p{M}*/gu)?.forEach((character, index) => {
        const [hash, shape] = known.get(character) ?? describe(character);
        byRule.push(lengths.length === 0 ? SPACE : index === 0 ? CUT : JOINED);
        lengths.push(character.length);
        hashes.push(hash);
        shapes.push(shape);
      });
    }
    const chunk = { lengths, hashes, shapes, byRule };
    chunks.set(text, chunk);
    return chunk;
  };
  return (text) => {
    const [offsets, hashes, shapes, byRule]: number[][] = [[], [], [], []];
    let offset = 0;
    for (const piece of text.split(' ')) {
      const chunk = chunks.get(piece) ?? readChunk(piece);
      for (let index = 0; index < chunk.lengths.length; index++) {
        offsets.push(offset);
        hashes.push(chunk.hashes[index]);
        shapes.push(chunk.shapes[index]);
        byRule.push(chunk.byRule[index]);
        offset += chunk.lengths[index];
      }
      offset++;
    }
    return { count: offsets.length, offsets, hashes, shapes, byRule };
  };
}

/** Such as "a letter and then a hyphen, which the rules cut". Nothing learned of one kind bears on another. */
export function kindOfGap({ shapes, byRule }: Characters, at: number): number {
  const caseless = (shape: number): number => (shape === CAPITAL ? LETTER : shape);
  return mix(mix(caseless(shapes[at - 1]), byRule[at]), caseless(shapes[at]));
}

/** The same for the same two characters. */
export function pairAtGap({ hashes, byRule }: Characters, at: number): number {
  return mix(mix(hashes[at - 1], byRule[at]), hashes[at]);
}

export const MOST_GAP_FEATURES = 64;
/** In characters. No feature looks further from its gap. */
const LONGEST_WORD = 16;
const CONTEXT = 4;
/** The words on both sides of a gap count this many times, so that one precedent outweighs the general habit. */
const COPIES_OF_EXACT_CONTEXT = 4;

/** Hashes of what lies on one side of a gap. */
interface Side {
  /** Of the nearest character, the nearest two, and so on. They stop at a space. */
  readonly characters: readonly number[];
  readonly shapes: readonly number[];
  /** The nearest run of letters and digits, and the mark before it if there is one. */
  readonly word: number;
  readonly wordLength: number;
  /** The word, and any that one mark joins to it: `n't` and `U.S`. */
  readonly compound: number;
  /** The shapes up to the space, each run as one, and what kind of thing lies beyond it. */
  readonly outline: number;
  readonly beyond: number;
}

function sideOf({ count, hashes, shapes, byRule }: Characters, first: number, step: 1 | -1): Side {
  let length = 1;
  const placeOf = (distance: number): number => first + step * distance;
  const isInside = (place: number): boolean => place >= 0 && place < count;
  while (
    length < LONGEST_WORD &&
    isInside(placeOf(length)) &&
    byRule[placeOf(length) + Number(step < 0)] !== SPACE
  )
    length++;
  const isLetterAt = (distance: number): boolean =>
    distance < length && isAlphanumeric(shapes[placeOf(distance)]);
  let wordLength = 1;
  while (isLetterAt(wordLength)) wordLength++;
  const isCompound = isLetterAt(0) && isLetterAt(wordLength + 1);
  let compoundLength = wordLength + Number(isCompound);
  while (isLetterAt(compoundLength)) compoundLength++;

  const side = {
    characters: [] as number[],
    shapes: [] as number[],
    word: 0,
    wordLength,
    compound: 0,
    outline: 0,
    beyond: isInside(placeOf(length)) ? shapes[placeOf(length)] : EDGE,
  };
  for (let distance = 0, hash = 0, shape = 0; distance < Math.max(length, CONTEXT); distance++) {
    const place = placeOf(distance);
    hash = mix(hash, distance < length ? hashes[place] : EDGE);
    shape = mix(shape, distance < length ? shapes[place] : EDGE);
    if (distance < CONTEXT) side.characters.push(hash);
    if (distance < CONTEXT) side.shapes.push(shape);
    if (distance === wordLength - 1) side.word = hash;
    if (distance === compoundLength - 1) side.compound = hash;
    if (distance < length && (distance === 0 || shapes[place] !== shapes[place - step]))
      side.outline = mix(side.outline, shapes[place]);
  }
  return side;
}

export function describeGap(characters: Characters, at: number, features: Features): void {
  const kind = kindOfGap(characters, at);
  const [left, right] = [sideOf(characters, at - 1, -1), sideOf(characters, at, 1)];
  const isAtEnd = Number(right.beyond === EDGE);
  // A full stop that ends a sentence is cut from an abbreviation that keeps it elsewhere.
  const ending = isAlphanumeric(characters.shapes[at]) ? 0 : isAtEnd;
  let template = 0;
  const add = (a: number, b = 0): void => features.add(mix(mix(mix(kind, ++template), a), b));
  features.clear();
  add(0);
  for (let length = 0; length < CONTEXT; length++) {
    add(left.characters[length]);
    add(right.characters[length]);
    add(left.shapes[length], right.shapes[Math.min(length, 1)]);
  }
  add(left.characters[0], right.characters[0]);
  add(left.characters[1], right.characters[0]);
  add(left.characters[0], right.characters[1]);
  add(left.characters[1], right.characters[1]);
  add(left.word, ending);
  add(left.word, right.characters[0]);
  add(left.compound, ending);
  add(right.word);
  add(right.compound);
  add(left.wordLength, ending);
  add(left.outline, ending);
  add(right.outline, right.beyond);
  add(left.outline, right.outline);
  for (let copy = 0; copy < COPIES_OF_EXACT_CONTEXT; copy++) add(mix(left.compound, ending), right.compound);
}

/** In characters. A longer token is not looked for in a script without spaces. */
const LONGEST_KNOWN_TOKEN = 12;
/** Lengths above this are alike. */
const LONGEST_LENGTH_CLASS = 4;

/** The key of the characters from `from` up to `to` among a treebank's tokens. */
export function hashOfSpan({ hashes }: Characters, from: number, to: number): number {
  return hashes.slice(from, to).reduce((hash, character) => mix(hash, character), 0);
}

/** For each gap, the length of the longest known token that ends at it, that starts at it, and that spans it. */
export type KnownTokens = Readonly<Record<'ending' | 'starting' | 'spanning', Uint8Array>>;

/** `ownEnds` has the end of the token that starts at each gap of a precedent. A token does not make itself known. */
export function findKnownTokens(
  { count, hashes }: Characters,
  tokens: Counts<number>,
  ownEnds?: ReadonlyMap<number, number>,
): KnownTokens {
  const [ending, starting, spanning] = [0, 0, 0].map(() => new Uint8Array(count + 1));
  for (let from = 0; from < count; from++) {
    for (let to = from + 1, hash = 0; to <= Math.min(count, from + LONGEST_KNOWN_TOKEN); to++) {
      hash = mix(hash, hashes[to - 1]);
      if ((tokens.get(hash) ?? 0) <= Number(ownEnds?.get(from) === to)) continue;
      const length = Math.min(to - from, LONGEST_LENGTH_CLASS);
      starting[from] = length;
      ending[to] = Math.max(ending[to], length);
      for (let inside = from + 1; inside < to; inside++)
        spanning[inside] = Math.max(spanning[inside], length);
    }
  }
  return { ending, starting, spanning };
}

/** Adds to the features of `describeGap`. */
export function describeKnownTokens(
  characters: Characters,
  { ending, starting, spanning }: KnownTokens,
  at: number,
  features: Features,
): void {
  const kind = kindOfGap(characters, at);
  let template = 0;
  const add = (a: number, b = 0): void => features.add(mix(mix(mix(kind, --template), a), b));
  add(ending[at]);
  add(starting[at]);
  add(spanning[at]);
  add(Math.sign(spanning[at]));
  add(Math.sign(spanning[at]), Math.sign(ending[at]) + Math.sign(starting[at]));
  add(mix(ending[at], starting[at]), spanning[at]);
  add(spanning[at], mix(spanning[at - 1], spanning[at + 1]));
  add(Math.sign(spanning[at]), mix(characters.byRule[at - 1], characters.byRule.at(at + 1) ?? SPACE));
}
