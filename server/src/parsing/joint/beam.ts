/** Beam search over swap transitions and tag choices, and its training by early update (Collins and Roark 2004). */
import { Features } from '../../learning/features';
import { mix } from '../../learning/hash';
import type { PassiveAggressive } from '../../learning/passive-aggressive';
import { placeOfBest } from '../../learning/probability';
import type { Random } from '../../learning/random';
import { scoreClasses, sumWeights } from '../../learning/weight-table';
import { UNLABELLED, type Inventory } from '../inventory';
import {
  applyMove,
  dependentOf,
  headOf,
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
import { FeatureReader, type Reading } from '../transition/feature-reader';
import type { ArcCost } from '../transition/guidance';

/** One way to tag a word: its row in the word table, and the tagger's probability. */
export interface TagChoice {
  readonly row: number;
  readonly probability: number;
}

export interface Problem extends Reading {
  /** By word ID. Fewer than two leave nothing to choose. */
  readonly tagChoices: readonly (readonly TagChoice[])[];
  readonly hasSingleRoot: boolean;
  readonly costOf?: ArcCost;
  /** By word ID, where the annotator has given them. */
  readonly knownRelations?: readonly number[];
}

/** What training aims at. The lists go by word ID. */
export interface Answer {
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
/** The tagger's doubt about a choice, in log-odds, is counted in steps of this fineness, up to a limit. */
const DOUBT_STEPS = 16;
const MOST_DOUBT = 48;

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

interface Offer {
  readonly from: Hypothesis;
  readonly move: Move;
  readonly detail: number;
  readonly score: number;
}

export class Beam {
  private readonly moveReader: FeatureReader;
  private readonly relationReader: FeatureReader;
  private readonly tagReader: FeatureReader;
  private readonly confidence = new Features(MOST_DOUBT);
  private readonly moveScores = new Float32Array(MOVES.length);
  private readonly relationScores: Float32Array;
  /** The best continuations so far, best first. */
  private offers: Offer[] = [];
  /** In training: the hypothesis on the right path and its next step. Every other step gains a margin. */
  private rightStep: Hypothesis | undefined;

  constructor(
    models: BeamModels,
    private readonly weights: Float32Array,
    private readonly inventory: Inventory,
    private readonly width: number,
  ) {
    this.moveReader = new FeatureReader(models.moves, 'written', 0);
    this.relationReader = new FeatureReader(models.relations, 'written', 1);
    this.tagReader = new FeatureReader(models.tags, 'written', 2);
    this.relationScores = new Float32Array(inventory.relations.length);
  }

  search(problem: Problem): Configuration {
    let beam = [firstHypothesis(problem)];
    while (beam.some(({ configuration }) => configuration.input)) beam = this.advance(problem, beam);
    return beam[0].configuration;
  }

  drawDropout(share: number, random: Random): void {
    for (const { features } of [this.moveReader, this.relationReader, this.tagReader])
      features.drawDropout(share, random);
  }

  /** Updates as soon as the right path falls off the beam, and then goes on from that path alone. */
  learn(problem: Problem, answer: Answer, learner: PassiveAggressive): void {
    let right = firstHypothesis(problem);
    let beam = [right];
    let movesMade = 0;
    while (beam.some(({ configuration }) => configuration.input)) {
      const { input } = right.configuration;
      const move = !input ? WAIT : needsTags(problem, right) ? TAG : answer.moves[movesMade++];
      let detail = move === TAG ? answer.tags[input?.top.word ?? 0] : UNLABELLED;
      if (makesArc(move)) detail = answer.relations[dependentOf(move, right.configuration).word];
      const step = (this.rightStep = follow(problem, { from: right, move, detail, score: 0 }));
      beam = this.advance(problem, beam);
      const kept = beam.find((each) => isSameStep(step, each.previous, each.move, each.detail));
      right = kept ?? step;
      if (kept) continue;
      this.update(problem, right, beam[0], learner);
      beam = [right];
    }
    if (beam[0] !== right) this.update(problem, right, beam[0], learner);
  }

  private advance(problem: Problem, beam: readonly Hypothesis[]): Hypothesis[] {
    this.offers = [];
    for (const from of beam) {
      if (!from.configuration.input) this.offer(from, WAIT, 0, 0);
      else if (needsTags(problem, from)) this.offerTags(problem, from);
      else this.offerMoves(problem, from);
    }
    return this.offers.map((offer) => follow(problem, offer));
  }

  private offerTags(problem: Problem, from: Hypothesis): void {
    choicesFor(problem, from).forEach((_, place) => {
      const sum = this.tagFeatures(problem, from, place).reduce(
        (total, features) => total + sumWeights(this.weights, features),
        0,
      );
      this.offer(from, TAG, place, sum);
    });
  }

  private offerMoves(problem: Problem, from: Hypothesis): void {
    const { configuration } = from;
    const { moveScores, relationScores, weights } = this;
    const { categories } = problem.table;
    scoreClasses(
      weights,
      this.moveReader.read(problem, configuration.stack, configuration.input),
      MOVES,
      moveScores,
    );
    for (let place = 0; place < MOVES.length; place++) {
      const move = MOVES[place];
      if (!isLegal(move, configuration, problem.hasSingleRoot)) continue;
      if (move === SWAP && from.swaps >= MOST_SWAPS_PER_WORD * problem.wordCount) continue;
      if (!makesArc(move)) {
        this.offer(from, move, UNLABELLED, moveScores[place]);
        continue;
      }
      const head = headOf(move, configuration);
      const dependent = dependentOf(move, configuration);
      const gain = moveScores[place] - (problem.costOf?.(head, dependent) ?? 0);
      const known = problem.knownRelations?.[dependent.word] ?? UNLABELLED;
      const choices =
        known === UNLABELLED
          ? this.inventory.usualRelations(categories[dependent.row], categories[head.row])
          : Int32Array.of(known);
      scoreClasses(weights, this.relationFeatures(problem, configuration, move), choices, relationScores);
      const best = placeOfBest(relationScores, choices.length);
      this.offer(from, move, choices[best], gain + relationScores[best]);
    }
  }

  private threshold(): number {
    return this.offers.length < this.width ? -Infinity : this.offers[this.width - 1].score;
  }

  private offer(from: Hypothesis, move: Move, detail: number, gain: number): void {
    const { offers, rightStep } = this;
    const leavesRightPath = from === rightStep?.previous && !isSameStep(rightStep, from, move, detail);
    const score = from.score + gain + (leavesRightPath ? MARGIN : 0);
    if (score <= this.threshold()) return;
    let place = Math.min(offers.length, this.width - 1);
    for (; place > 0 && offers[place - 1].score < score; place--) offers[place] = offers[place - 1];
    offers[place] = { from, move, detail, score };
  }

  /** The two paths are of one length. Only their steps since they parted count. */
  private update(problem: Problem, right: Hypothesis, wrong: Hypothesis, learner: PassiveAggressive): void {
    let steps = 0;
    for (
      let [a, b] = [right, wrong];
      a !== b && a.previous && b.previous;
      [a, b] = [a.previous, b.previous]
    ) {
      this.countStep(problem, a.previous, a, 1, learner);
      this.countStep(problem, b.previous, b, -1, learner);
      steps++;
    }
    learner.update(MARGIN + MARGIN_PER_STEP * steps);
  }

  private countStep(
    problem: Problem,
    from: Hypothesis,
    { move, detail }: Hypothesis,
    sign: number,
    learner: PassiveAggressive,
  ): void {
    const { configuration } = from;
    if (move === WAIT) return;
    if (move === TAG) {
      for (const features of this.tagFeatures(problem, from, detail)) learner.count(features, sign);
      return;
    }
    learner.count(this.moveReader.read(problem, configuration.stack, configuration.input), sign, move);
    if (makesArc(move)) learner.count(this.relationFeatures(problem, configuration, move), sign, detail);
  }

  private relationFeatures(problem: Problem, configuration: Configuration, move: Move): Features {
    const head = { top: headOf(move, configuration), rest: undefined };
    const dependent = { top: dependentOf(move, configuration), rest: undefined };
    return this.relationReader.read(problem, head, dependent);
  }

  private tagFeatures(problem: Problem, from: Hypothesis, place: number): Features[] {
    const choices = choicesFor(problem, from);
    const { stack, input } = retagNext(from.configuration, choices[place].row);
    const { confidence } = this;
    // Doubt adds up in steps, so that the weights of each step learn from all the more doubtful choices.
    const doubt = Math.log(choices[0].probability / choices[place].probability);
    confidence.clear();
    for (let step = 0; step < doubt * DOUBT_STEPS && step < MOST_DOUBT; step++)
      confidence.add(mix(TAG, step));
    return [confidence, this.tagReader.read(problem, stack, input)];
  }
}

function firstHypothesis({ wordCount }: Problem): Hypothesis {
  const configuration = startConfiguration(wordCount);
  return { previous: undefined, move: WAIT, detail: 0, score: 0, configuration, swaps: 0, tagged: 0 };
}

function choicesFor({ tagChoices }: Problem, { configuration }: Hypothesis): readonly TagChoice[] {
  return tagChoices[configuration.input?.top.word ?? 0];
}

function needsTags(problem: Problem, hypothesis: Hypothesis): boolean {
  const next = hypothesis.configuration.input?.top.word ?? 0;
  return next > hypothesis.tagged && choicesFor(problem, hypothesis).length > 1;
}

/** Any relation does where the annotation has none. */
function isSameStep(right: Hypothesis, from: Hypothesis | undefined, move: Move, detail: number): boolean {
  const isOpen = makesArc(move) && right.detail === UNLABELLED;
  return from === right.previous && move === right.move && (detail === right.detail || isOpen);
}

function follow(problem: Problem, { from, move, detail, score }: Offer): Hypothesis {
  let { configuration, tagged } = from;
  if (move === TAG) {
    tagged = configuration.input?.top.word ?? 0;
    configuration = retagNext(configuration, choicesFor(problem, from)[detail].row);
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
