/**
 * The hashed features of a domain's items. A feature's `kind` is any number that no other has. Saved models are
 * indexed by the hashes, so a change here needs a new version in `model.ts`.
 */
import { mix } from '../../learning/hash';
import type { NodeId } from '../hide-order';
import { describeContext } from './context-features';
import type { HostedTree, PlacedDomain } from './domains';
import type { FeatureNumbers } from './feature-numbers';
import { sizeClass } from './traits';

/** One list of features for each item, and then one for the domain as a whole. */
export interface DomainFeatures {
  readonly itemCount: number;
  /** Hashes, until `toRows` turns them into rows. */
  readonly features: Int32Array;
  /** List `index` runs from `starts[index]` to `starts[index + 1]`. */
  readonly starts: readonly number[];
}

/** No list is longer, whatever a sentence holds. */
export const MOST_FEATURES = 128;

const HOST_ROLE = 1;
const MOST_GUESTS = 8;
const MOST_RANK = 4;
/** A phrase this small is known by its word, and a larger one by its tag. */
const LARGEST_SMALL_PHRASE = 2;

/** A model of version 1 has no context features, and one of them could collide with a feature that it has. */
export function describe(placed: PlacedDomain, hasContext = true): DomainFeatures {
  const { hosted, domain } = placed;
  const features: number[] = [];
  const starts = [0];
  const roles = domain.map((node, item) => (item === 0 ? HOST_ROLE : roleOf(hosted, node)));
  for (let list = 0; list <= domain.length; list++) {
    if (list < domain.length) describeWord(placed, roles, list, features);
    else describeWhole(placed, roles, features);
    if (list > 0 && list < domain.length) describeGuest(placed, roles[list], domain[list], features);
    if (hasContext) describeContext(placed, roles, list, features);
    if (features.length > starts[list] + MOST_FEATURES) features.length = starts[list] + MOST_FEATURES;
    starts.push(features.length);
  }
  return { itemCount: domain.length, features: new Int32Array(features), starts };
}

/** Turns a description's hashes into rows of the embeddings, in place, and leaves out those that have none. */
export function toRows(
  { itemCount, features, starts }: DomainFeatures,
  vocabulary: Pick<FeatureNumbers, 'numberOf'>,
): DomainFeatures {
  const rowStarts = [0];
  let found = 0;
  for (let list = 0; list <= itemCount; list++) {
    for (let at = starts[list]; at < starts[list + 1]; at++) {
      const row = vocabulary.numberOf(features[at]);
      if (row !== undefined) features[found++] = row;
    }
    rowStarts.push(found);
  }
  return { itemCount, features: features.subarray(0, found), starts: rowStarts };
}

function roleOf({ tree, traits, hosts }: HostedTree, node: NodeId): number {
  return hosts[node] === tree[node].head ? traits[node].deprel : mix(traits[node].deprel, 1);
}

function describeWord(
  placed: PlacedDomain,
  roles: readonly number[],
  item: number,
  features: number[],
): void {
  const word = placed.hosted.traits[placed.domain[item]];
  const add = (kind: number, value: number): number => features.push(mix(mix(roles[item], kind), value));
  add(0, 0);
  add(1, word.upos);
  add(2, word.lemma);
  add(3, word.form);
  add(4, word.xpos);
  add(5, word.ending);
  add(6, word.feats);
  add(7, rankAmongLikes(placed, roles, item));
  for (const feat of word.eachFeat) add(8, feat);
}

function describeGuest(
  { hosted, domain }: PlacedDomain,
  role: number,
  node: NodeId,
  features: number[],
): void {
  const { tree, traits, sizes, guests, lost } = hosted;
  const word = traits[node];
  const [host] = domain;
  const add = (kind: number, value: number): number => features.push(mix(mix(role, kind), value));
  // What is learned without the role carries over to other relations.
  const addForAnyRole = (kind: number, value: number): number => features.push(mix(kind, value));
  add(10, word.markers);
  add(11, sizeClass(sizes[node]));
  add(12, word.punctuation);
  add(13, Math.floor((5 * sizes[node]) / sizes[host]));
  add(14, mix(traits[host].lemma, word.markers));
  add(15, mix(traits[host].lemma, word.lemma));
  add(16, mix(word.upos, traits[host].feats));
  if (word.markers !== 0) add(17, mix(word.markers, word.lemma));
  for (const pronoun of word.pronouns) add(18, pronoun);
  addForAnyRole(19, word.lemma);
  addForAnyRole(20, sizeClass(sizes[node]));
  addForAnyRole(21, word.upos);
  addForAnyRole(22, word.markers);
  addForAnyRole(23, word.form);
  addForAnyRole(24, word.ending);
  addForAnyRole(25, word.xpos);
  for (const feat of word.eachFeat) addForAnyRole(26, feat);
  for (const guest of guests[node].slice(-MOST_GUESTS)) {
    const { deprel, lemma, upos } = traits[guest];
    const isSmall = sizes[guest] <= LARGEST_SMALL_PHRASE;
    add(27, deprel);
    if (isSmall) add(28, mix(deprel, lemma));
    addForAnyRole(29, mix(deprel, isSmall ? lemma : upos));
  }
  if (lost[node] > 0) {
    addForAnyRole(30, 0);
    addForAnyRole(31, traits[lost[node]].deprel);
  }
  const { head } = tree[node];
  if (head !== host) {
    add(32, traits[head].deprel);
    addForAnyRole(33, 0);
    addForAnyRole(34, traits[head].deprel);
    addForAnyRole(35, word.deprel);
  }
}

/** Such as "the second of three", among a word's twins if it has any, and else by size among those of its role. */
function rankAmongLikes(
  { hosted: { tree }, domain }: PlacedDomain,
  roles: readonly number[],
  item: number,
): number {
  const { size, content } = tree[domain[item]];
  let likes = 0;
  let largerLikes = 0;
  let twins = 0;
  let earlierTwins = 0;
  for (let other = 1; other < domain.length; other++) {
    if (other === item || roles[other] !== roles[item]) continue;
    likes++;
    if (tree[domain[other]].size > size) largerLikes++;
    if (tree[domain[other]].content !== content) continue;
    twins++;
    if (other < item) earlierTwins++;
  }
  return twins > 0
    ? mix(Math.min(earlierTwins, MOST_RANK), -Math.min(twins, MOST_RANK))
    : mix(Math.min(largerLikes, MOST_RANK), Math.min(likes, MOST_RANK));
}

function describeWhole(
  { hosted, domain, isHostEarly }: PlacedDomain,
  roles: readonly number[],
  features: number[],
): void {
  const { tree, traits, sizes } = hosted;
  const [host] = domain;
  const word = traits[host];
  const add = (kind: number, value: number): number => features.push(mix(-kind, value));
  add(1, word.upos);
  add(2, word.deprel);
  add(3, mix(word.deprel, Number(isHostEarly)));
  add(4, word.lemma);
  add(5, word.feats);
  add(6, word.markers);
  add(7, word.punctuation);
  add(8, Math.min(domain.length, MOST_GUESTS));
  add(9, host === 0 ? 0 : traits[tree[host].head].upos);
  for (const feat of word.eachFeat) add(10, feat);
  for (let item = 1; item < domain.length; item++) {
    if (roles.indexOf(roles[item]) === item) add(11, roles[item]);
    if (sizes[domain[item]] === 1) add(12, mix(roles[item], traits[domain[item]].lemma));
  }
}
