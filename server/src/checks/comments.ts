/** The comments that UD gives a meaning, recognised exactly as its tools recognise them. */
import type { Sentence } from '../conllu/sentence';
import type { Line, Span } from '../conllu/span';
import { SPACES_IN_CELL } from '../conllu/white-space';

export interface KeyedComment extends Line {
  /** What follows the `=` and the white space after it. Nothing if there is no `=` after the key. */
  readonly value: string | undefined;
}

export type CommentKey = 'sent_id' | 'parallel_id' | 'text' | 'newdoc' | 'newpar';
export type KeyedComments = Readonly<Record<CommentKey, readonly KeyedComment[]>>;

const SPACE = `[\\t${SPACES_IN_CELL}]`;
const WITH_VALUE = new RegExp(`^#${SPACE}*(sent_id|parallel_id|text)${SPACE}*=${SPACE}*`);
/** Whatever starts like an ID is taken for one that went wrong. */
const WITHOUT_VALUE = new RegExp(
  `^#(?: ?(sent_id|parallel_id)|${SPACE}*(newdoc|newpar)(?:${SPACE}+[^\\t${SPACES_IN_CELL}]+)?$)`,
);

/** A sentence's facts are gathered straight after its check, and both need these. */
let latest: { readonly comments: readonly Line[]; readonly found: KeyedComments } | undefined;

export function keyedCommentsOf({ comments }: Sentence): KeyedComments {
  if (latest?.comments !== comments) latest = { comments, found: sortByKey(comments) };
  return latest.found;
}

function sortByKey(comments: readonly Line[]): KeyedComments {
  const found: Record<CommentKey, KeyedComment[]> = {
    sent_id: [],
    parallel_id: [],
    text: [],
    newdoc: [],
    newpar: [],
  };
  for (const { line, text } of comments) {
    const keyed = WITH_VALUE.exec(text);
    const key = keyed?.[1] ?? WITHOUT_VALUE.exec(text)?.slice(1).find(Boolean);
    if (key)
      found[key as CommentKey].push({ line, text, value: keyed ? text.slice(keyed[0].length) : undefined });
  }
  return found;
}

/** The whole comment stands in for a value that is not there. */
export function valueSpan({ line, text, value }: KeyedComment): Span {
  return { line, start: value ? text.length - value.length : 0, end: text.length };
}

/** `corpus/sentence`, and which of several translations (`alt`) and which piece of one (`part`) this is. */
export interface ParallelId {
  readonly sentence: string;
  readonly alt: number | undefined;
  readonly part: number | undefined;
}

export function readParallelId(value: string): ParallelId | undefined {
  const parts = /^([a-z]+\/[-0-9a-z]+)(?:\/(?=.)(?:alt([1-9]\d*))?(?:part([1-9]\d*))?)?$/.exec(value);
  if (!parts) return undefined;
  const [alt, part] = [2, 3].map((group) => (parts[group] ? Number(parts[group]) : undefined));
  return { sentence: parts[1], alt, part };
}
