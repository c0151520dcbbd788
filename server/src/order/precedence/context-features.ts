/**
 * The features that version 2 adds to those of `features.ts`: what lies deep in a phrase, how it compares with the
 * other items, and where the domain stands in the sentence. Their kinds count from 40, so that no other has them.
 */
import { hashText, mix } from '../../learning/hash';
import type { NodeId } from '../hide-order';
import type { HostedTree, PlacedDomain } from './domains';
import { sizeClass } from './traits';

const [PUNCT, PRON, DET, PROPN, NUM] = ['PUNCT', 'PRON', 'DET', 'PROPN', 'NUM'].map(hashText);
const MOST_GUESTS = 8;
const MOST_RANK = 4;
const LARGEST_SMALL_PHRASE = 2;
/** How many words of a phrase are searched, for marks and for the rest. It keeps the work linear in a deep tree. */
const MOST_WORDS_FOR_MARKS = 200;
const MOST_WORDS_FOR_CONTENT = 40;

/** `list` is an item, or the domain's length for the domain as a whole. */
export function describeContext(
  placed: PlacedDomain,
  roles: readonly number[],
  list: number,
  features: number[],
): void {
  const { hosted, domain, edges } = placed;
  if (list === domain.length) {
    const [host] = domain;
    features.push(
      mix(-40, sizeClass(hosted.sizes[host])),
      mix(-41, sizeClass(hosted.tree.length)),
      mix(-42, edges),
      mix(-43, mix(edges, hosted.traits[host].deprel)),
    );
  } else if (list > 0) {
    describeAmongItems(placed, roles, list, features);
    describeInside(hosted, roles[list], domain[list], features);
  }
}

function describeAmongItems(
  { hosted: { traits, sizes }, domain, edges }: PlacedDomain,
  roles: readonly number[],
  item: number,
  features: number[],
): void {
  const add = (kind: number, value: number): number => features.push(mix(mix(roles[item], kind), value));
  const { punctuation, markers } = traits[domain[item]];
  const host = traits[domain[0]];
  const size = sizes[domain[item]];
  let larger = 0;
  let largestOther = 1;
  for (let other = 1; other < domain.length; other++) {
    if (other === item) continue;
    if (sizes[domain[other]] > size) larger++;
    largestOther = Math.max(largestOther, sizes[domain[other]]);
    if (roles.indexOf(roles[other]) === other) add(40, roles[other]);
  }
  const doublings = Math.floor(Math.log2(size));
  add(41, Math.min(larger, MOST_RANK));
  add(42, doublings);
  add(43, host.deprel);
  add(44, host.upos);
  add(45, edges);
  add(46, mix(punctuation, markers));
  add(47, mix(punctuation, host.punctuation));
  add(48, mix(Number(punctuation !== 0), doublings));
  features.push(mix(49, punctuation), mix(50, Math.round(1.5 * Math.log2(size / largestOther))));
}

function describeInside(
  { tree, traits, sizes, guests }: HostedTree,
  role: number,
  node: NodeId,
  features: number[],
): void {
  if (tree[node].size === 1) return;
  const start = features.length;
  const addOnce = (feature: number): void => {
    if (!features.includes(feature, start)) features.push(feature);
  };
  const end = node + Math.min(tree[node].size, MOST_WORDS_FOR_MARKS);
  // Marks come first, so that a full list keeps them. Some treebanks hang the full stop on the last word, however deep.
  for (let inner = node + 1; inner < end; inner++) {
    if (traits[inner].upos !== PUNCT || tree[inner].head === node) continue;
    addOnce(mix(51, traits[inner].form));
    addOnce(mix(mix(role, 52), traits[inner].form));
  }
  for (const guest of guests[node].slice(-MOST_GUESTS)) {
    const { deprel, feats, markers, lemma } = traits[guest];
    features.push(mix(mix(role, 53), mix(deprel, feats)));
    if (sizes[guest] > LARGEST_SMALL_PHRASE)
      features.push(mix(mix(role, 54), mix(deprel, markers)), mix(55, mix(deprel, lemma)));
  }
  // Pronouns, determiners, names and numbers say whether a phrase is old news.
  for (let inner = node + 1; inner < Math.min(end, node + MOST_WORDS_FOR_CONTENT); inner++) {
    const { upos, lemma, deprel } = traits[inner];
    if (upos === PRON || upos === DET) addOnce(mix(56, lemma));
    if (upos === PROPN || upos === NUM) addOnce(mix(57, upos));
    addOnce(mix(58, deprel));
  }
}
