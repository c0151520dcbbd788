import type { ArtifactKind } from '../conllu/artifacts';
import { cellSpan, UNSPECIFIED, type Row } from '../conllu/row';
import type { Sentence } from '../conllu/sentence';
import { lineSpan, type Span } from '../conllu/span';
import { detached } from '../conllu/split';
import type { Storage } from '../conllu/storage';
import { trimSpace } from '../conllu/white-space';
import { treeOf } from '../tree/graph';
import { keyedCommentsOf, valueSpan, type KeyedComment } from './comments';
import { silencedCodes } from './ignore-comment';
import { copiesBasicArc, hasEnhancedGraph } from './rules/enhanced';
import { isJoinedToNext, writtenTokensOf } from './rules/text';

export interface Placed<Value> {
  readonly value: Value;
  readonly span: Span;
}

/** Whether a sentence has DEPS, and whether they say more than HEAD and DEPREL. */
export type GraphKind = 'none' | 'copy' | 'enhanced';

/** The little that the checks across sentences need of a block. Plain data, and the same in every context. */
export interface BlockFacts {
  readonly lineCount: number;
  readonly silenced: readonly string[];
  readonly sentId: string | undefined;
  readonly sentIdSpan: Span | undefined;
  /** Whether it has a `# user_id`, as ArboratorGrew writes in each annotator's copy of a sentence. */
  readonly namesAnnotator: boolean;
  readonly parallelId: Placed<string> | undefined;
  /** The comment that starts a document or a paragraph here. */
  readonly opening: Span | undefined;
  /** Whether the last token has `SpaceAfter=No`. */
  readonly isJoinedToNext: boolean;
  /** Nothing for a sentence that is unfinished or cannot be read. */
  readonly graph: Placed<GraphKind> | undefined;
  readonly hasFeatures: boolean;
  readonly firstEmptyNode: Span | undefined;
  readonly firstEnhancedOrphan: Span | undefined;
  /** The first of each kind, and every conflict marker. `first` is the line's first character. */
  readonly artifacts: readonly (Placed<ArtifactKind> & { readonly first: string })[] | undefined;
}

export interface FileFacts {
  /** As messages should call the file: its name without the folder. */
  readonly name: string;
  readonly blocks: readonly BlockFacts[];
  /** From the bytes on disk, if there are any. */
  readonly storage?: Storage;
}

export function factsOf(sentence: Sentence): BlockFacts {
  const { rows, words } = sentence;
  const comments = keyedCommentsOf(sentence);
  const sentId = firstValue(comments.sent_id);
  const opening = comments.newdoc.at(0) ?? comments.newpar.at(0);
  const lastToken = writtenTokensOf(sentence).at(-1);
  const emptyNode = rows.length > words.length ? rows.find(({ kind }) => kind === 'empty-node') : undefined;
  const orphan = sentence.text.includes(':orphan')
    ? rows.find(({ deps }) => /\d:orphan(?:[:|]|$)/.test(deps))
    : undefined;
  // A sentence that is no tree is no evidence of how its file shows gapping.
  const showsGapping = (emptyNode ?? orphan) !== undefined && treeOf(sentence, 'ud') !== undefined;
  return {
    lineCount: sentence.lineEnds,
    silenced: silencedCodes(sentence),
    sentId: sentId?.value,
    sentIdSpan: sentId?.span,
    namesAnnotator: sentence.comments.some(({ text }) => text.startsWith('# user_id')),
    parallelId: firstValue(comments.parallel_id),
    opening: opening && lineSpan(opening),
    isJoinedToNext: lastToken !== undefined && isJoinedToNext(lastToken),
    graph: graphOf(sentence),
    hasFeatures: rows.some(({ kind, feats }) => feats !== UNSPECIFIED && kind !== 'multiword-token'),
    firstEmptyNode: showsGapping && emptyNode ? cellSpan(emptyNode, 'ID') : undefined,
    firstEnhancedOrphan: showsGapping && orphan ? cellSpan(orphan, 'DEPS') : undefined,
    artifacts: sentence.artifacts
      ?.filter(({ kind }, index, all) => kind === 'conflict-marker' || all[index - 1]?.kind !== kind)
      .map((artifact) => ({
        value: artifact.kind,
        span: lineSpan(artifact),
        first: artifact.text.charAt(0),
      })),
  };
}

function firstValue(comments: readonly KeyedComment[]): Placed<string> | undefined {
  const comment = comments.find(({ value }) => value);
  return comment?.value ? { value: detached(trimSpace(comment.value)), span: valueSpan(comment) } : undefined;
}

function graphOf(sentence: Sentence): BlockFacts['graph'] {
  const { words, rows } = sentence;
  const isLegible = (row: Row): boolean => row.hasAllColumns && row.head !== UNSPECIFIED && row.deps !== '';
  if (words.length === 0 || !words.every(isLegible)) return undefined;
  const span = cellSpan(words[0], 'DEPS');
  if (!hasEnhancedGraph(sentence)) return { value: 'none', span };
  // DEPS that are no pairs are a slip, and say nothing of what the treebank means to have.
  if (!rows.some(({ kind, deps }) => kind === 'empty-node' || deps.includes(':'))) return undefined;
  const isCopy = (row: Row): boolean =>
    row.kind === 'multiword-token' ||
    copiesBasicArc(row) ||
    (row.kind === 'word' && row.deps === UNSPECIFIED);
  return { value: rows.every(isCopy) ? 'copy' : 'enhanced', span };
}
