/**
 * Word order domains (Bohnet et al. 2012, "Generating Non-Projective Word Order in Statistical Linearization").
 * Each word is ordered among the items of its host, which is its head or, if the word is lifted, a higher ancestor.
 * An item is one unbroken stretch of words, so lifting is the only source of non-projective orders.
 */
import { NO_HEAD } from '../../tree/tree';
import type { HiddenOrder, NodeId, UnorderedTree } from '../hide-order';
import { traitsOf, type Traits } from './traits';

/** A sentence's tree, and who is ordered with whom. */
export interface HostedTree {
  readonly tree: UnorderedTree;
  readonly traits: readonly Traits[];
  readonly hosts: readonly NodeId[];
  /** The words that each node hosts. */
  readonly guests: readonly (readonly NodeId[])[];
  /** The words in each node's stretch: itself and its guests' stretches. */
  readonly sizes: readonly number[];
  /** For each node, a word lifted out of its stretch to stand beside it, or `NO_HEAD`. */
  readonly lost: readonly NodeId[];
}

/** A host and then guests of it. An index into a domain is an item, and the host is item 0. */
export type Domain = readonly NodeId[];

/** Ordering a domain takes cubic time. A real one hardly ever has more items than this. */
export const MOST_ITEMS = 24;

export function hostedTreeOf(
  tree: UnorderedTree,
  traits: readonly Traits[],
  hosts: readonly NodeId[],
): HostedTree {
  const guests = tree.map((): NodeId[] => []);
  const sizes = tree.map(() => 1);
  for (let node = 1; node < tree.length; node++) guests[hosts[node]].push(node);
  for (let node = tree.length - 1; node > 0; node--) sizes[hosts[node]] += sizes[node];
  const lost = tree.map(() => NO_HEAD);
  for (let node = 1; node < tree.length; node++) {
    let source = tree[node].head;
    while (hosts[source] > hosts[node]) source = hosts[source];
    if (source !== hosts[node] && hosts[source] === hosts[node]) lost[source] = node;
  }
  return { tree, traits, hosts, guests, sizes, lost };
}

/** None for a leaf. A host of too many has several, each ordered apart and further out than the last. */
function domainsOf({ guests }: HostedTree, host: NodeId): Domain[] {
  const domains: Domain[] = [];
  for (let start = 0; start < guests[host].length; start += MOST_ITEMS - 1)
    domains.push([host, ...guests[host].slice(start, start + MOST_ITEMS - 1)]);
  return domains;
}

/** The hosts that lift least and still allow the attested order. */
export function attestedHosts({ tree, attested }: HiddenOrder): HostedTree {
  const nodeAt = new Array<NodeId>(tree.length + 2).fill(NO_HEAD);
  attested.forEach((id, node) => (nodeAt[id] = node));
  // The ends of the longest run of a node's own descendants around it.
  const first = [...attested];
  const last = [...attested];
  for (let node = tree.length - 1; node >= 0; node--) {
    const isBelow = (other: NodeId): boolean => other > node && other < node + tree[node].size;
    while (isBelow(nodeAt[first[node] - 1])) first[node] = first[nodeAt[first[node] - 1]];
    while (isBelow(nodeAt[last[node] + 1])) last[node] = last[nodeAt[last[node] + 1]];
  }
  const hosts = tree.map(({ head }, node) => {
    let host = head;
    while (host > 0 && (attested[node] < first[host] || attested[node] > last[host])) host = tree[host].head;
    return host;
  });
  return hostedTreeOf(tree, traitsOf(tree), hosts);
}

/** A domain in its place. Whether its host precedes the host's own host was settled one level up. */
export interface PlacedDomain {
  readonly hosted: HostedTree;
  readonly domain: Domain;
  readonly isHostEarly: boolean;
  /** 1 if the host's stretch starts the sentence, plus 2 if at most one word, such as a full stop, follows it. */
  readonly edges: number;
}

/** Orders every domain from the root down, by `orderOf`, and returns each node's position, from 0. */
export function arrange(
  hosted: HostedTree,
  orderOf: (placed: PlacedDomain) => readonly number[],
): Int32Array {
  // Until a node's own domains are ordered, this is where its stretch starts.
  const positions = new Int32Array(hosted.tree.length);
  for (const host of hosted.tree.keys()) {
    if (hosted.guests[host].length === 0) continue;
    const isHostEarly = host > 0 && positions[host] < positions[hosted.hosts[host]];
    const wordsAfter = hosted.tree.length - positions[host] - hosted.sizes[host];
    const edges = Number(positions[host] === 0) + 2 * Number(wordsAfter <= 1);
    let line = [host];
    for (const domain of domainsOf(hosted, host)) {
      const inner = line;
      line = orderOf({ hosted, domain, isHostEarly, edges }).flatMap((item) =>
        item === 0 ? inner : domain[item],
      );
    }
    let position = positions[host];
    for (const node of line) {
      positions[node] = position;
      position += node === host ? 1 : hosted.sizes[node];
    }
  }
  return positions;
}

/** Visits each domain of a tree with its attested hosts, with its items as attested. */
export function forEachAttested(
  hosted: HostedTree,
  { attested }: HiddenOrder,
  visit: (placed: PlacedDomain, order: readonly number[]) => void,
): void {
  arrange(hosted, (placed) => {
    const { domain } = placed;
    const order = [...domain.keys()].sort((a, b) => attested[domain[a]] - attested[domain[b]]);
    visit(placed, order);
    return order;
  });
}
