/** The probability of a word's tag, of each of its features, and of its being the root. */
import { attributeIn } from '../../conllu/cell-lists';
import { isFilled } from '../../conllu/row';
import { addCount } from '../../learning/counts';
import { seededRandom } from '../../learning/random';
import { splitProgress, type TrainingOptions } from '../../learning/training';
import { ROOT, type Tree, type WordId } from '../../tree/tree';
import { entryOf } from '../evidence/trait-counts';
import { ABSENT, NO, YES } from '../evidence/traits';
import { isPunctuation, REMARK_FEATURES } from '../words';
import {
  loadWordClassifier,
  trainWordClassifier,
  type WordClassifierParameters,
  type WordQuestion,
} from './word-classifier';
import { hashSentence, WordFeatures, type HashedSentence } from './word-features';

export interface CellParameters {
  /** By tag, the features that some word with it has. */
  readonly featureNames: ReadonlyMap<string, ReadonlySet<string>>;
  /** By tag, the combinations of those that are in use. */
  readonly combinations: ReadonlyMap<string, readonly (readonly string[])[]>;
  readonly tags: WordClassifierParameters;
  readonly features: WordClassifierParameters;
}

/** What a tag is predicted from: the words alone, the tree as well, or the word's other cells. */
export type TagView = 'text' | 'tree' | 'row';

/** The numbers are log-probabilities, in nats. */
export interface CellModel {
  tags(sentence: HashedSentence, word: WordId, view: TagView): ReadonlyMap<string, number>;
  /** By the feature's name and then its value, which may be `ABSENT`. */
  features(sentence: HashedSentence, word: WordId): ReadonlyMap<string, ReadonlyMap<string, number>>;
  /** The names of the features that words with this tag have together. */
  combinationsFor(upos: string): readonly (readonly string[])[];
  root(sentence: HashedSentence, word: WordId): number;
}

const EPOCHS = { tags: 3, features: 3 };
/** A combination of features that is used less often may be a mistake itself. */
const LEAST_USES = 2;
const TAG_VIEWS: readonly TagView[] = ['text', 'tree', 'row'];
const FEATURES = new WordFeatures();

export function trainCellModel(
  trees: readonly Tree[],
  { seed, onProgress }: TrainingOptions<Tree>,
): CellParameters {
  const sentences = trees.map((tree) => hashSentence(tree));
  const featureNames = new Map<string, Set<string>>();
  const combinations = new Map<string, string[][]>();
  const uses = new Map<string, number>();
  for (const { cells, features } of sentences.flatMap(({ words }) => words)) {
    const names = [...features.keys()].filter((name) => !REMARK_FEATURES.has(name));
    for (const name of names) entryOf(featureNames, cells.upos, () => new Set<string>()).add(name);
    if (addCount(uses, [cells.upos, ...names].join()) === LEAST_USES)
      entryOf(combinations, cells.upos, (): string[][] => []).push(names);
  }
  const random = seededRandom(seed);
  const [first, second] = splitProgress(onProgress, [1, 1]);
  const tagQuestions = (sentence: HashedSentence, word: WordId): WordQuestion[] => {
    const { cells } = sentence.words[word];
    if (isPunctuation(cells) || !isFilled(cells.upos)) return [];
    return [...TAG_VIEWS.map((view) => tagQuestion(sentence, word, view)), rootQuestion(sentence, word)];
  };
  return {
    featureNames,
    combinations,
    tags: trainWordClassifier(sentences, tagQuestions, { epochs: EPOCHS.tags, random, onProgress: first }),
    features: trainWordClassifier(
      sentences,
      (sentence, word) => featureQuestions(sentence, word, featureNames),
      {
        epochs: EPOCHS.features,
        random,
        onProgress: second,
      },
    ),
  };
}

export function loadCellModel({ featureNames, combinations, tags, features }: CellParameters): CellModel {
  const [rateTag, rateFeature] = [tags, features].map(loadWordClassifier);
  return {
    tags: (sentence, word, view) => rateTag(tagQuestion(sentence, word, view)),
    combinationsFor: (upos) => combinations.get(upos) ?? [],
    root: (sentence, word) => rateTag(rootQuestion(sentence, word)).get(YES) ?? 0,
    features: (sentence, word) =>
      new Map(
        featureQuestions(sentence, word, featureNames).map((each) => [each.feature, rateFeature(each)]),
      ),
  };
}

function tagQuestion(sentence: HashedSentence, word: WordId, view: TagView): WordQuestion {
  const method = ({ text: 'ofTagInText', tree: 'ofTagInTree', row: 'ofTagInRow' } as const)[view];
  return {
    name: view,
    answer: sentence.words[word].cells.upos,
    features: () => FEATURES[method](sentence, word),
  };
}

function rootQuestion(sentence: HashedSentence, word: WordId): WordQuestion {
  const answer = sentence.heads[word] === ROOT ? YES : NO;
  return { name: 'root', answer, features: () => FEATURES.ofRoot(sentence, word) };
}

function featureQuestions(
  sentence: HashedSentence,
  word: WordId,
  names: CellParameters['featureNames'],
): (WordQuestion & { readonly feature: string })[] {
  const { upos, feats } = sentence.words[word].cells;
  return Array.from(names.get(upos) ?? [], (feature) => ({
    feature,
    name: `${upos} ${feature}`,
    answer: attributeIn(feats, feature) ?? ABSENT,
    features: () => FEATURES.ofFeature(sentence, word, feature),
  }));
}
