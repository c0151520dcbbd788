/** A match among its neighbours, in one line: `… at the old` `[dog] that … then [barked]` `all night .` */
import { ANCHOR, type Graph } from '../../grew/graph';
import type { Match } from '../../grew/match';
import type { ContextPiece, MatchView } from '../../protocol/search';
import { isRightToLeft, shortenTo } from '../../wording/forms';

const WORDS_AROUND = 12;
/** Of more words than this between two matched ones, only the first and the last are shown. */
const WORDS_BETWEEN = 3;
const MAX_FORM_LETTERS = 40;

type Context = Pick<MatchView, 'before' | 'pieces' | 'after' | 'isRightToLeft'>;

export function contextOf({ graph, nodes }: Match): Context {
  const marked = [...new Set(nodes)].filter((node) => node !== ANCHOR).sort((a, b) => a - b);
  const forms = (from: number, to?: number): string[] =>
    formsBetween(graph, from, to).map((form) => shortenTo(MAX_FORM_LETTERS, form));
  const pieces = marked.flatMap((node, index): ContextPiece[] => {
    const word = { text: shortenTo(MAX_FORM_LETTERS, graph.nodes[node].form), node: nodes.indexOf(node) };
    if (index === 0) return [word];
    const between = forms(marked[index - 1], node);
    const shown = between.length > WORDS_BETWEEN ? [between[0], '…', between.at(-1)] : between;
    return [{ text: ['', ...shown, ''].join(' ') }, word];
  });
  const before = forms(ANCHOR, marked.at(0) ?? ANCHOR);
  const after = forms(marked.at(-1) ?? ANCHOR);
  const all = formsBetween(graph, ANCHOR).filter((form) => /\p{L}/u.test(form));
  return {
    before: (before.length > WORDS_AROUND ? ['…', ...before.slice(-WORDS_AROUND)] : before).join(' '),
    pieces,
    after: (after.length > WORDS_AROUND ? [...after.slice(0, WORDS_AROUND), '…'] : after).join(' '),
    isRightToLeft: 2 * all.filter(isRightToLeft).length > all.length,
  };
}

/** Of the words after the node `from` and before the node `to`. */
export function formsBetween({ nodes }: Graph, from: number, to = nodes.length): string[] {
  return nodes.slice(from + 1, to).flatMap(({ kind, form }) => (kind === 'word' ? form : []));
}

/** In the sentence's block: that of the first node that the request names and that has one, or else the first. */
export function lineOfMatch({ graph, nodes }: Match): number {
  const first = nodes.find((node) => node !== ANCHOR);
  return first === undefined ? 0 : graph.nodes[first].line;
}
