/** Multiword tokens, from `textform`: a word whose `textform` is `_` goes on with the token of the word before it. */
import { UNSPECIFIED } from '../conllu/row';
import { newRow, type DraftRow } from '../edits/draft';
import { nameOf } from '../wording/forms';
import { RewriteError } from './errors';
import { featureReader } from './features';
import { ESCAPED_UNDERSCORE, type Node } from './graph';
import { checkedValue } from './write-features';

export interface PlacedNode {
  readonly node: Node;
  readonly row: DraftRow;
}

const textformOf = featureReader('textform');

/** The rows of these nodes, with those of their tokens. A token that keeps its first word keeps its row. */
export function withTokens(placed: readonly PlacedNode[], formerTokens: readonly DraftRow[]): DraftRow[] {
  const runs: PlacedNode[][] = [];
  for (const word of placed.filter(({ row }) => row.kind === 'word')) {
    if (textformOf(word.node) !== UNSPECIFIED) runs.push([word]);
    else if (runs.length > 0) runs[runs.length - 1].push(word);
    else throw tornToken(word.row);
  }
  const tokens = new Map(
    runs.filter((run) => run.length > 1).map((run) => [run[0].row, tokenOf(run, formerTokens)]),
  );
  return placed.flatMap(({ row }) => [tokens.get(row) ?? [], row].flat());
}

function tokenOf([first, ...others]: readonly PlacedNode[], formerTokens: readonly DraftRow[]): DraftRow {
  const isRewritten = ({ node }: PlacedNode): boolean => node.changes?.has('textform') ?? false;
  const former = formerTokens.find(({ covers }) => covers[0] === first.row);
  const stray = others.find((word) => !isRewritten(word) && !former?.covers.includes(word.row));
  if (stray && !isRewritten(first)) throw tornToken(stray.row);
  const token = former ?? newRow('multiword-token', {});
  if (!former || isRewritten(first)) {
    const form = checkedValue(first.row, 'textform', textformOf(first.node) ?? '', /\t/);
    token.form = form === ESCAPED_UNDERSCORE ? UNSPECIFIED : form;
  }
  token.covers = [first, ...others].map(({ row }) => row);
  return token;
}

function tornToken(word: DraftRow): RewriteError {
  return new RewriteError(
    `${nameOf(word)} would be torn from its multiword token. Set textform to say how it is written.`,
  );
}
