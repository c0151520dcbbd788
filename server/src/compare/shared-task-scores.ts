/**
 * The measures of the CoNLL 2018 shared task (Zeman et al. 2018, "Multilingual Parsing from Raw Text to Universal
 * Dependencies"), for a system that has made its own tokens and sentences. Relations are compared without subtypes.
 */
import { parseAttribute, splitList } from '../conllu/cell-lists';
import { UNSPECIFIED } from '../conllu/row';
import { setOf, UNIVERSAL_RELATIONS, universalRelation } from '../conllu/universal';
import { alignWordsOf, haveSameHead, type AlignedSentences, type AlignedWords } from './align-annotations';
import type { RowPair } from './align-words';
import {
  charactersOf,
  charactersOfSentence,
  isWord,
  tokenRowsOf,
  type Passage,
  type PassageRow,
} from './passage';
import { commonSubsequence, runsOfSameText, sizeOf } from './sequences';

/** The counts are of tokens, sentences or words. The rates run to 100. */
export interface SharedTaskScore {
  readonly correct: number;
  readonly gold: number;
  readonly system: number;
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

/** The old side is the gold one. */
type Test = (pair: RowPair, aligned: AlignedWords) => boolean;

const FUNCTION_WORD_RELATIONS = setOf('aux case cc clf cop det mark');
/** Those that UD had in 2018. */
const SCORED_FEATURES = setOf(`
  Abbr Animacy Aspect Case Definite Degree Evident Foreign Gender Mood Number NumType Person Polarity Polite Poss
  PronType Reflex Tense VerbForm Voice`);

const hasUpos: Test = ([gold, system]) => gold.upos === system.upos;
const hasXpos: Test = ([gold, system]) => gold.xpos === system.xpos;
const hasFeatures: Test = ([gold, system]) =>
  gold.feats === system.feats || scoredFeaturesOf(gold) === scoredFeaturesOf(system);
const hasLemma: Test = ([gold, system]) =>
  gold.lemma === UNSPECIFIED || gold.lemma.normalize() === system.lemma.normalize();
const hasHead: Test = (pair, aligned) => haveSameHead(aligned, pair);
const hasRelation: Test = ([gold, system]) => relationOf(gold) === relationOf(system);
const hasWholeRelation: Test = ([gold, system]) => gold.deprel === system.deprel;
const hasFunctionWords: Test = ([gold, system], aligned) => {
  const [golds, systems] = [functionWordsOf(aligned.old, gold), functionWordsOf(aligned.new, system)];
  return (
    golds.length === systems.length &&
    golds.every(
      (word, at) =>
        aligned.counterparts.get(word) === systems[at] &&
        [hasRelation, hasUpos, hasFeatures].every((test) => test([word, systems[at]], aligned)),
    )
  );
};

/** What an aligned word must have right, for the measures of all words and for those of content words. */
const OF_ALL_WORDS = {
  Words: [],
  UPOS: [hasUpos],
  XPOS: [hasXpos],
  UFeats: [hasFeatures],
  AllTags: [hasUpos, hasXpos, hasFeatures],
  Lemmas: [hasLemma],
  UAS: [hasHead],
  LAS: [hasHead, hasRelation],
  'LAS with subtypes': [hasHead, hasWholeRelation],
};
const OF_CONTENT_WORDS = {
  CLAS: [hasHead, hasRelation],
  MLAS: [hasHead, hasRelation, hasUpos, hasFeatures, hasFunctionWords],
  BLEX: [hasHead, hasRelation, hasLemma],
};

export type SharedTaskMeasure =
  'Tokens' | 'Sentences' | keyof typeof OF_ALL_WORDS | keyof typeof OF_CONTENT_WORDS;

export function scoreAsSharedTask(
  all: Iterable<AlignedSentences>,
): Record<SharedTaskMeasure, SharedTaskScore> {
  const counts = new Map<string, readonly number[]>();
  const add = (measure: string, ...more: [correct: number, gold: number, system: number]): unknown =>
    counts.set(
      measure,
      more.map((count, at) => count + (counts.get(measure)?.[at] ?? 0)),
    );
  for (const sentences of all) {
    const aligned = alignWordsOf(sentences);
    const sides = [aligned.old, aligned.new];
    const [goldTokens, systemTokens] = sides.map((side) =>
      side.sentences.flatMap(tokenRowsOf).map(({ form }) => charactersOf(form)),
    );
    add('Tokens', countSamePieces(goldTokens, systemTokens), goldTokens.length, systemTokens.length);
    const [goldTexts, systemTexts] = sides.map((side) => side.sentences.map(charactersOfSentence));
    add('Sentences', countSamePieces(goldTexts, systemTexts), goldTexts.length, systemTexts.length);
    for (const [measures, isCounted] of [
      [OF_ALL_WORDS, isWord] as const,
      [OF_CONTENT_WORDS, isContentWord] as const,
    ]) {
      const [gold, system] = sides.map(({ rows }) => rows.filter(isCounted).length);
      const pairs = aligned.pairs.filter(([word]) => isCounted(word));
      for (const [measure, tests] of Object.entries<Test[]>(measures))
        add(measure, pairs.filter((pair) => tests.every((test) => test(pair, aligned))).length, gold, system);
    }
  }
  const rate = (count: number, total: number): number => (total === 0 ? 0 : (100 * count) / total);
  return Object.fromEntries(
    [...counts].map(([measure, [correct, gold, system]]) => {
      const rates = {
        precision: rate(correct, system),
        recall: rate(correct, gold),
        f1: rate(2 * correct, gold + system),
      };
      return [measure, { correct, gold, system, ...rates }];
    }),
  ) as Record<SharedTaskMeasure, SharedTaskScore>;
}

/** How many tokens or sentences cover the same characters on both sides. */
function countSamePieces(golds: readonly string[], systems: readonly string[]): number {
  if (golds.join('') !== systems.join('')) return commonSubsequence(golds, systems).length;
  return [...runsOfSameText(golds, systems)].filter((run) => sizeOf(run.old) + sizeOf(run.new) === 2).length;
}

function relationOf({ deprel }: PassageRow): string {
  return universalRelation(deprel);
}

function isContentWord(row: PassageRow): boolean {
  const relation = relationOf(row);
  return (
    isWord(row) &&
    UNIVERSAL_RELATIONS.has(relation) &&
    relation !== 'punct' &&
    !FUNCTION_WORD_RELATIONS.has(relation)
  );
}

function functionWordsOf({ rows }: Passage, head: PassageRow): PassageRow[] {
  return rows.filter(
    (row) => row.head === head && isWord(row) && FUNCTION_WORD_RELATIONS.has(relationOf(row)),
  );
}

function scoredFeaturesOf({ feats }: PassageRow): string {
  return splitList(feats)
    .filter((item) => SCORED_FEATURES.has(parseAttribute(item).name))
    .sort()
    .join('|');
}
