/** A sentence as it is drawn. Whatever is wrong with it, the view has as much as can be made out. */
import type { CheckContext } from '../checks/context';
import type { Row } from '../conllu/row';
import { metadata, type Sentence } from '../conllu/sentence';
import { spellTokens } from '../edits/surface';
import {
  MOST_WORDS_DRAWN,
  MOST_WORDS_ORDERED,
  type ArcView,
  type MultiwordTokenView,
  type NodeKey,
  type NodeView,
  type SentenceView,
  type TreeView,
} from '../protocol/sentence-view';
import { SentenceGraph, treeOf, type GraphNode, type MultiwordToken } from '../tree/graph';
import { findNonProjectiveArcs } from '../tree/projectivity';
import { findCycles, NO_HEAD, type Heads, type Tree } from '../tree/tree';
import { grouped } from '../wording/figures';
import { isRightToLeft } from '../wording/forms';
import { whyNoTree } from './why-no-tree';
import { viewWordOrder, type OrderSources } from './word-order-view';

export interface ViewSources {
  /** Asked only for a tree that is short enough to be ordered. */
  readonly orders?: (tree: Tree) => OrderSources;
}

const NOTHING_DRAWN: TreeView = {
  isRightToLeft: false,
  nodes: [],
  multiwordTokens: [],
  arcs: [],
  enhancedArcs: [],
};

export function viewSentence(
  sentence: Sentence,
  context: CheckContext,
  sources: ViewSources = {},
): SentenceView {
  const sentId = metadata(sentence, 'sent_id');
  if (sentence.words.length > MOST_WORDS_DRAWN) {
    const message = `It has ${grouped(sentence.words.length)} words, and at most ${grouped(MOST_WORDS_DRAWN)} are drawn.`;
    return { ...NOTHING_DRAWN, sentId, text: '', problems: [{ message, line: 0 }] };
  }
  const tree = treeOf(sentence, context.dialect.scheme);
  const isOrdered = tree && tree.words.length <= MOST_WORDS_ORDERED;
  return {
    ...viewTree(tree ?? new SentenceGraph(sentence)),
    sentId,
    text: metadata(sentence, 'text') ?? spellTokens(sentence.words),
    problems: tree ? [] : whyNoTree(sentence, context),
    wordOrder: isOrdered && sources.orders ? viewWordOrder(tree, sources.orders(tree)) : undefined,
  };
}

export function viewTree(graph: SentenceGraph): TreeView {
  const { words, heads, nodes } = graph;
  return {
    isRightToLeft: isMostlyRightToLeft(words),
    nodes: nodes.map(viewNode).sort((a, b) => a.line - b.line),
    multiwordTokens: graph.multiwordTokens.flatMap(viewToken),
    arcs: viewArcs(heads, (word) => words[word - 1].deprel),
    enhancedArcs: nodes.flatMap(({ deps, position: dependent }) =>
      deps.flatMap(({ head, relation: label }) => (head === NO_HEAD ? [] : { head, dependent, label })),
    ),
  };
}

function viewNode({ row, misc, position: key }: GraphNode): NodeView {
  const { id: ID, form: FORM, lemma: LEMMA, upos: UPOS, xpos: XPOS, feats: FEATS, misc: MISC } = row;
  const miscKeys = Object.fromEntries(misc.map(({ name, value }) => [`MISC:${name}`, value]));
  const cells = { ...miscKeys, ID, FORM, LEMMA, UPOS, XPOS, FEATS, DEPREL: row.deprel, DEPS: row.deps, MISC };
  return { key, line: row.line, isEmptyNode: row.kind === 'empty-node', cells };
}

function viewToken({ row, words }: MultiwordToken): MultiwordTokenView[] {
  const last = words.at(-1);
  return last ? [{ form: row.form, first: words[0].position, last: last.position }] : [];
}

/** Gaps are known only once every word reaches the root. */
function viewArcs(heads: Heads, labelOf: (word: NodeKey) => string): ArcView[] {
  const inCycles = new Set(findCycles(heads).flat());
  const isWhole = inCycles.size === 0 && !heads.includes(NO_HEAD, 1);
  const gaps = new Map((isWhole ? findNonProjectiveArcs(heads) : []).map((arc) => [arc.dependent, arc.gap]));
  return heads.flatMap((head, dependent) => {
    if (head === NO_HEAD) return [];
    const isInCycle = inCycles.has(dependent) || undefined;
    return [{ head, dependent, label: labelOf(dependent), gap: gaps.get(dependent), isInCycle }];
  });
}

/** A Hebrew name does not turn an English sentence around, nor an English name a Hebrew one. */
function isMostlyRightToLeft(words: readonly Row[]): boolean {
  const lettered = words.filter(({ form }) => /\p{L}/u.test(form));
  return lettered.filter(({ form }) => isRightToLeft(form)).length * 2 > lettered.length;
}
