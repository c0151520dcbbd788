/** Beam search over swap transitions and tag choices, and its training by early update (Collins and Roark 2004). */
import { Features } from '../../learning/features';
import { mix } from '../../learning/hash';
import type { PassiveAggressive } from '../../learning/passive-aggressive';
import { placeOfBest } from '../../learning/probability';
import type { Random } from '../../learning/random';
import { scoreClasses, sumWeights } from '../../learning/weight-table';
import { UNLABELLED, type TagInventory } from '../inventory';
import {
  applyMove,
  dependentOfMove,
  headOfMove,
  isLegal,
  LEFT,
  makesArc,
  MOVE_COUNT,
  retagNext,
  RIGHT,
  SHIFT,
  startConfiguration,
  SWAP,
  type Configuration,
  type Move,
} from '../transition/configuration';
import type { FeatureModel } from '../transition/feature-model';
import { FeatureExtractor, type FeatureContext } from '../transition/feature-extractor';
import type { ArcCost } from '../transition/guidance';

/** One way to tag a word: its row in the word table, and the tagger's probability. */
export interface TagChoice {
  readonly row: number;
  readonly probability: number;
}

export interface BeamInput extends FeatureContext {
  /** By word ID. Fewer than two leave nothing to choose. */
  readonly tagChoices: readonly (readonly TagChoice[])[];
  readonly hasSingleRoot: boolean;
  readonly costOf?: ArcCost;
  /** By word ID, where the annotator has given them. */
  readonly knownRelations?: readonly number[];
}

/** What training aims at. The lists go by word ID. */
export interface GoldPath {
  readonly moves: readonly Move[];
  readonly relations: readonly number[];
  /** Places in `tagChoices`. */
  readonly tags: readonly number[];
}

export interface BeamModels {
  readonly moves: FeatureModel;
  /** Over a configuration that has the head at −1 and the dependent at 0. */
  readonly relations: FeatureModel;
  /** Over the configuration with the tags chosen. */
  readonly tags: FeatureModel;
}

/** Chooses the tags of the next word, when it first gets there. */
const TAG = MOVE_COUNT;
/** Stands for a finished parse waiting for the others, which have swapped more. */
const WAIT = MOVE_COUNT + 1;
const MOVES = Int32Array.of(SHIFT, RIGHT, LEFT, SWAP);
/** Keeps parsing linear. No tree of a real treebank needs as many. */
const MOST_SWAPS_PER_WORD = 3;
/** The right path must lead by this, and by a little more for each step since the two paths parted. */
const MARGIN = 1;
const MARGIN_PER_STEP = 0.1;
/** The log-odds of the tagger's best choice against another are cut into this many bins, up to a limit. */
const BINS_PER_NAT = 16;
const MOST_BINS = 48;

interface Hypothesis {
  readonly previous: Hypothesis | undefined;
  readonly move: Move;
  /** The relation of an arc, or the place of a tag choice. */
  readonly detail: number;
  readonly score: number;
  readonly configuration: Configuration;
  readonly swaps: number;
  /** The last word whose tags were chosen. */
  readonly tagged: number;
}

interface Successor {
  readonly from: Hypothesis;
  readonly move: Move;
  readonly detail: number;
  readonly score: number;
}

export class Beam {
  private readonly moveExtractor: FeatureExtractor;
  private readonly relationExtractor: FeatureExtractor;
  private readonly tagExtractor: FeatureExtractor;
  private readonly confidence = new Features(MOST_BINS);
  private readonly moveScores = new Float32Array(MOVES.length);
  private readonly relationScores: Float32Array;
  /** The best continuations so far, best first. */
  private successors: Successor[] = [];
  /** In training: the hypothesis on the right path and its next step. Every other step gains a margin. */
  private rightStep: Hypothesis | undefined;

  constructor(
    models: BeamModels,
    private readonly weights: Float32Array,
    private readonly inventory: TagInventory,
    private readonly width: number,
  ) {
    this.moveExtractor = new FeatureExtractor(models.moves, 'written', 0);
    this.relationExtractor = new FeatureExtractor(models.relations, 'written', 1);
    this.tagExtractor = new FeatureExtractor(models.tags, 'written', 2);
    this.relationScores = new Float32Array(inventory.relations.length);
  }

  search(sentence: BeamInput): Configuration {
    let beam = [firstHypothesis(sentence)];
    while (beam.some(({ configuration }) => configuration.input)) beam = this.advance(sentence, beam);
    return beam[0].configuration;
  }

  drawDropout(share: number, random: Random): void {
    for (const { features } of [this.moveExtractor, this.relationExtractor, this.tagExtractor])
      features.drawDropout(share, random);
  }

  /** Updates as soon as the right path falls off the beam, and then goes on from that path alone. */
  learn(sentence: BeamInput, gold: GoldPath, learner: PassiveAggressive): void {
    let right = firstHypothesis(sentence);
    let beam = [right];
    let movesMade = 0;
    while (beam.some(({ configuration }) => configuration.input)) {
      const { input } = right.configuration;
      const move = !input ? WAIT : needsTags(sentence, right) ? TAG : gold.moves[movesMade++];
      let detail = move === TAG ? gold.tags[input?.top.word ?? 0] : UNLABELLED;
      if (makesArc(move)) detail = gold.relations[dependentOfMove(move, right.configuration).word];
      const step = (this.rightStep = follow(sentence, { from: right, move, detail, score: 0 }));
      beam = this.advance(sentence, beam);
      const kept = beam.find((each) => isSameStep(step, each.previous, each.move, each.detail));
      right = kept ?? step;
      if (kept) continue;
      this.update(sentence, right, beam[0], learner);
      beam = [right];
    }
    if (beam[0] !== right) this.update(sentence, right, beam[0], learner);
  }

  private advance(sentence: BeamInput, beam: readonly Hypothesis[]): Hypothesis[] {
    this.successors = [];
    for (const from of beam) {
      if (!from.configuration.input) this.addSuccessor(from, WAIT, 0, 0);
      else if (needsTags(sentence, from)) this.addTagSuccessors(sentence, from);
      else this.addMoveSuccessors(sentence, from);
    }
    return this.successors.map((successor) => follow(sentence, successor));
  }

  private addTagSuccessors(sentence: BeamInput, from: Hypothesis): void {
    choicesFor(sentence, from).forEach((_, place) => {
      const sum = this.tagFeatures(sentence, from, place).reduce(
        (total, features) => total + sumWeights(this.weights, features),
        0,
      );
      this.addSuccessor(from, TAG, place, sum);
    });
  }

  private addMoveSuccessors(sentence: BeamInput, from: Hypothesis): void {
    const { configuration } = from;
    const { moveScores, relationScores, weights } = this;
    const { categories } = sentence.table;
    scoreClasses(
      weights,
      this.moveExtractor.read(sentence, configuration.stack, configuration.input),
      MOVES,
      moveScores,
    );
    for (let place = 0; place < MOVES.length; place++) {
      const move = MOVES[place];
      if (!isLegal(move, configuration, sentence.hasSingleRoot)) continue;
      if (move === SWAP && from.swaps >= MOST_SWAPS_PER_WORD * sentence.wordCount) continue;
      if (!makesArc(move)) {
        this.addSuccessor(from, move, UNLABELLED, moveScores[place]);
        continue;
      }
      const head = headOfMove(move, configuration);
      const dependent = dependentOfMove(move, configuration);
      const gain = moveScores[place] - (sentence.costOf?.(head, dependent) ?? 0);
      const known = sentence.knownRelations?.[dependent.word] ?? UNLABELLED;
      const choices =
        known === UNLABELLED
          ? this.inventory.usualRelations(categories[dependent.row], categories[head.row])
          : Int32Array.of(known);
      scoreClasses(weights, this.relationFeatures(sentence, configuration, move), choices, relationScores);
      const best = placeOfBest(relationScores, choices.length);
      this.addSuccessor(from, move, choices[best], gain + relationScores[best]);
    }
  }

  private threshold(): number {
    return this.successors.length < this.width ? -Infinity : this.successors[this.width - 1].score;
  }

  private addSuccessor(from: Hypothesis, move: Move, detail: number, gain: number): void {
    const { successors, rightStep } = this;
    const leavesRightPath = from === rightStep?.previous && !isSameStep(rightStep, from, move, detail);
    const score = from.score + gain + (leavesRightPath ? MARGIN : 0);
    if (score <= this.threshold()) return;
    let place = Math.min(successors.length, this.width - 1);
    for (; place > 0 && successors[place - 1].score < score; place--)
      successors[place] = successors[place - 1];
    successors[place] = { from, move, detail, score };
  }

  /** The two paths are of one length. Only their steps since they parted count. */
  private update(
    sentence: BeamInput,
    right: Hypothesis,
    wrong: Hypothesis,
    learner: PassiveAggressive,
  ): void {
    let steps = 0;
    for (
      let [a, b] = [right, wrong];
      a !== b && a.previous && b.previous;
      [a, b] = [a.previous, b.previous]
    ) {
      this.countStep(sentence, a.previous, a, 1, learner);
      this.countStep(sentence, b.previous, b, -1, learner);
      steps++;
    }
    learner.update(MARGIN + MARGIN_PER_STEP * steps);
  }

  private countStep(
    sentence: BeamInput,
    from: Hypothesis,
    { move, detail }: Hypothesis,
    sign: number,
    learner: PassiveAggressive,
  ): void {
    const { configuration } = from;
    if (move === WAIT) return;
    if (move === TAG) {
      for (const features of this.tagFeatures(sentence, from, detail)) learner.count(features, sign);
      return;
    }
    learner.count(this.moveExtractor.read(sentence, configuration.stack, configuration.input), sign, move);
    if (makesArc(move)) learner.count(this.relationFeatures(sentence, configuration, move), sign, detail);
  }

  private relationFeatures(sentence: BeamInput, configuration: Configuration, move: Move): Features {
    const head = { top: headOfMove(move, configuration), rest: undefined };
    const dependent = { top: dependentOfMove(move, configuration), rest: undefined };
    return this.relationExtractor.read(sentence, head, dependent);
  }

  private tagFeatures(sentence: BeamInput, from: Hypothesis, place: number): Features[] {
    const choices = choicesFor(sentence, from);
    const { stack, input } = retagNext(from.configuration, choices[place].row);
    const { confidence } = this;
    // Every bin up to the log-odds is a feature, so that each bin learns from all the less likely choices.
    const logOdds = Math.log(choices[0].probability / choices[place].probability);
    confidence.clear();
    for (let bin = 0; bin < logOdds * BINS_PER_NAT && bin < MOST_BINS; bin++) confidence.add(mix(TAG, bin));
    return [confidence, this.tagExtractor.read(sentence, stack, input)];
  }
}

function firstHypothesis({ wordCount }: BeamInput): Hypothesis {
  const configuration = startConfiguration(wordCount);
  return { previous: undefined, move: WAIT, detail: 0, score: 0, configuration, swaps: 0, tagged: 0 };
}

function choicesFor({ tagChoices }: BeamInput, { configuration }: Hypothesis): readonly TagChoice[] {
  return tagChoices[configuration.input?.top.word ?? 0];
}

function needsTags(sentence: BeamInput, hypothesis: Hypothesis): boolean {
  const next = hypothesis.configuration.input?.top.word ?? 0;
  return next > hypothesis.tagged && choicesFor(sentence, hypothesis).length > 1;
}

/** Any relation does where the annotation has none. */
function isSameStep(right: Hypothesis, from: Hypothesis | undefined, move: Move, detail: number): boolean {
  const isOpen = makesArc(move) && right.detail === UNLABELLED;
  return from === right.previous && move === right.move && (detail === right.detail || isOpen);
}

function follow(sentence: BeamInput, { from, move, detail, score }: Successor): Hypothesis {
  let { configuration, tagged } = from;
  if (move === TAG) {
    tagged = configuration.input?.top.word ?? 0;
    configuration = retagNext(configuration, choicesFor(sentence, from)[detail].row);
  } else if (move !== WAIT) configuration = applyMove(configuration, move, detail);
  return {
    previous: from,
    move,
    detail,
    score,
    configuration,
    swaps: from.swaps + Number(move === SWAP),
    tagged,
  };
}
