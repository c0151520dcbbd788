/**
 * "Find others like this": what can be ticked about the chosen words. One word comes with its head, and several come
 * with the words that connect them.
 */
import { listedFeatures, nameInCells } from '../../grew/features';
import { ANCHOR, type Edge, type Graph, type Node } from '../../grew/graph';
import {
  anyCaseLiteral,
  isFeatureName,
  labelLiteral,
  textLiteral,
  valueLiteral,
} from '../../grew/syntax/literals';
import { isFilled } from '../../conllu/row';
import {
  MAX_EXAMPLE_WORDS,
  type ExampleSubject,
  type ExampleWord,
  type SearchExample,
  type TickedTrait,
} from '../../protocol/search';

type Kind = 'form' | 'lemma' | 'tag' | 'XPOS' | 'feature' | 'relation' | 'order';

/** `lines` count from the sentence's first. Nothing if none of them is a word's. */
export function exampleOf(
  graph: Graph,
  lines: readonly number[],
  subject: ExampleSubject,
): SearchExample | undefined {
  const chosen = [...graph.nodes.keys()].filter(
    (node) => node !== ANCHOR && lines.includes(graph.nodes[node].line),
  );
  if (chosen.length === 0) return undefined;
  return chosen.length === 1
    ? exampleOfWord(graph, chosen[0], subject)
    : exampleOfWords(graph, chosen.slice(0, MAX_EXAMPLE_WORDS));
}

function exampleOfWord(graph: Graph, node: number, subject: ExampleSubject): SearchExample {
  const word = graph.nodes[node];
  const ticked: readonly Kind[] = {
    precedents: ['form'] as const,
    words: [isFilled(word.lemma) ? 'lemma' : 'form', 'tag'] as const,
    arc: ['tag', 'relation'] as const,
  }[subject];
  if (word.kind === 'empty-node') return { words: [wordOf(word, 'X', ticked)], order: [], keys: [] };
  const edge = basicEdgeOf(graph, node);
  const arc = { name: 'e', head: 'H', relation: relationOf(edge, ticked) };
  const words = [{ ...wordOf(word, 'X', ticked), arc }];
  const keys = subject === 'precedents' ? ['e.label', 'X.upos'] : [];
  if (!edge || edge.source === ANCHOR || edge.source === node) return { words, order: [], keys };
  const head = wordOf(graph.nodes[edge.source], 'H', subject === 'arc' ? ['tag'] : []);
  const names = new Map([node, edge.source].map((member) => [member, member === node ? 'X' : 'H']));
  return { words: [...words, head], order: orderOf(names), keys };
}

function exampleOfWords(graph: Graph, chosen: readonly number[]): SearchExample {
  const members = connected(graph, chosen);
  const names = new Map(members.map((node, index) => [node, `W${index + 1}`]));
  const words = members.map((node, index): ExampleWord => {
    const word = graph.nodes[node];
    const edge = basicEdgeOf(graph, node);
    const head = edge && edge.source !== node ? names.get(edge.source) : undefined;
    const ticked: Kind[] = chosen.includes(node) ? [isFilled(word.upos) ? 'tag' : 'form'] : [];
    return {
      ...wordOf(word, `W${index + 1}`, ticked),
      arc:
        head === undefined
          ? undefined
          : { name: `e${index + 1}`, head, relation: relationOf(edge, ['relation']) },
    };
  });
  // Words that no arcs tie together would match in every combination.
  const isConnected = words.filter(({ arc }) => !arc).length <= 1;
  return { words, order: orderOf(names, !isConnected), keys: [] };
}

/** The chosen words, and those on the way up to the lowest word above them all, in the sentence's order. */
function connected(graph: Graph, chosen: readonly number[]): number[] {
  const paths = chosen.map((node) => {
    const path = new Set([node]);
    for (const below of path) path.add(basicEdgeOf(graph, below)?.source ?? below);
    return [...path].filter((member) => member !== ANCHOR);
  });
  const top = paths[0].find((node) => paths.every((path) => path.includes(node)));
  const members = top === undefined ? chosen : paths.flatMap((path) => path.slice(0, path.indexOf(top) + 1));
  return [...new Set(members)].sort((a, b) => a - b);
}

function basicEdgeOf({ incoming }: Graph, node: number): Edge | undefined {
  return incoming[node].find(({ label }) => !label.isEnhanced);
}

function wordOf(node: Node, name: string, ticked: readonly Kind[]): ExampleWord {
  const { form, lemma, upos, xpos } = node;
  const trait = (kind: Kind, label: string, text: string): TickedTrait[] =>
    kind === 'form' || isFilled(label) ? [{ kind, label, text, isTicked: ticked.includes(kind) }] : [];
  const features = [...listedFeatures({ ...node, misc: '_' })].filter(([feature]) => isFeatureName(feature));
  return {
    name,
    form,
    features: [
      ...trait('form', form, `form=${anyCaseLiteral(form)}`),
      ...trait('lemma', lemma, `lemma=${textLiteral(lemma)}`),
      ...trait('tag', upos, `upos=${valueLiteral(upos)}`),
      ...trait('XPOS', xpos, `xpos=${valueLiteral(xpos)}`),
      ...features.flatMap(([feature, value]) =>
        trait('feature', `${nameInCells(feature)}=${value}`, `${feature}=${valueLiteral(value)}`),
      ),
    ],
  };
}

function relationOf(edge: Edge | undefined, ticked: readonly Kind[]): TickedTrait | undefined {
  const label = edge?.label.relation;
  if (label === undefined) return undefined;
  return { kind: 'relation', label, text: labelLiteral(label), isTicked: ticked.includes('relation') };
}

/** The words' order, and also which of them are neighbours, if some are. */
function orderOf(names: ReadonlyMap<number, string>, isTicked = false): TickedTrait[] {
  const members = [...names].sort(([a], [b]) => a - b);
  const pairs = members.slice(1).map(([node, name], index) => {
    const [previous, previousName] = members[index];
    return { first: previousName, second: name, areNeighbours: node === previous + 1 };
  });
  const trait = (label: string, sign: string, among: typeof pairs): TickedTrait[] => {
    const text = among.map(({ first, second }) => `${first} ${sign} ${second}`).join('; ');
    return among.length > 0 ? [{ kind: 'order', label, text, isTicked }] : [];
  };
  const neighbours = pairs.filter(({ areNeighbours }) => areNeighbours);
  return [...trait('in this order', '<<', pairs), ...trait('side by side', '<', neighbours)];
}
