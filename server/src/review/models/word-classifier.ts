/** A softmax over what one cell of a word could hold, given the rest of its sentence as annotated. */
import { trainClassifier } from '../../learning/classifier';
import type { Features } from '../../learning/features';
import { maximumEntropyAt } from '../../learning/linear-learners';
import type { Parameters } from '../../learning/model-format';
import { softmax } from '../../learning/probability';
import type { Schedule } from '../../learning/training';
import { Vocabulary } from '../../learning/vocabulary';
import type { WordId } from '../../tree/tree';
import { entryOf } from '../evidence/trait-counts';
import type { HashedSentence } from './word-features';

/** Something to predict of a word, such as its tag or its Case. */
export interface WordQuestion {
  /** Questions with one name have the same answers to choose from. */
  readonly name: string;
  readonly answer: string;
  /** The result holds until the next call. */
  readonly features: () => Features;
}

export interface WordClassifierParameters {
  /** By the question's name. */
  readonly answers: ReadonlyMap<string, readonly string[]>;
  readonly arrays: Parameters['arrays'];
}

/** The log-probability, in nats, of each answer that training has met. */
export type WordClassifier = (question: WordQuestion) => ReadonlyMap<string, number>;

const LEARNER = maximumEntropyAt(0.25);
const SHAPE = { name: 'words', classCount: 0 };
const FEATURE_DROPOUT = 0.25;

export function trainWordClassifier(
  examples: readonly HashedSentence[],
  questionsAbout: (sentence: HashedSentence, word: WordId) => readonly WordQuestion[],
  schedule: Schedule,
): WordClassifierParameters {
  const eachQuestion = (sentence: HashedSentence, visit: (question: WordQuestion) => void): void => {
    for (let word = 1; word < sentence.heads.length; word++) questionsAbout(sentence, word).forEach(visit);
  };
  const seen = new Map<string, Vocabulary>();
  for (const sentence of examples)
    eachQuestion(sentence, ({ name, answer }) => entryOf(seen, name, () => new Vocabulary()).add(answer));
  const answers = new Map(Array.from(seen, ([name, { keys }]) => [name, keys]));
  const classes = classesOf(answers);

  const words = examples.reduce((sum, { heads }) => sum + heads.length, 0) / 4;
  const arrays = trainClassifier(LEARNER, SHAPE, { examples, words }, schedule, (sentence, learn) =>
    eachQuestion(sentence, ({ name, answer, features }) => {
      const own = classes.get(name);
      if (!own || own.length < 2) return;
      const kept = features();
      kept.dropOutOnce(FEATURE_DROPOUT, schedule.random);
      learn(kept, own, seen.get(name)?.numberOf(answer) ?? 0);
    }),
  );
  return { answers, arrays };
}

export function loadWordClassifier({ answers, arrays }: WordClassifierParameters): WordClassifier {
  const classifier = LEARNER.load(SHAPE, { settings: {}, arrays });
  const classes = classesOf(answers);
  return ({ name, features }) => {
    const own = classes.get(name);
    if (!own) return new Map();
    const scores = new Float32Array(own.length);
    classifier.score(features(), own, scores);
    return logProbabilities(answers.get(name) ?? [], scores);
  };
}

export function logProbabilities<Choice>(
  choices: readonly Choice[],
  scores: Float32Array,
): Map<Choice, number> {
  const logTotal = softmax(scores.slice());
  return new Map(choices.map((choice, place) => [choice, scores[place] - logTotal]));
}

function classesOf(answers: WordClassifierParameters['answers']): Map<string, Int32Array> {
  return new Map(Array.from(answers, ([name, own]) => [name, Int32Array.from(own.keys())]));
}
