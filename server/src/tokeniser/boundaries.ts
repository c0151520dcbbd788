/**
 * Cuts a sentence into tokens. Unicode's rules decide each gap between two characters, unless the treebank has departed
 * from them at such a gap. Then a logistic model decides, which starts from the rules' answer:
 *
 *     rules      wa|'   l'eau    e|-|mail
 *     treebank   wa'    l'|eau   e-mail
 */
import { textOfTokens, type Token } from '../edits/plain-text';
import { addCount, countAll } from '../learning/counts';
import { Features } from '../learning/features';
import { LinearTrainer } from '../learning/linear-trainer';
import type { Random } from '../learning/random';
import { runEpochs } from '../learning/training';
import { sumWeights } from '../learning/weight-table';
import {
  characterReader,
  describeGap,
  describeKnownTokens,
  findKnownTokens,
  hashOfSpan,
  isAlphanumeric,
  JOINED,
  kindOfGap,
  MOST_GAP_FEATURES,
  pairAtGap,
  SPACE,
  type Characters,
  type KnownTokens,
} from './gaps';
import type { Precedent } from './precedents';

const TRAINING = { rate: 0.2, damping: 0.3, weightsPerWord: 256, mostWeights: 2 ** 21 };
const EPOCHS = 6;
/** Bounds the time for a script without spaces, where every gap is in doubt. */
const MOST_GAPS = 100_000;
/** The log odds that the rules are right, before anything is learned. */
const TRUST_IN_RULES = 2;
/** Where fewer gaps of a kind depart from the rules, only the same two characters are in doubt. */
const LEAST_SHARE_OF_DEPARTURES = 0.01;
/** A treebank is written without spaces if this share of its tokens start straight after a letter. */
const LEAST_SHARE_OF_UNSPACED_WORDS = 0.2;

/** A precedent's characters, with the end of the token that starts at each boundary. */
interface CutSentence {
  readonly characters: Characters;
  readonly ends: ReadonlyMap<number, number>;
}

export function learnBoundaries(precedents: readonly Precedent[], random: Random): (text: string) => Token[] {
  const read = characterReader();
  const sentences = precedents.map((tokens) => cutSentenceOf(read(textOfTokens(tokens)), tokens));
  const isInDoubt = findDoubtfulGaps(sentences);
  const dictionary = isWrittenWithoutSpaces(sentences)
    ? countAll(sentences.flatMap(tokenHashesOf))
    : undefined;

  const buffer = new Features(MOST_GAP_FEATURES);
  const describe = (characters: Characters, known: KnownTokens | undefined, at: number): Features => {
    describeGap(characters, at, buffer);
    if (known) describeKnownTokens(characters, known, at, buffer);
    return buffer;
  };
  let gaps = 0;
  const examples = sentences.flatMap(({ characters, ends }) => {
    if (gaps > MOST_GAPS) return [];
    const doubtful = gapsOf(characters, isInDoubt);
    gaps += doubtful.length;
    const known = dictionary && findKnownTokens(characters, dictionary, ends);
    return doubtful.map((at) => ({
      features: describe(characters, known, at).copy(),
      prior: priorAt(characters, at),
      isCut: ends.has(at),
    }));
  });
  const trainer = new LinearTrainer(TRAINING, examples.length);
  runEpochs(examples, { epochs: EPOCHS, random }, ({ features, prior, isCut }) =>
    trainer.learnYesOrNo(features, isCut, prior),
  );

  return (text) => {
    const characters = read(text);
    const known = dictionary && findKnownTokens(characters, dictionary);
    const learned = (at: number): number =>
      isInDoubt(characters, at) ? sumWeights(trainer.weights, describe(characters, known, at)) : 0;
    const starts = characters.offsets.filter(
      (_, at) => at === 0 || priorAt(characters, at) + learned(at) > 0,
    );
    return starts.map((start, index) => {
      const piece = text.slice(start, starts.at(index + 1));
      const form = piece.trimEnd();
      return { form, words: [], isSpaced: form !== piece || index === starts.length - 1 };
    });
  };
}

type GapTest = (characters: Characters, at: number) => boolean;

function gapsOf(characters: Characters, isWanted: GapTest): number[] {
  const gaps: number[] = [];
  for (let at = 1; at < characters.count; at++) if (isWanted(characters, at)) gaps.push(at);
  return gaps;
}

function priorAt({ byRule }: Characters, at: number): number {
  return byRule[at] === JOINED ? -TRUST_IN_RULES : TRUST_IN_RULES;
}

function cutSentenceOf(characters: Characters, tokens: Precedent): CutSentence {
  const ends = new Map<number, number>();
  let [at, offset] = [0, 0];
  for (const { form, isSpaced } of tokens) {
    const start = at;
    offset += form.length + Number(isSpaced);
    while (at < characters.count && characters.offsets[at] < offset) at++;
    if (at > start) ends.set(start, at);
  }
  return { characters, ends };
}

function findDoubtfulGaps(sentences: readonly CutSentence[]): GapTest {
  const pairs = new Set<number>();
  const surplus = new Map<number, number>();
  for (const { characters, ends } of sentences) {
    for (let at = 1; at < characters.count; at++) {
      const departs = ends.has(at) === (characters.byRule[at] === JOINED);
      if (departs) pairs.add(pairAtGap(characters, at));
      addCount(surplus, kindOfGap(characters, at), Number(departs) - LEAST_SHARE_OF_DEPARTURES);
    }
  }
  return (characters, at) =>
    (surplus.get(kindOfGap(characters, at)) ?? 0) > 0 || pairs.has(pairAtGap(characters, at));
}

function isWrittenWithoutSpaces(sentences: readonly CutSentence[]): boolean {
  let surplus = 0;
  for (const { characters, ends } of sentences) {
    const { shapes, byRule } = characters;
    for (const at of ends.keys()) {
      const isUnspaced = byRule[at] !== SPACE && isAlphanumeric(shapes[at - 1]) && isAlphanumeric(shapes[at]);
      surplus += Number(isUnspaced) - LEAST_SHARE_OF_UNSPACED_WORDS;
    }
  }
  return surplus > 0;
}

function tokenHashesOf({ characters, ends }: CutSentence): number[] {
  return Array.from(ends, ([from, to]) => hashOfSpan(characters, from, to));
}
