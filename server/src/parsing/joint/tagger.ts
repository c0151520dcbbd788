/**
 * Gives the joint parser a few analyses (UPOS, FEATS and lemma) for each bare word. It is a softmax over the
 * analyses seen in training, each scored as the sum of its parts, so that a rare one learns from its like.
 */
import * as z from 'zod/mini';
import { splitListWithUnspecified } from '../../conllu/cell-lists';
import { isFilled, UNSPECIFIED } from '../../conllu/row';
import { Features } from '../../learning/features';
import { hashText, mix } from '../../learning/hash';
import { LinearTrainer } from '../../learning/linear-trainer';
import { damaged, readChecked, countSchema, type Parameters } from '../../learning/model-format';
import { placeOfBest, softmax } from '../../learning/probability';
import { runEpochs, type Schedule } from '../../learning/training';
import { Vocabulary } from '../../learning/vocabulary';
import { loadWeights, saveWeights, scoreClasses } from '../../learning/weight-table';
import type { Tree } from '../../tree/tree';
import { cellSchema } from '../inventory';
import type { Tags, WordToParse } from '../parser';
import { createLemmatizer, type LemmaEntry, type Lemmatizer } from './lemmatizer';

export interface TagCandidate extends Tags {
  readonly probability: number;
}

/** For each word its candidates, likeliest first. A word that has its UPOS has none. */
export type Tagger = (words: readonly WordToParse[]) => TagCandidate[][];

const MOST_CANDIDATES = 4;
/** An analysis is a candidate if it has at least this share of the likeliest one's probability. */
const LEAST_SHARE = 0.1;
const FEATURE_DROPOUT = 0.2;
const TRAINING = {
  rate: 0.1,
  damping: 0.3,
  weightsPerWord: 60,
  mostWeights: 2 ** 22,
  negligibleGradient: 0.01,
};
const NAME = 'tagger';

type Analysis = [upos: string, feats: string];
const settingsSchema = z.object({
  analyses: z.array(z.tuple([cellSchema, cellSchema])),
  lemmas: z.array(z.tuple([z.string(), countSchema, cellSchema, countSchema])),
});

export function trainTagger(trees: readonly Tree[], schedule: Schedule): Parameters {
  const vocabulary = new Vocabulary();
  const lemmas = new Map<string, LemmaEntry>();
  const examples = trees.map(({ words }) => ({
    words,
    rights: words.map(({ form, lemma, upos, feats }) => {
      if (!isFilled(upos)) return undefined;
      const analysis = vocabulary.add(`${upos}\t${feats || UNSPECIFIED}`);
      if (isFilled(lemma)) {
        const entryKey = `${form}\t${analysis}\t${lemma}`;
        lemmas.set(entryKey, [form, analysis, lemma, (lemmas.get(entryKey)?.[3] ?? 0) + 1]);
      }
      return analysis;
    }),
  }));
  const analyses = vocabulary.keys.map((key) => key.split('\t') as Analysis);
  const wordCount = trees.reduce((sum, { words }) => sum + words.length, 0);
  const trainer = new LinearTrainer(TRAINING, wordCount);
  const model = new AnalysisModel(analyses, trainer.weights);

  runEpochs(examples, schedule, ({ words, rights }) => {
    const spellings = words.map(({ form }) => spellingOf(form));
    let previous: Analysis = NO_ANALYSIS;
    rights.forEach((right, index) => {
      if (right === undefined) return;
      model.context.drawDropout(FEATURE_DROPOUT, schedule.random);
      const gradients = model.predict(spellings, index, previous);
      previous = analyses[placeOfBest(gradients, analyses.length)];
      gradients[right] -= 1;
      const partGradients = model.partScores.fill(0);
      gradients.forEach((gradient, analysis) => {
        for (const part of model.partsOf[analysis]) partGradients[part] += gradient;
      });
      trainer.descendClasses(model.own, model.allAnalyses, gradients);
      trainer.descendClasses(model.context, model.allParts, partGradients);
    });
  });
  return {
    settings: { analyses, lemmas: [...lemmas.values()] },
    arrays: saveWeights(NAME, trainer.weights),
  };
}

export function loadTagger(parameters: Parameters): Tagger {
  const { analyses, lemmas } = readChecked(settingsSchema, parameters.settings);
  if (lemmas.some(([, analysis]) => analysis >= analyses.length)) {
    throw damaged('a lemma has tags that the model does not name');
  }
  const model = new AnalysisModel(analyses, loadWeights(parameters, NAME));
  // Takes a moment to make, and a tagged treebank never needs it.
  let lemmatize: Lemmatizer | undefined;

  return (words) => {
    if (analyses.length === 0 || words.every(({ upos }) => isFilled(upos))) return words.map(() => []);
    const lemmaOf = (lemmatize ??= createLemmatizer(lemmas, (analysis) => analyses[analysis][0]));
    const spellings = words.map(({ form }) => spellingOf(form));
    let previous: Analysis = NO_ANALYSIS;
    return words.map(({ form, lemma, upos, feats }, index) => {
      if (isFilled(upos)) {
        previous = [upos, feats];
        return [];
      }
      const probabilities = model.predict(spellings, index, previous);
      const fitting = isFilled(feats)
        ? [...analyses.keys()].filter((each) => analyses[each][1] === feats)
        : [];
      const likeliest = likeliestOf(fitting.length > 0 ? fitting : model.allAnalyses, probabilities);
      previous = analyses[likeliest[0]];
      return likeliest.map((analysis) => ({
        lemma: isFilled(lemma) ? lemma : lemmaOf(form, analysis),
        upos: analyses[analysis][0],
        feats: isFilled(feats) ? feats : analyses[analysis][1],
        probability: probabilities[analysis],
      }));
    });
  };
}

function likeliestOf(analyses: readonly number[] | Int32Array, probabilities: Float32Array): number[] {
  let highest = 0;
  for (const analysis of analyses) highest = Math.max(highest, probabilities[analysis]);
  const likely: number[] = [];
  for (const analysis of analyses)
    if (probabilities[analysis] >= LEAST_SHARE * highest) likely.push(analysis);
  return likely.sort((a, b) => probabilities[b] - probabilities[a]).slice(0, MOST_CANDIDATES);
}

const NO_ANALYSIS: Analysis = ['', ''];

/** Hashes of the form, its shape, its last 1 to 5 letters and its first 1 to 4. */
type Spelling = readonly number[];
const [WHOLE, SHAPE, LAST_1, LAST_2, LAST_3] = Array(5).keys();
const NO_SPELLING: Spelling = [0, 0, 0, 0, 0];

function spellingOf(form: string): Spelling {
  const lower = form.toLowerCase();
  const shape = form
    .replace(/\p{Lu}+/gu, 'A')
    .replace(/[\p{Ll}\p{Lo}\p{M}]+/gu, 'a')
    .replace(/\p{N}+/gu, '0');
  const endings = [1, 2, 3, 4, 5].map((letters) => lower.slice(-letters));
  const beginnings = [1, 2, 3, 4].map((letters) => lower.slice(0, letters));
  return [lower, shape, ...endings, ...beginnings].map(hashText);
}

class AnalysisModel {
  /** The features that score parts, and the few that score whole analyses. */
  readonly context = new Features(64);
  readonly own = new Features(8);
  /** An analysis's parts are its UPOS and each of its features, by number. */
  readonly partsOf: readonly (readonly number[])[];
  readonly partScores: Float32Array;
  readonly allAnalyses: Int32Array;
  readonly allParts: Int32Array;
  private readonly scores: Float32Array;

  constructor(
    analyses: readonly Analysis[],
    private readonly weights: Float32Array,
  ) {
    const parts = new Vocabulary();
    this.partsOf = analyses.map(([upos, feats]) =>
      [`\t${upos}`, ...splitListWithUnspecified(feats)].map((name) => parts.add(name)),
    );
    this.allParts = Int32Array.from(Array(parts.size).keys());
    this.allAnalyses = Int32Array.from(analyses.keys());
    this.partScores = new Float32Array(parts.size);
    this.scores = new Float32Array(analyses.length);
  }

  /** Each analysis's probability, in a buffer that the next call overwrites. */
  predict(spellings: readonly Spelling[], index: number, previous: Analysis): Float32Array {
    const { context, own, partScores, scores, partsOf, weights } = this;
    this.describe(spellings, index, previous);
    scoreClasses(weights, context, this.allParts, partScores);
    scoreClasses(weights, own, this.allAnalyses, scores);
    for (let analysis = 0; analysis < scores.length; analysis++) {
      for (const part of partsOf[analysis]) scores[analysis] += partScores[part];
    }
    softmax(scores);
    return scores;
  }

  private describe(spellings: readonly Spelling[], index: number, [upos, feats]: Analysis): void {
    const { context, own } = this;
    const at = (offset: number): Spelling => spellings[index + offset] ?? NO_SPELLING;
    const word = at(0);
    const [previousUpos, previousFeats] = [hashText(upos), hashText(feats)];
    const values = [
      ...word,
      ...[-1, 1].flatMap((offset) => [WHOLE, SHAPE, LAST_1, LAST_2, LAST_3].map((kind) => at(offset)[kind])),
      ...[-2, 2].flatMap((offset) => [at(offset)[WHOLE], at(offset)[LAST_2]]),
      previousUpos,
      previousFeats,
      mix(previousUpos, word[WHOLE]),
      mix(previousFeats, word[LAST_2]),
      mix(at(1)[LAST_2], word[LAST_2]),
      mix(at(1)[WHOLE], word[WHOLE]),
      mix(at(-1)[WHOLE], word[LAST_2]),
      mix(word[SHAPE], Number(index === 0)),
    ];
    context.clear();
    values.forEach((value, template) => context.add(mix(template, value)));
    context.applyDropout();
    own.clear();
    [0, word[WHOLE], word[LAST_2], word[LAST_3]].forEach((value, template) => own.add(mix(~template, value)));
  }
}
