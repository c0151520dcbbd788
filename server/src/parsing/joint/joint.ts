/** The transition-based parser of Bohnet et al. (2013), which chooses the tags of bare words along with the tree. */
import * as z from 'zod/mini';
import { splitListWithUnspecified } from '../../conllu/cell-lists';
import { UNSPECIFIED } from '../../conllu/row';
import { crossFit, FOLD_COUNT } from '../../learning/folds';
import { readChecked, type Parameters } from '../../learning/model-format';
import { PassiveAggressive } from '../../learning/passive-aggressive';
import { placeOfBest } from '../../learning/probability';
import { seededRandom } from '../../learning/random';
import { runEpochs, splitProgress, type Schedule } from '../../learning/training';
import { loadWeights, saveWeights } from '../../learning/weight-table';
import { wordIds, type Tree, type Word } from '../../tree/tree';
import { prepareCorpus, type TrainingTree } from '../corpus';
import { parserOf } from '../decoder';
import { loadInventory, type TagInventory } from '../inventory';
import { inEitherDirection } from '../mirror';
import type { Parser, ParserOptions, ParserParameters, WordToParse } from '../parser';
import { readArcs } from '../transition/configuration';
import { readFeatureModel } from '../transition/feature-model';
import { FEATURE_MODELS, loadFeatureModel } from '../transition/feature-models';
import { arcCostOf } from '../transition/guidance';
import { deriveBySwaps } from '../transition/oracles';
import { tabulateWords, type WordTable } from '../word-table';
import { Beam, type BeamModels, type TagChoice } from './beam';
import { loadTagger, trainTagger, type TagCandidate, type Tagger } from './tagger';

export const joint = inEitherDirection({ train, load });

/** The head is token −1 here, and the dependent token 0. */
const RELATION_FEATURES = `
TAG(0) FEATS(0) LEMMA(0) FORM(0) LEMMA(0)&CASE(0) LEMMA(-1)&TAG(0) FEATS(-1)&TAG(0) LEMMA(-1)&LEMMA(0) TAG(-1)&TAG(0)
UPOS(-1)&TAG(0)&AGREEMENT(-1,0) UPOS(-1)&UPOS(0)&SAME(-1,0) UPOS(-1)&UPOS(0)&DISTANCE(-1,0) UPOS(-1)&LEMMA(0)
ORDER(-1,0)&UPOS(0) ORDER(-1,0)&TAG(0) ORDER(-1,0)&LEMMA(0) ORDER(-1,0)&XPOS(0) ORDER(-1,0)&SUFFIX(0)
ORDER(-1,0)&TAG(-1) ORDER(-1,0)&LEMMA(-1) ORDER(-1,0)&XPOS(-1)&XPOS(0) ORDER(-1,0)&UPOS(-1)&UPOS(0)
ORDER(-1,0)&UPOS(prev(0))&UPOS(0) ORDER(-1,0)&UPOS(0)&UPOS(next(0)) LEMMA(prev(0))&UPOS(0) UPOS(0)&LEMMA(next(0))
UPOS(0)&DEPRELS(0) UPOS(-1)&DEPRELS(-1) TAG(0)&DEPRELS(-1) UPOS(-1)&UPOS(0)&MARKS(-1,0)
UPOS(0)&LEMMA(leftChild(0)) UPOS(0)&LEMMA(rightChild(0)) UPOS(0)&LEMMA(inner(leftChild(0))) LEMMA(-1)&LEMMA(leftChild(0))
ORDER(-1,0)&UPOS(-1)&DEPREL(leftChild(0)) ORDER(-1,0)&UPOS(-1)&DEPREL(rightChild(0))
ORDER(-1,0)&DEPREL(leftChild(-1)) ORDER(-1,0)&DEPREL(rightChild(-1))
`;
const TAG_FEATURES = `
TAG(0) FEATS(0) TAG(-1)&TAG(0) UPOS(-2)&UPOS(-1)&UPOS(0) TAG(0)&TAG(1) UPOS(0)&UPOS(1)&UPOS(2) LEMMA(-1)&TAG(0)
UPOS(-1)&UPOS(0)&AGREEMENT(-1,0) UPOS(0)&UPOS(1)&AGREEMENT(0,1)
`;

const THOROUGH = { epochs: 10, taggerEpochs: 4, width: 8 };
const QUICK = { epochs: 3, taggerEpochs: 2, width: 4 };
const WIDEST_BEAM = 256;
/** How often a sentence is learned from with the tagger's candidates in place of its own tags. */
const BARE_SHARE = 0.2;
const FEATURE_DROPOUT = 0.2;
const NAME = 'beam';

const settingsSchema = z.object({
  width: z.int().check(z.positive(), z.maximum(WIDEST_BEAM)),
  featureModels: z.object({ moves: z.string(), relations: z.string(), tags: z.string() }),
  tagger: z.optional(z.unknown()),
});
type FeatureTexts = z.infer<typeof settingsSchema>['featureModels'];

function train(trees: readonly Tree[], options: ParserOptions): ParserParameters {
  const { featureModel = FEATURE_MODELS.default, skipsTagger } = options;
  const featureModels = { moves: featureModel, relations: RELATION_FEATURES, tags: TAG_FEATURES };
  const models = readModels(featureModels, readFeatureModel);
  const { epochs, taggerEpochs, width } = options.isQuick ? QUICK : THOROUGH;
  const corpus = prepareCorpus(trees);
  const { inventory } = corpus;
  const hasSingleRoot = !inventory.hasSeveralRoots;
  const random = seededRandom(options.seed);
  const stages = splitProgress(options.onProgress, [skipsTagger ? 0 : taggerEpochs, epochs]);
  const taggers = skipsTagger
    ? undefined
    : trainTaggers(trees, { epochs: taggerEpochs, random, onProgress: stages[0] });

  const examples = corpus.examples.map((example) => {
    const { moves } = deriveBySwaps(example.heads, hasSingleRoot);
    const tagged = { table: example.table, tagChoices: example.heads.map(() => []), tags: [] };
    return {
      moves,
      relations: example.relations,
      tagged,
      bare: taggers && withoutTags(example, taggers.heldOut, inventory),
    };
  });
  const learner = new PassiveAggressive(corpus.words);
  const beam = new Beam(models, learner.weights, inventory, width);
  runEpochs(examples, { epochs, random, onProgress: stages[1] }, ({ moves, relations, tagged, bare }) => {
    const { table, tagChoices, tags } = bare && random() < BARE_SHARE ? bare : tagged;
    const sentence = {
      table: corpus.dropWords(table, random),
      wordCount: relations.length - 1,
      tagChoices,
      hasSingleRoot,
    };
    beam.drawDropout(FEATURE_DROPOUT, random);
    beam.learn(sentence, { moves, relations, tags }, learner);
    learner.finishExample();
  });
  const arrays = { ...saveWeights(NAME, learner.averaged()), ...taggers?.whole.arrays };
  return corpus.toParameters(arrays, { width, featureModels, tagger: taggers?.whole.settings });
}

/** The parser must learn from candidates as poor as those for new text, so each comes from the other folds. */
function trainTaggers(trees: readonly Tree[], schedule: Schedule): { whole: Parameters; heldOut: Tagger } {
  const stages = splitProgress(schedule.onProgress, new Array<number>(FOLD_COUNT + 1).fill(1));
  const taggerFor = crossFit(trees, (others, fold) =>
    loadTagger(trainTagger(others, { ...schedule, onProgress: stages[fold] })),
  );
  return {
    whole: trainTagger(trees, { ...schedule, onProgress: stages[FOLD_COUNT] }),
    heldOut: (words) => taggerFor(words)(words),
  };
}

function withoutTags(
  { tree }: TrainingTree,
  tagger: Tagger,
  inventory: TagInventory,
): Alternatives & { tags: number[] } {
  const words = tree.words.map(({ form }) => ({
    form,
    lemma: UNSPECIFIED,
    upos: UNSPECIFIED,
    xpos: UNSPECIFIED,
    feats: UNSPECIFIED,
  }));
  const candidates = tagger(words);
  const tags = [0, ...tree.words.map((word, index) => placeOfClosest(candidates[index], word))];
  return { ...tabulateAlternatives(words, candidates, inventory), tags };
}

function placeOfClosest(candidates: readonly TagCandidate[], word: Word): number {
  const items = new Set(splitListWithUnspecified(word.feats));
  const closeness = candidates.map(
    ({ upos, feats }) =>
      splitListWithUnspecified(feats).reduce((sum, item) => sum + (items.has(item) ? 1 : -1), 0) +
      (upos === word.upos ? 100 : 0),
  );
  return placeOfBest(closeness);
}

interface Alternatives {
  /** Each word with its likeliest tags, and then a row for each other candidate. */
  readonly table: WordTable;
  readonly tagChoices: readonly (readonly TagChoice[])[];
}

function tabulateAlternatives(
  words: readonly WordToParse[],
  candidates: readonly (readonly TagCandidate[])[],
  inventory: TagInventory,
): Alternatives {
  const rows = words.map((word, index) => ({ ...word, ...candidates[index].at(0) }));
  const tagChoices = words.map((word, index) =>
    candidates[index].map((candidate, place) => ({
      row: place === 0 ? index + 1 : rows.push({ ...word, ...candidate }),
      probability: candidate.probability,
    })),
  );
  return { table: tabulateWords(rows, inventory), tagChoices: [[], ...tagChoices] };
}

function load(parameters: Parameters): Parser {
  const settings = readChecked(settingsSchema, parameters.settings);
  const inventory = loadInventory(parameters);
  const models = readModels(settings.featureModels, loadFeatureModel);
  const beam = new Beam(models, loadWeights(parameters, NAME), inventory, settings.width);
  const tagger =
    settings.tagger === undefined ? undefined : loadTagger({ ...parameters, settings: settings.tagger });

  return parserOf(inventory, {
    propose(input) {
      const { words, constraints } = input;
      const candidates = tagger?.(words) ?? words.map(() => []);
      const { table, tagChoices } = tabulateAlternatives(words, candidates, inventory);
      const end = beam.search({
        table,
        wordCount: words.length,
        tagChoices,
        hasSingleRoot: constraints.hasSingleRoot,
        costOf: arcCostOf({ ...input, table }, inventory),
        knownRelations: constraints.relations,
      });
      const { heads, relations, rows } = readArcs(end);
      const tags = wordIds(heads).map((word) => {
        const chosen = candidates[word - 1].at(tagChoices[word].findIndex(({ row }) => row === rows[word]));
        return chosen && { lemma: chosen.lemma, upos: chosen.upos, feats: chosen.feats };
      });
      return { heads, relations, tags: [undefined, ...tags] };
    },
  });
}

function readModels({ moves, relations, tags }: FeatureTexts, read: typeof readFeatureModel): BeamModels {
  return { moves: read(moves), relations: read(relations), tags: read(tags) };
}
