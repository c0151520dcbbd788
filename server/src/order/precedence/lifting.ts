/**
 * Chooses each word's host. A word climbs from its head one ancestor at a time, and a logistic model says at each
 * whether it goes on. A treebank with no crossing arcs teaches it never to start.
 */
import { Features } from '../../learning/features';
import { mix } from '../../learning/hash';
import { LinearTrainer } from '../../learning/linear-trainer';
import { logistic } from '../../learning/probability';
import type { Random } from '../../learning/random';
import { runEpochs } from '../../learning/training';
import { sumWeights } from '../../learning/weight-table';
import type { NodeId, UnorderedTree } from '../hide-order';
import { hostedTreeOf, type HostedTree } from './domains';
import { sizeClass, traitsOf, type Traits } from './traits';

/** Nearly all attested lifts are this short, and the limit keeps the work linear in a deep tree. */
const MOST_STEPS = 4;
const MOST_FEATURES = 64;
const EPOCHS = 3;
const TRAINING = { rate: 0.05, damping: 0.1, weightsPerWord: 4, mostWeights: 2 ** 18 };
/** Below a half, since a lifted word can still be put beside its head, and one left in place can never leave. */
const LEAST_CHANCE = 0.4;

const buffer = new Features(MOST_FEATURES);

/** For the question whether `node` leaves the stretch of its ancestor `from`. The result holds until the next call. */
function describeStep(tree: UnorderedTree, traits: readonly Traits[], node: NodeId, from: NodeId): Features {
  const word = traits[node];
  const source = traits[from];
  const target = traits[tree[from].head];
  const isFirstStep = Number(from === tree[node].head);
  const role = mix(word.deprel, isFirstStep);
  const roles = mix(role, source.deprel);
  const size = sizeClass(tree[node].size);
  const rest = sizeClass(tree[from].size - tree[node].size);
  buffer.clear();
  const add = (kind: number, a: number, b: number): void => {
    if (buffer.count < MOST_FEATURES) buffer.add(mix(mix(kind, a), b));
  };
  add(0, isFirstStep, 0);
  add(1, role, 0);
  add(2, roles, 0);
  add(3, role, word.upos);
  add(4, role, word.lemma);
  add(5, isFirstStep, word.form);
  add(6, role, word.feats);
  add(7, role, word.markers);
  add(8, role, size);
  add(9, roles, size);
  add(10, role, rest);
  add(11, role, source.upos);
  add(12, role, source.lemma);
  add(13, role, source.markers);
  add(14, isFirstStep, source.deprel);
  add(15, roles, target.upos);
  add(16, roles, target.lemma);
  add(17, roles, target.deprel);
  add(18, roles, word.lemma);
  add(19, roles, mix(word.upos, source.upos));
  add(20, role, Math.min(tree[from].children.length, 5));
  add(21, role, Math.min(tree[tree[from].head].children.length, 7));
  add(22, role, source.feats);
  add(23, role, word.punctuation);
  add(24, isFirstStep, source.lemma);
  for (const pronoun of word.pronouns) add(25, isFirstStep, pronoun);
  for (const pronoun of word.pronouns) add(26, source.deprel, pronoun);
  for (const pronoun of source.pronouns) add(27, role, pronoun);
  for (const child of tree[from].children.slice(-6)) if (child !== node) add(28, role, traits[child].deprel);
  for (const child of tree[tree[from].head].children.slice(-6))
    if (child !== from) add(29, role, traits[child].deprel);
  return buffer;
}

/** Calls `visit` for each choice on the way to a node's attested host. */
function forEachLiftingStep(
  { tree, traits, hosts }: HostedTree,
  node: NodeId,
  visit: (features: Features, goesOn: boolean) => void,
): void {
  for (let from = tree[node].head, step = 0; from > 0 && step < MOST_STEPS; from = tree[from].head, step++) {
    visit(describeStep(tree, traits, node, from), from !== hosts[node]);
    if (from === hosts[node]) return;
  }
}

export function learnLifting(hostedTrees: readonly HostedTree[], random: Random): Float32Array {
  const words = hostedTrees.reduce((sum, { tree }) => sum + tree.length, 0);
  const trainer = new LinearTrainer(TRAINING, words);
  const learnStep = (features: Features, goesOn: boolean): void => trainer.learnYesOrNo(features, goesOn);
  runEpochs(hostedTrees, { epochs: EPOCHS, random }, (hosted) => {
    for (const node of hosted.tree.keys()) forEachLiftingStep(hosted, node, learnStep);
  });
  return trainer.weights;
}

/** The probability that a node climbs at least as far as its host. */
export function chanceOfLift(weights: Float32Array, hosted: HostedTree, node: NodeId): number {
  let chance = 1;
  forEachLiftingStep(hosted, node, (features, goesOn) => {
    if (goesOn) chance *= logistic(sumWeights(weights, features));
  });
  return chance;
}

export function predictHosts(weights: Float32Array, tree: UnorderedTree): HostedTree {
  const traits = traitsOf(tree);
  const hosts = tree.map(({ head }, node) => {
    let host = head;
    for (let step = 0; host > 0 && step < MOST_STEPS; step++) {
      const chance = logistic(sumWeights(weights, describeStep(tree, traits, node, host)));
      if (chance < LEAST_CHANCE) break;
      host = tree[host].head;
    }
    return host;
  });
  return hostedTreeOf(tree, traits, hosts);
}
